"""What a workbook holds besides its values, and whether it is too large to load.

A sheet is loaded as a full rectangle, so one far cell makes a tiny file huge.
"""

import io
import posixpath
import re
from itertools import product
from pathlib import Path
from string import ascii_letters
from typing import IO, Any
from xml.parsers import expat
from zipfile import ZipFile

import xlrd
from lxml import etree

from nbtext.corpus.rows import Worksheet

MOST_BYTES = 500_000_000
MOST_CELLS = 20_000_000  # in all sheets, each from A1 to its last filled row and column
_MEANINGFUL = re.compile(r"00+|0(\.0+)?%")  # the formats of 000123 and 25%


def scan(path: Path) -> dict[str, Worksheet] | None:
    """Each sheet by its name, or None if the workbook is too large."""
    with path.open("rb") as stream:
        if stream.read(2) != b"PK":  # .xls is not packed, and has 65,536 by 256 cells
            return _scan_xls(path) if path.stat().st_size <= MOST_BYTES else None
    with ZipFile(path) as archive:
        size = sum(part.file_size for part in archive.infolist())
        if size > MOST_BYTES:
            return None
        if "content.xml" in archive.namelist():
            with archive.open("content.xml") as content:
                ods = _Ods(content)
            sheets, size = ods.sheets, size + ods.copied
        else:
            sheets = _scan_xlsx(archive)
    cells = sum(sheet.height * sheet.width for sheet in sheets.values())
    return sheets if size <= MOST_BYTES and cells <= MOST_CELLS else None


def parse(archive: ZipFile, part: str) -> Any:
    return etree.fromstring(archive.read(part), etree.XMLParser(resolve_entities=False))


def related(archive: ZipFile, part: str, kind: str) -> dict[str, str]:
    """The parts of one kind that this part refers to, by the id of the reference."""
    folder, name = posixpath.split(part)
    parts = {p.lower().replace("\\", "/"): p for p in archive.namelist()}
    links = parts.get(posixpath.join(folder, "_rels", f"{name}.rels").lower())
    targets = {
        link.get("Id"): posixpath.join("/", folder, link.get("Target")).lower()
        for link in (parse(archive, links) if links else [])
        if link.get("Type", "").endswith(f"/{kind}")
    }
    found = {i: parts.get(posixpath.normpath(t)[1:]) for i, t in targets.items()}
    return {i: target for i, target in found.items() if target}


def column_of(place: str) -> int:
    """The column of a place such as "AB12", counted from 0."""
    number = 0
    for letter in place.rstrip("0123456789").upper():
        number = 26 * number + ord(letter) - 64
    return number - 1


def cells_of(row: Any) -> dict[int, Any]:
    """A row's cells by their columns. One with no place follows the one before."""
    cells, column = {}, -1
    for cell in row.iterchildren("{*}c"):
        column = column_of(cell.get("r")) if cell.get("r") else column + 1
        cells[column] = cell
    return cells


def _scan_xlsx(archive: ZipFile) -> dict[str, Worksheet]:
    [main] = related(archive, "", "officeDocument").values()
    book, parts = parse(archive, main), related(archive, main, "worksheet")
    codes, styles = {"9": "0%", "10": "0.00%"}, []
    for part in related(archive, main, "styles").values():
        root = parse(archive, part)
        for code in root.iterfind("{*}numFmts/{*}numFmt"):
            codes[code.get("numFmtId")] = code.get("formatCode")
        styles = [xf.get("numFmtId") for xf in root.iterfind("{*}cellXfs/{*}xf")]
    formats = {
        str(i): codes[style]
        for i, style in enumerate(styles)
        if _MEANINGFUL.fullmatch(codes.get(style, ""))
    }
    stale = book.find("{*}calcPr[@fullCalcOnLoad]") is not None
    sheets = {}
    for item in book.iterfind("{*}sheets/{*}sheet"):
        [link] = [value for key, value in item.items() if key.endswith("}id")]
        if link in parts:
            sheet = sheets[item.get("name")] = Worksheet(parts[link])
            with archive.open(parts[link]) as stream:
                results = _scan_sheet(stream, sheet, formats)
            # Some programs store 0 for every formula, and ask for a recalculation.
            zeros = stale and set(results.values()) <= {"", "0"}
            sheet.uncomputed = {p for p in results if zeros or not results[p]}
    return sheets


