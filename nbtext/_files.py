"""A reader's file as rows of cells, each with the line that it starts on."""

import csv
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from nbtext._plumbing.inputs import LONGEST_TEXT

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
# JSON can spend twelve characters on one, so a line may be longer than a text.
_LONGEST_LINE = 13 * LONGEST_TEXT


class Row(NamedTuple):
    line: int
    cells: list[str]


class File(NamedTuple):
    """A text file, which is opened again for each pass over it."""

    path: Path
    encoding: str
    errors: str

    def lines(self) -> Iterator[str]:
        if self.path.exists() and not self.path.is_file():
            raise ValueError(f"{self.path} is not an ordinary file: save it as one.")
        with self.path.open("rb") as raw:
            is_workbook = raw.read(4) in _WORKBOOK_STARTS
        if is_workbook or self.path.suffix.lower() in _WORKBOOK_ENDINGS:
            raise ValueError(
                f"{self.path} is a workbook or an archive. Open it, and save the "
                "sheet as CSV UTF-8."
            )
        with (
            decoding(self.path, self.encoding),
            self.path.open(encoding=self.encoding, errors=self.errors) as stream,
        ):
            yield from lines(stream, self.path, _LONGEST_LINE)


@contextmanager
def decoding(name: Path | str, encoding: str) -> Iterator[None]:
    """Turn a failure to decode into advice."""
    try:
        yield
    except UnicodeError as error:
        raise ValueError(
            f"{name} is not text in the encoding {encoding}. Give its encoding: try "
            "gb18030 (Simplified Chinese), big5 (Traditional), cp1252 (Western "
            "European) or utf-16."
        ) from error
    except LookupError as error:
        raise ValueError(f"{error}. Try utf-8, gb18030, big5 or cp1252.") from error


def lines(stream: TextIO, name: Path | str, limit: int) -> Iterator[str]:
    """Each line, without reading far into one that is too long."""
    for number, line in enumerate(iter(partial(stream.readline, limit + 2), ""), 1):
        if len(line.rstrip("\n")) > limit:
            raise too_long(name, number)
        yield line.removeprefix("\ufeff")  # joined files have a mark at each join


def too_long(name: Path | str, line: int) -> ValueError:
    return ValueError(
        f"{name}, line {line}: a text may have up to {LONGEST_TEXT:,} characters. "
        "Split it, or look for a quotation mark that is never closed."
    )


def read_rows(
    file: File, is_header: Callable[[list[str]], int]
) -> tuple[Iterator[Row], str | None]:
    """The rows that are not blank, and the separator: None for JSON Lines.

    `is_header` says how many of a row's cells are column names that we seek.
    """
    head = list(islice((line for line in file.lines() if line.strip()), 200))
    if not head:
        raise ValueError(f"{file.path} is empty.")
    if "\0" in head[0]:
        raise ValueError(f"{file.path} is not text, or needs the encoding utf-16.")
    ending = file.path.suffix.lower()
    if ending in (".jsonl", ".ndjson", ".json") or head[0].lstrip().startswith('{"'):
        return _json_rows(file), None

    # The limit is shared by the whole program, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_TEXT))
    separator = max("\t;,|", key=lambda s: _fit(head, s, is_header))
    if separator == "\t" and not _quotes_cells(file):
        cells = (line.rstrip("\n").split("\t") for line in file.lines())
        rows: Iterator[Row] = (Row(*item) for item in enumerate(cells, 1))
    else:
        # Someone who types a space after each comma types one before a quote too.
        spaced = sum(line.partition(separator)[2][:1] == " " for line in head)
        dialect = {"delimiter": separator, "skipinitialspace": spaced > len(head) / 2}
        rows = _csv_rows(file, dialect)
    return (row for row in rows if any(map(str.strip, row.cells))), separator


def _fit(
    head: list[str], separator: str, is_header: Callable[[list[str]], int]
) -> tuple[int, int]:
    """How well a separator does: names found, even rows, and labels that repeat."""
    # Line by line, so that a stray quotation mark spoils only its own line.
    rows = [next(csv.reader([line[:10_000]], delimiter=separator)) for line in head]
    names = max(is_header(row) for row in rows[:30])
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
                if "\n" in cell and "\t" in cell:
                    inside.update(re.split("[\t\n]", cell))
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
            yield Row(start, cells)
            start += len(taken)
            taken.clear()
    except csv.Error as error:
        if "field limit" in str(error):
            raise too_long(file.path, start) from error
        raise ValueError(
            f"{file.path}, line {start}: a quotation mark is not closed properly, and "
            'would swallow the next rows. Inside a quoted cell, write "" for ".'
        ) from error


def _json_rows(file: File) -> Iterator[Row]:
    """A header of the keys in the first records, and then each record."""

    def records() -> Iterator[tuple[int, dict[str, Any]]]:
        for number, line in enumerate(file.lines(), 1):
            if line.strip():
                try:
                    record = json.loads(line, parse_constant=lambda _: None)
                    yield number, {k.strip().casefold(): v for k, v in record.items()}
                except (ValueError, AttributeError, RecursionError) as error:
                    raise ValueError(
                        f"{file.path}, line {number}: expected JSON Lines, with one "
                        'object such as {"text": "...", "label": "..."} on each line.'
                    ) from error

    def cell(value: Any) -> str:
        if value is None or isinstance(value, str):
            return value or ""
        return json.dumps(value, ensure_ascii=False)

    keys = list({key: None for _, record in islice(records(), 1000) for key in record})
    yield Row(0, keys)
    for number, record in records():
        yield Row(number, [cell(record.get(key)) for key in keys])
