"""The rows that a format makes of a file."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from nbtext.corpus.files import File

Labelled = tuple[int | str, str, str]  # a line or other place, its text and its label


class Row(NamedTuple):
    line: int
    cells: list[str]  # as text, for finding the texts and the labels
    values: list[Any]  # as the file has them, for writing them out again

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[int]:
        return [i for i, cell in enumerate(self.cells) if cell.strip()]

    def is_blank(self) -> bool:
        return not any(v is not None and str(v).strip() for v in self.values)


class Formatted(str):
    """A number as a workbook shows it, such as 000123 or 25%."""

    number: float
    code: str  # the format that shows it so


@dataclass
class Worksheet:
    """What a workbook's sheet has besides values. A place is (line, column from 0)."""

    part: str | None = None  # its file inside an .xlsx or .xlsm
    height: int = 0
    width: int = 0
    hidden_lines: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[tuple[int, int, int]] = field(default_factory=list)  # from, to, column
    uncomputed: set[tuple[int, int]] = field(default_factory=set)  # formulas
    formats: dict[tuple[int, int], str] = field(default_factory=dict)
    negatives: dict[tuple[int, int], float] = field(default_factory=dict)

    def reach(self, line: int, column: int) -> None:
        self.height, self.width = max(self.height, line), max(self.width, column + 1)


class Grid(NamedTuple):
    rows: Callable[[], Iterator[Row]]  # each call is a new pass, blank rows included
    separator: str | None = None  # between the cells, if they are separated by one
    header: Row | None = None  # if the format settles it, and it is not among the rows
    made_up: bool = False  # whether that header is ours and not the file's
    worksheet: Worksheet | None = None


def line_grid(
    file: File, split: Callable[[str], list[str]], names: list[str] | None = None
) -> Grid:
    """A row for each line, under made-up `names` if the format has no header."""

    def rows() -> Iterator[Row]:
        for number, line in enumerate(file.lines(), 1):
            cells = split(line.rstrip("\r\n"))
            yield Row(number, cells, cells)

    return Grid(rows, None, Row(0, names, names), True) if names else Grid(rows)
