"""The rows that a format makes of a file."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple


class Row(NamedTuple):
    line: int
    cells: list[str]  # as text, for finding the texts and the labels
    values: list[Any]  # as the file has them, for writing them out again

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[int]:
        return [i for i, cell in enumerate(self.cells) if cell.strip()]

    def is_blank(self) -> bool:
        cells = self.cells if self.values is self.cells else map(_written, self.values)
        return not any(map(str.strip, cells))


def _written(value: Any) -> str:
    return "" if value is None else str(value)


class Table(NamedTuple):
    rows: Callable[[], Iterator[Row]]  # each call is a new pass, blank rows included
    separator: str | None = None  # between the cells, if they are separated by one
    header: Row | None = None  # if the format settles it, and it is not among the rows
    made_up: bool = False  # whether that header is ours and not the file's


def made_up_table(names: list[str], rows: Callable[[], Iterator[Row]]) -> Table:
    return Table(rows, header=Row(0, names, names), made_up=True)
