"""A module for each format, and the choice among those that hold a table."""

from collections.abc import Callable, Iterator
from itertools import islice

from nbtext.corpus.files import File, Row
from nbtext.corpus.formats import delimited, json_lines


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
        return json_lines.read(file), None
    return delimited.read(file, head, is_header)
