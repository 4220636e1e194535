"""A copy of an .xlsx or .xlsm workbook in which only some cells of one sheet differ.

Loading and saving with a library would lose the formulas' stored values, and
whatever else it does not know. So the other parts are copied byte for byte.
"""

import re
from copy import deepcopy
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree
from xlsxwriter.utility import xl_col_to_name

from nbtext.corpus.formats.workbook_scan import cells_of, column_of, parse, related
from nbtext.corpus.notes import Notes
from nbtext.corpus.sheet import Sheet
from nbtext.corpus.writing import workbook_ranges as ranges
from nbtext.corpus.writing.cells import Renewal, Rows, as_text
from nbtext.corpus.writing.workbook import check_size, fitted, is_number
from nbtext.support.wording import listing, say

_KIND = re.compile(rb"application/[\w.-]+\.main")
_KINDS = {
    ".xlsx": b"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main",
    ".xlsm": b"application/vnd.ms-excel.sheet.macroEnabled.main",
}
_COLUMN_WIDTH = 609_600  # the usual one, in the unit of drawings


class Copy:
    """Lines count from 1, and columns from 0."""

    def __init__(self, sheet: Sheet, part: str, notes: Notes) -> None:
        self._sheet, self._part, self._notes = sheet, part, notes
        with ZipFile(sheet.path) as archive:
            self._root = parse(archive, part)
            drawings = related(archive, part, "drawing").values()
            self._drawings = [parse(archive, drawing) for drawing in drawings]
            tables = related(archive, part, "table").values()
            self._tables = {table: parse(archive, table) for table in tables}
            [self._main] = related(archive, "", "officeDocument").values()
            self._book = parse(archive, self._main)
            sheets = related(archive, self._main, "worksheet")
        self._link = next(link for link in sheets if sheets[link] == part)
        self._changed = {part: self._root}
        self._merges = [*map(ranges.bounds, self._root.iterfind("{*}mergeCells/*"))]
        self._data = self._root.find("{*}sheetData")
        self._space = self._data.tag.removesuffix("sheetData")
        self._rows, line = {}, 0
        for row in self._data.iterfind("{*}row"):
            line = int(row.get("r", line + 1))
            row.set("r", str(line))
            self._rows[line] = row
        self._widths: dict[int, int] = {}

    def add_columns(self, renewal: Renewal, rows: Rows) -> None:
        sheet, columns = self._sheet, self._free_columns(len(renewal.new))
        names = dict(zip(columns, renewal.new, strict=True))
        if sheet.header_line:
            self._put(sheet.header_line, names, like=sheet.text_column)
        else:  # a new row would move the cells that formulas and charts refer to
            note = say(
                "no header, so the columns from {column} on are unnamed: {names}",
                column=xl_col_to_name(columns[0]),
                names=listing(renewal.new),
            )
            self._notes.remark(note)
        for entry, cells in rows:
            if renewal.columns or any(value != "" for value in entry.values):
                renewed = {c: entry.values[c] for c in renewal.columns}
                self._put(entry.line, renewed | dict(zip(columns, cells, strict=True)))
        if names:
            self._widen(sheet, names)

    def _free_columns(self, count: int) -> range:
        """The first that no chart or picture covers, nor a merge below the titles."""
        start, top = self._sheet.worksheet.width, self._sheet.header_line
        taken = [(left, right) for left, right, _, end in self._merges if end >= top]
        for corner in (c for d in self._drawings for c in d.iterfind("*/{*}from")):
            left, end = int(corner.findtext("{*}col")), corner.getnext()
            right = end.findtext("{*}col") or left + int(end.get("cx")) // _COLUMN_WIDTH
            taken.append((left, int(right)))
        for left, right in sorted(taken):
            if left < start + count:
                start = max(start, right + 1)
        check_size(1, start + count)
        return range(start, start + count)

    def _put(self, line: int, values: dict[int, Any], like: int | None = None) -> None:
        """Set or replace these columns' cells, in the style of column `like`."""
        if line not in self._rows:
            self._rows[line] = self._add(self._data, "row", r=str(line))
        cells = cells_of(row := self._rows[line])
        in_order = [*cells, *values] == sorted({*cells, *values})
        style = cells[like].get("s") if like in cells else None
        for column, value in values.items():
            cell = cells[column] = self._add(row, "c")
            if style:
                cell.set("s", style)
            if isinstance(value, bool):
                cell.set("t", "b")
                self._add(cell, "v").text = str(int(value))
            elif is_number(value):
                self._add(cell, "v").text = str(value)
            elif text := fitted(as_text(value), self._notes, line):
                cell.set("t", "inlineStr")
                inner = self._add(self._add(cell, "is"), "t")
                inner.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
                inner.text = ranges.escaped(text)
            width = min(len(as_text(value).encode()) + 2, 60)
            self._widths[column] = max(self._widths.get(column, 10), width)
        for column, cell in cells.items():
            cell.set("r", f"{xl_col_to_name(column)}{line}")
        row.attrib.pop("spans", None)
        if not in_order or len(row) > len(cells):
            row[:] = [*(cells[c] for c in sorted(cells)), *row.findall("{*}extLst")]

    def _widen(self, sheet: Sheet, added: dict[int, str]) -> None:
        """Take the added columns into each filter and table over the texts."""
        filters = [(self._part, f) for f in self._root.iterfind("{*}autoFilter")]
        for part, element in [*filters, *self._tables.items()]:
            left, right, top, bottom = ranges.bounds(element)
            new = range(right + 1, max(added) + 1)
            over = left <= sheet.text_column <= right and bottom >= sheet.header_line
            if not (new and over):
                continue
            merged = any(
                r > right and first <= bottom and last >= top
                for _, r, first, last in self._merges
            )
            linked = element.get("tableType", "worksheet") != "worksheet"
            if new.start < sheet.worksheet.width or merged or linked:
                self._notes.remark(
                    say(
                        "the filter or table {cells} has other cells beside it or an "
                        "outside source, so sorting it leaves the new columns behind",
                        cells=element.get("ref"),
                    )
                )
                continue
            ranges.widen(element, new[-1])
            if part == self._part:
                for order in self._root.iterfind("{*}sortState"):
                    if ranges.bounds(order)[:2] == (left, right):
                        ranges.widen(order, new[-1])
                ranges.widen_name(self._book, self._link, new[-1])
                self._changed[self._main] = self._book
                continue
            self._changed[part] = element
            for c in new:  # a table has a name even for an empty column under a chart
                name = fitted(added.get(c, xl_col_to_name(c)), self._notes, top)
                name = ranges.add_column(element, name)
                if element.get("headerRowCount") != "0":
                    self._put(top, {c: name}, like=sheet.text_column)

    def save(self, file: BinaryIO, ending: str) -> None:
        if list(self._rows) != sorted(self._rows):
            self._data[:] = [self._rows[line] for line in sorted(self._rows)]
        for column, width in self._widths.items():
            self._show(column, width)
        for extent in self._root.iterfind("{*}dimension"):
            corners = extent.get("ref").split(":")
            last = xl_col_to_name(max([column_of(corners[-1]), *self._widths]))
            extent.set("ref", f"{corners[0]}:{last}{max(self._rows)}")
        with ZipFile(self._sheet.path) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
            for name in dict.fromkeys(old.namelist()):
                if ending == ".xlsx" and "vbaProject" in name:
                    if name.endswith("vbaProject.bin"):
                        self._notes.remark(say("macros left out (.xlsm keeps them)"))
                    continue
                content = old.read(name)
                if name in self._changed:
                    root = self._changed[name]
                    content = etree.tostring(root, encoding="UTF-8", standalone=True)
                elif name == "[Content_Types].xml":
                    content = _KIND.sub(_KINDS[ending], content)
                if ending == ".xlsx" and name.endswith((".rels", "Types].xml")):
                    content = re.sub(rb"<[^<>]*vbaProject[^<>]*/>", b"", content)
                new.writestr(name, content)

    def _show(self, column: int, width: int) -> None:
        """Take the column out of any hidden or formatted run, and make it fit."""
        number, runs = column + 1, self._root.find("{*}cols")
        if runs is None:
            self._data.addprevious(runs := self._add(self._root, "cols"))
        for run in runs.findall("{*}col"):
            if int(run.get("min")) <= number <= int(run.get("max")):
                runs.append(after := deepcopy(run))
                run.set("max", str(number - 1))
                after.set("min", str(number + 1))
        place = {"min": str(number), "max": str(number)}
        self._add(runs, "col", **place, width=str(width), customWidth="1")
        kept = [r for r in runs if int(r.get("min")) <= int(r.get("max"))]
        runs[:] = sorted(kept, key=lambda run: int(run.get("min")))

    def _add(self, parent: Any, tag: str, **attributes: str) -> Any:
        return etree.SubElement(parent, self._space + tag, attributes)
