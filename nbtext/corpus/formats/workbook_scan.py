"""What a workbook holds besides its values, and whether it is too large to load.

A sheet is loaded as a full rectangle, so one far cell makes a tiny file huge.
"""

import io
import posixpath
import re
from pathlib import Path
from typing import Any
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
            ods = _Ods()
            _follow(archive, "content.xml", ods)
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


def _follow(archive: ZipFile, part: str, follower: "_Xlsx | _Ods") -> None:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = follower.start
    parser.CharacterDataHandler = follower.text
    with archive.open(part) as stream:
        parser.ParseFile(stream)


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
    sheets = {}
    for item in book.iterfind("{*}sheets/{*}sheet"):
        [link] = [value for key, value in item.items() if key.endswith("}id")]
        if link in parts:
            sheet = sheets[item.get("name")] = Worksheet(parts[link])
            _follow(archive, parts[link], follower := _Xlsx(sheet, formats))
            # Some programs store 0 for every formula, and ask for a recalculation.
            stale = book.find("{*}calcPr[@fullCalcOnLoad]") is not None
            if stale and not follower.computed:
                sheet.uncomputed |= follower.zeros
    return sheets


class _Xlsx:
    """Follows a sheet's XML, in which rows and cells may name their places."""

    def __init__(self, sheet: Worksheet, formats: dict[str, str]) -> None:
        self.sheet, self.formats = sheet, formats
        self.line, self.column, self.tag, self.prefix = 0, -1, "", ""
        self.cell: dict[str, str] = {}
        self.zeros: set[tuple[int, int]] = set()
        self.computed = False  # whether any formula has another result than 0

    def start(self, tag: str, given: dict[str, str]) -> None:
        sheet, self.tag = self.sheet, tag.rpartition(":")[2]
        if self.tag == "c":
            self.cell, self.column = given, self.column + 1
            if place := given.get("r"):
                self.line = int(re.sub(r"\D", "", place))
                self.column = column_of(place)
        elif self.tag == "row":
            self.line, self.column = int(given.get("r", self.line + 1)), -1
            if _is_hidden(given, "ht"):
                sheet.hidden_lines.add(self.line)
        elif self.tag == "col" and _is_hidden(given, "width"):
            last = min(int(given["max"]), 16_384)
            sheet.hidden_columns.update(range(int(given["min"]) - 1, last))
        elif tag.endswith("sheetData"):
            self.prefix = tag.removesuffix("sheetData")
        elif self.line and tag.removeprefix(self.prefix) in ("v", "is", "f"):
            sheet.reach(self.line, self.column)
            if self.tag == "f":
                sheet.uncomputed.add((self.line, self.column))
            elif self.tag == "is" or self.cell.get("t") == "str":  # perhaps empty
                self.computed |= (self.line, self.column) in sheet.uncomputed
                sheet.uncomputed.discard((self.line, self.column))

    def text(self, text: str) -> None:
        if self.tag != "v" or not text.strip():
            return
        sheet, place = self.sheet, (self.line, self.column)
        if place in sheet.uncomputed:
            sheet.uncomputed.remove(place)
            self.zeros.add(place)
            self.computed |= text != "0"
        if self.cell.get("s") in self.formats:
            sheet.formats[place] = self.formats[self.cell["s"]]
        elif "s" in self.cell and re.fullmatch(r"-[0-9]+\.?[0-9]*", text):
            sheet.negatives[place] = float(text)


def _is_hidden(given: dict[str, str], size: str) -> bool:
    return given.get("hidden") in ("1", "true") or float(given.get(size, 1)) == 0


class _Ods:
    """Follows the XML of all sheets, which counts repeated rows and cells."""

    def __init__(self) -> None:
        self.sheets: dict[str, Worksheet] = {}
        self.sheet, self.kind = Worksheet(), ""
        self.line = self.column = 0  # how many are covered, with the present cell
        self.rows = self.copies = 1  # how often its row, and the cell, are repeated
        self.first = self.copied = 0  # its first column; the characters in all copies
        self.hidden = False

    def start(self, tag: str, given: dict[str, str]) -> None:
        hidden = given.get("table:visibility", "visible") != "visible"
        columns = int(given.get("table:number-columns-repeated", 1))
        if tag == "table:table":
            self.sheet = self.sheets.setdefault(
                given.get("table:name", ""), Worksheet()
            )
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
            for line in self._lines():
                for column in range(self.first, self.column):
                    self.sheet.formats[line, column] = code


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