def _scan_sheet(
    stream: IO[bytes], sheet: Worksheet, formats: dict[str, str]
) -> dict[tuple[int, int], str]:
    """Fill in the `sheet`, a row at a time, and give the formulas' stored results."""
    line, results, tags = 0, {}, ("{*}col", "{*}row")
    for _, item in etree.iterparse(stream, tag=tags, resolve_entities=False):
        if item.tag.endswith("row"):
            line = int(item.get("r", line + 1))
            if _is_hidden(item, "ht"):
                sheet.hidden_lines.add(line)
        elif _is_hidden(item, "width"):
            last = min(int(item.get("max")), 16_384)
            sheet.hidden_columns.update(range(int(item.get("min")) - 1, last))
        for column, cell in cells_of(item).items():
            line = int(cell.get("r", "").lstrip(ascii_letters) or line)
            held = {c.tag.rpartition("}")[2]: c.text for c in cell.iterchildren("*")}
            value, style = (held.get("v") or "").strip(), cell.get("s")
            if held:
                sheet.reach(line, column)
            if "f" in held:  # whose result may be an empty text
                is_text = "is" in held or ("v" in held and cell.get("t") == "str")
                results[line, column] = "text" if is_text else value
            if value and style in formats:
                sheet.formats[line, column] = formats[style]
            elif style and re.fullmatch(r"-[0-9]+\.?[0-9]*", value):
                sheet.negatives[line, column] = float(value)
        item.clear()
    return results


def _is_hidden(given: Any, size: str) -> bool:
    return given.get("hidden") in ("1", "true") or float(given.get(size, 1)) == 0


class _Ods:
    """Follows the XML of all sheets, which counts repeated rows and cells."""

    def __init__(self, content: IO[bytes]) -> None:
        self.sheets: dict[str, Worksheet] = {}
        self.sheet, self.kind = Worksheet(), ""
        self.line = self.column = 0  # how many are covered, with the present cell
        self.rows = self.copies = 1  # how often its row, and the cell, are repeated
        self.first = self.copied = 0  # its first column; the characters in all copies
        self.hidden = False
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.CharacterDataHandler = self.start, self.text
        parser.ParseFile(content)

    def start(self, tag: str, given: dict[str, str]) -> None:
        hidden = given.get("table:visibility", "visible") != "visible"
        columns = int(given.get("table:number-columns-repeated", 1))
        if tag == "table:table":
            name = given.get("table:name", "")
            self.sheet = self.sheets.setdefault(name, Worksheet())
            self.line = self.column = 0
        elif tag == "table:table-column":
            self.first, self.column = self.column, min(self.column + columns, 16_384)
            if hidden:
                self.sheet.hidden_columns.update(range(self.first, self.column))
        elif tag == "table:table-row":
            self.rows = int(given.get("table:number-rows-repeated", 1))
            self.line, self.column, self.hidden = self.line + self.rows, 0, hidden
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self.first, self.column = self.column, self.column + columns
            self.copies, self.kind = columns * self.rows, ""
            self.text(given.get("office:string-value", ""))
            if any(key.startswith("office:") for key in given):
                self._filled(given)
        elif tag == "text:s":  # a run of spaces
            self.copied += self.copies * int(given.get("text:c", 1))

    def _filled(self, given: dict[str, str]) -> None:
        self.sheet.reach(self.line, self.column - 1)
        if self.sheet.height * self.sheet.width > MOST_CELLS:
            return
        self.kind = given.get("office:value-type", "")
        if self.hidden:
            self.sheet.hidden_lines.update(self._lines())
        if (span := int(given.get("table:number-rows-spanned", 1))) > 1:
            self.sheet.merges.append((self.line, self.line + span - 1, self.first))

    def _lines(self) -> range:
        return range(self.line - self.rows + 1, self.line + 1)

    def text(self, text: str) -> None:
        self.copied += (self.copies - 1) * len(text.strip())
        if self.kind in ("float", "percentage") and re.fullmatch(r"0\d+|.*%", text):
            code = re.sub(r"\d", "0", text)
            code = code if self.kind == "float" else "0.00%" if "." in code else "0%"
            places = product(self._lines(), range(self.first, self.column))
            self.sheet.formats |= dict.fromkeys(places, code)


def _scan_xls(path: Path) -> dict[str, Worksheet]:
    book = xlrd.open_workbook(
        path, io.StringIO(), formatting_info=True, ignore_workbook_corruption=True
    )
    codes = {key: found.format_str or "" for key, found in book.format_map.items()}
    sheets = {}
    for old in book.sheets():
        sheet = sheets[old.name] = Worksheet(None, old.nrows, old.ncols)
        rows, columns = old.rowinfo_map.items(), old.colinfo_map.items()
        sheet.hidden_lines = {r + 1 for r, row in rows if row.hidden or not row.height}
        sheet.hidden_columns = {
            c for c, info in columns if info.hidden or not info.width
        }
        for line, row in enumerate(old.get_rows(), 1):
            for c, cell in enumerate(row):
                if cell.ctype == xlrd.XL_CELL_DATE and cell.value < 0:
                    sheet.negatives[line, c] = cell.value
                elif cell.ctype == xlrd.XL_CELL_NUMBER:
                    code = codes.get(book.xf_list[cell.xf_index].format_key, "")
                    if _MEANINGFUL.fullmatch(code):
                        sheet.formats[line, c] = code
    return sheets
