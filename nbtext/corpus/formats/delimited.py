"""CSV and TSV: cells between commas, semicolons, tabs or bars."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from nbtext.corpus.files import File, too_long
from nbtext.corpus.names import Wanted
from nbtext.corpus.rows import Grid, Row, line_grid
from nbtext.support.errors import InputError
from nbtext.support.inputs import LONGEST_TEXT

_BREAK = re.compile("\r{0,2}\n|\r")
_QUOTED = re.compile(r'"(?:[^"]++|"")*+"\s*')


def find_separator(head: list[str], wanted: Wanted) -> str:
    """The separator that suits the `head` lines."""
    # The limit is shared by the whole program, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_TEXT))
    return max("\t;,|", key=lambda s: _fit(head, s, wanted))


def read(file: File, head: list[str], separator: str) -> Grid:
    if separator == "\t" and not _quotes_cells(file):
        return line_grid(file, lambda line: line.split("\t"))._replace(separator="\t")
    # Someone who types a space after each comma types one before a quote too.
    dialect = {"delimiter": separator, "skipinitialspace": is_spaced(head, separator)}
    return Grid(partial(_csv_rows, file, dialect), separator)


def read_one_column(file: File) -> Grid:
    """Quotation marks still wrap a cell, but nothing separates two."""
    return Grid(partial(_csv_rows, file, {"delimiter": "\0"}))


def is_spaced(head: list[str], separator: str) -> bool:
    """Whether a space follows the first separator in most lines."""
    return sum(line.partition(separator)[2][:1] == " " for line in head) > len(head) / 2


def _fit(head: list[str], separator: str, wanted: Wanted) -> tuple[int, int]:
    """How well a separator does: names found, even rows, and labels that repeat."""
    # Line by line, so that a stray quotation mark spoils only its own line.
    rows = [next(csv.reader([line], delimiter=separator)) for line in head]
    names = max(wanted.roles_in(row) for row in rows[:30])
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return names, 0
    width, even = widths.most_common(1)[0]
    columns = zip(*(row for row in rows if len(row) == width), strict=True)
    return names, even + max(even - len(set(column)) for column in columns)


def _quotes_cells(file: File) -> bool:
    """Whether quotation marks in a tab-separated file wrap cells, or are just text."""
    try:
        seen, inside = set(), set()
        for number, row in enumerate(
            csv.reader(file.lines(), delimiter="\t", strict=True)
        ):
            for cell in row if number < 1000 else []:
                if "\t" in cell and re.search("[\r\n]", cell):
                    inside.update(re.split("[\t\r\n]", cell))
                else:
                    seen.add(cell)
        # Two stray marks can make a valid cell, which then holds other rows' labels.
        return seen.isdisjoint(inside - {""})
    except csv.Error:
        return False


def _csv_rows(file: File, dialect: dict[str, Any]) -> Iterator[Row]:
    taken: list[str] = []  # the lines of the row being read

    def source() -> Iterator[str]:
        for line in file.lines():
            taken.append(line)
            yield line

    start = 1
    try:
        for cells in csv.reader(source(), **dialect):
            if len(taken) > 1:  # careless quoting is harmless within one line only
                next(csv.reader(taken, strict=True, **dialect))
            elif dialect["delimiter"] == "\0" and not _QUOTED.fullmatch(taken[0]):
                cells = [taken[0].rstrip("\r\n")]  # as in: "Lovely", she said
            # A model sees every kind of line break as one. The copy keeps each.
            texts = [_BREAK.sub("\n", cell) for cell in cells] if taken[1:] else cells
            yield Row(start, texts, cells)
            start += len(taken)
            taken.clear()
    except csv.Error as error:
        if sum(map(len, taken)) > LONGEST_TEXT:
            raise too_long(file.path, start) from error
        raise InputError(
            "{path}, line {start}: a quotation mark is not closed properly, and "
            'would swallow the next rows. Inside a quoted cell, write "" for ".',
            path=file.path,
            start=start,
        ) from error
