"""Plain text with a text on each line, and telling it from a table."""

import csv
from collections.abc import Callable, Iterator
from itertools import dropwhile

from nbtext.corpus.files import File
from nbtext.corpus.formats.delimited import is_spaced
from nbtext.corpus.names import as_name, header_words, is_text_name
from nbtext.corpus.rows import Row, Table, made_up_table
from nbtext.support.errors import InputWarning, Option
from nbtext.support.wording import say


def read(file: File) -> Table:
    def rows() -> Iterator[Row]:
        for number, line in enumerate(file.lines(), 1):
            cells = [line.rstrip("\r\n")]
            yield Row(number, cells, cells)

    return made_up_table(["text"], rows)


def is_one_column(
    file: File, head: list[str], separator: str, is_header: Callable[[list[str]], int]
) -> bool:
    """Whether the separator is only punctuation, in a table of one column."""
    rows = _split(head, separator)
    names = [max(is_header(row), header_words(row)) for row in rows[:30]]
    if any(_is_header(rows, i, count) for i, count in enumerate(names)):
        return False
    split = [row for row in rows if len(row) > 1]
    if len(rows[0]) == 1 and (is_header(rows[0]) or is_text_name(as_name(rows[0][0]))):
        # A word such as "Reviews" may also be the title of a wider table.
        return bool(is_header(rows[0])) or not _has_classes(rows[1:])
    if file.path.suffix.lower() not in (".csv", ".tsv") or _has_classes(split):
        return False
    below_titles = list(dropwhile(lambda row: len(row) == 1, rows))
    prose = separator == ";" and is_spaced([x for x in head if ";" in x], ";")
    return prose or len(split) <= 0.8 * len(below_titles)


def fits(
    file: File, head: list[str], separator: str, is_header: Callable[[list[str]], int]
) -> bool:
    """Whether the lines are whole texts, and not a table's rows. Doubt is noted."""
    lines, rows = [line[:10_000] for line in head], _split(head, separator)
    # In prose, most commas have a space after them.
    split = [line for line in lines if separator in line]
    prose = separator != "\t" and is_spaced(split, separator)
    even = len({len(row) for row in rows}) == 1
    names = [max(is_header(row), header_words(row)) for row in rows[:30]]

    if file.path.suffix.lower() in (".csv", ".tsv"):
        quoted = any(line[0] == '"' or f'{separator}"' in line for line in lines)
        if even or quoted or any(names) or not prose or _has_classes(rows):
            return False
    elif len(rows[0]) == 1 and (is_header(rows[0]) or is_text_name(as_name(head[0]))):
        return False
    elif any(_is_header(rows, i, count) for i, count in enumerate(names)):
        if prose and max(names) < 2:
            file.notes.remark(
                say(
                    "read as a table with a header, split at {separator!r}",
                    separator=separator,
                )
            )
        return False
    elif (_has_classes(rows) and not prose) or (even and separator == "\t" and split):
        file.notes.remark(
            say(
                "read as a table, split at {separator!r}. If each line is one text, "
                "put a line with the word text above them",
                separator=separator,
            )
        )
        return False
    elif not (even and split and rows[1:]):
        return True
    file.notes.guess = InputWarning(
        "{path}: each line was read as one text. If {separator!r} separates "
        "columns, choose one with {option}.",
        path=file.path,
        separator=separator,
        option=Option("text"),
    )
    return True


def _split(head: list[str], separator: str) -> list[list[str]]:
    quote = None if separator == "\t" else '"'
    lines = (line[:10_000] for line in head)
    return list(csv.reader(lines, delimiter=separator, quotechar=quote))


def _is_header(rows: list[list[str]], at: int, names: int) -> bool:
    """A row of known names, or one with titles above it and rows like it below."""
    width, below = len(rows[at]), rows[at + 1 :]
    titles = all(sum(map(bool, row)) < width for row in rows[:at])
    alike = sum(len(row) == width for row in below) >= 0.8 * len(below)
    return names > 1 or (names > 0 and width > 1 and titles and alike and bool(below))


def _has_classes(rows: list[list[str]]) -> bool:
    """Whether every row has cells, and the first or the last keeps repeating."""
    return all(len(row) > 1 for row in rows) and any(
        len({row[end] for row in rows} - {""}) in range(1, len(rows) * 2 // 3 + 1)
        for end in (0, -1)
    )
