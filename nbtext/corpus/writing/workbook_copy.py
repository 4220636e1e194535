"""A copy of an .xlsx or .xlsm workbook in which only some cells of one sheet differ.

Loading and saving with a library would lose the formulas' stored values, and
whatever else it does not know. So the other parts are copied byte for byte.
"""

import re
from copy import deepcopy
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree
from xlsxwriter.utility import xl_col_to_name

from nbtext._plumbing.wording import say
from nbtext.corpus.formats.workbook_scan import column_of, parse, related
from nbtext.corpus.notes import Notes
from nbtext.corpus.writing.cells import as_text
from nbtext.corpus.writing.workbook import check_size, fitted, is_number

_KINDS = {
    ".xlsx": b"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main",
    ".xlsm": b"application/vnd.ms-excel.sheet.macroEnabled.main",
}
_COLUMN_WIDTH = 609_600  # the usual one, in the unit of drawings


class Copy:
    """Lines count from 1, and columns from 0."""

    def __init__(self, source: Path, part: str, notes: Notes) -> None:
        self._source, self._part, self._notes = source, part, notes
        with ZipFile(source) as archive:
            self._root = parse(archive, part)
            drawings = related(archive, part, "drawing").values()
            self._drawings = [parse(archive, drawing) for drawing in drawings]
        self._data = self._root.find("{*}sheetData")
        self._space = self._data.tag.removesuffix("sheetData")
        self._rows, line = {}, 0
        for row in self._data.iterfind("{*}row"):
            line = int(row.get("r", line + 1))
            row.set("r", str(line))
            self._rows[line] = row
        self._widths: dict[int, int] = {}

    def free_columns(self, start: int, count: int, top: int) -> range:
        """The first that no chart or picture covers, nor a merge from line `top` on."""
        taken = []
        for merge in self._root.iterfind("{*}mergeCells/{*}mergeCell"):
            corners = merge.get("ref").split(":")
            if int(re.sub(r"\D", "", corners[-1])) >= top:
                taken.append((column_of(corners[0]), column_of(corners[-1])))
        for corner in (c for d in self._drawings for c in d.iterfind("*/{*}from")):
            left, end = int(corner.findtext("{*}col")), corner.getnext()
            right = end.findtext("{*}col") or left + int(end.get("cx")) // _COLUMN_WIDTH
            taken.append((left, int(right)))
        for left, right in sorted(taken):
            if left < start + count:
                start = max(start, right + 1)
        check_size(1, start + count)
        return range(start, start + count)

    def put(self, line: int, values: dict[int, Any], like: int | None = None) -> None:
        """Set or replace these columns' cells, in the style of column `like`."""
        if line not in self._rows:
            self._rows[line] = self._add(self._data, "row", r=str(line))
        row, cells, column = self._rows[line], {}, -1
        for cell in row.iterfind("{*}c"):
            column = column_of(cell.get("r")) if cell.get("r") else column + 1
            cell.set("r", f"{xl_col_to_name(column)}{line}")
            cells[column] = cell
        style = cells[like].get("s") if like in cells else None
        for column, value in values.items():
            cell = cells[column] = self._add(
                row, "c", r=f"{xl_col_to_name(column)}{line}"
            )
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
                inner.text = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)
            width = min(len(as_text(value).encode()) + 2, 60)
            self._widths[column] = max(self._widths.get(column, 10), width)
        row.attrib.pop("spans", None)
        row[:] = [*(cells[c] for c in sorted(cells)), *row.findall("{*}extLst")]

    def save(self, file: BinaryIO, ending: str) -> None:
        self._data[:] = [self._rows[line] for line in sorted(self._rows)]
        for column, width in self._widths.items():
            self._show(column, width)
        for extent in self._root.iterfind("{*}dimension"):
            corners = extent.get("ref").split(":")
            last = xl_col_to_name(max([column_of(corners[-1]), *self._widths]))
            extent.set("ref", f"{corners[0]}:{last}{max(self._rows)}")
        with ZipFile(self._source) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
            for name in dict.fromkeys(old.namelist()):
                if ending == ".xlsx" and "vbaProject" in name:
                    if name.endswith("vbaProject.bin"):
                        self._notes.remark(say("macros left out (.xlsm keeps them)"))
                    continue
                content = old.read(name)
                if name == self._part:
                    content = etree.tostring(
                        self._root, encoding="UTF-8", standalone=True
                    )
                elif name == "[Content_Types].xml":
                    content = re.sub(
                        rb"application/[\w.-]+\.main", _KINDS[ending], content
                    )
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
