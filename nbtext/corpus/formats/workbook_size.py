"""How large a workbook would be in memory, found without loading it.

A sheet is loaded as a full rectangle, so one far cell makes a tiny file huge.
"""

import re
import zipfile
from pathlib import Path
from xml.parsers import expat

MOST_BYTES = 500_000_000
MOST_CELLS = 20_000_000  # in all sheets, each from A1 to its last filled row and column


def is_within_limits(path: Path) -> bool:
    with path.open("rb") as stream:
        if stream.read(2) != b"PK":  # .xls is not packed, and has 65,536 by 256 cells
            return path.stat().st_size <= MOST_BYTES
    with zipfile.ZipFile(path) as archive:
        size, cells = sum(part.file_size for part in archive.infolist()), 0
        if size > MOST_BYTES:
            return False
        names = archive.namelist()
        if any(name.endswith("workbook.bin") for name in names):
            raise ValueError("the size of an .xlsb sheet cannot be measured")
        for name in names:
            if re.search(r"^content\.xml$|sheets[/\\][^/\\]+\.xml$", name, re.I):
                extent = _Extent()
                parser = expat.ParserCreate()
                parser.StartElementHandler = extent.start
                if name == "content.xml":
                    parser.CharacterDataHandler = extent.text
                with archive.open(name) as part:
                    parser.ParseFile(part)
                size, cells = size + extent.copied, cells + extent.cells()
    return size <= MOST_BYTES and cells <= MOST_CELLS


class _Extent:
    """Follows the XML of .xlsx, which names places, and .ods, which counts repeats."""

    def __init__(self) -> None:
        self.row = self.column = 0  # the last that the present cell covers
        self.rows = self.copies = 1  # how often its row, and the cell, are repeated
        self.height = self.width = self.earlier = self.copied = 0

    def cells(self) -> int:
        return self.earlier + self.height * self.width

    def start(self, tag: str, given: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        filled = tag in ("v", "is")
        if tag == "c":
            self.column += 1
            if place := given.get("r"):
                letters = place.rstrip("0123456789")
                self.row, self.column = int(place[len(letters) :]), 0
                for letter in letters.upper():
                    self.column = 26 * self.column + ord(letter) - 64
        elif tag == "row":
            self.row, self.column = int(given.get("r", self.row + 1)), 0
        elif tag == "table":
            self.earlier, self.row, self.height, self.width = self.cells(), 0, 0, 0
        elif tag == "table-row":
            self.rows = int(given.get("table:number-rows-repeated", 1))
            self.row, self.column = self.row + self.rows, 0
        elif tag in ("table-cell", "covered-table-cell"):
            columns = int(given.get("table:number-columns-repeated", 1))
            self.column, self.copies = self.column + columns, columns * self.rows
            filled = any(key.startswith("office:") for key in given)
            self.text(given.get("office:string-value", ""))
        elif tag == "s":  # a run of spaces
            self.copied += self.copies * int(given.get("text:c", 1))
        if filled:
            self.height = max(self.height, self.row)
            self.width = max(self.width, self.column)

    def text(self, text: str) -> None:
        self.copied += (self.copies - 1) * len(text.strip())
