"""Plain text with a text on each line, and telling it from a table."""

import csv
from itertools import dropwhile

from nbtext.corpus.files import File
from nbtext.corpus.formats.delimited import is_spaced, read_one_column
from nbtext.corpus.names import Wanted, as_name, rank
from nbtext.corpus.rows import Grid, line_grid
from nbtext.support.errors import InputWarning, Option


def read(file: File) -> Grid:
    return line_grid(file, lambda line: [line], ["text"])


def read_if_unsplit(
    file: File, head: list[str], separator: str, wanted: Wanted
) -> Grid | None:
    """One column or plain lines, if the separator is only the texts' punctuation."""
    text = wanted.choices["text"]
    numbered = isinstance(text, int) and (text > 0 or separator in head[0])
    if numbered or "label" in wanted.choices:  # which asks for several columns
        return None
    quote = None if separator == "\t" else '"'
    rows = list(csv.reader(head, delimiter=separator, quotechar=quote))
    split = [row for row in rows if len(row) > 1]
    even = len({len(row) for row in rows}) == 1
    # In prose, most commas have a space after them.
    spaced = is_spaced([line for line in head if separator in line], separator)
    prose = spaced and separator != "\t"
    names = [wanted.names_in(row) for row in rows[:30]]
    is_csv = file.path.suffix.lower() in (".csv", ".tsv")

    if any(_is_header(rows, at, count) for at, count in enumerate(names)):
        is_table, sure = True, is_csv or not prose or max(names) > 1 or not rows[0][1:]
    elif len(rows[0]) == 1 and wanted.roles_in(rows[0]):
        return read_one_column(file)
    elif len(rows[0]) == 1 and rank("text", as_name(rows[0][0])):
        # A word such as "Reviews" may also be the title of a wider table.
        return None if _has_classes(rows[1:]) else read_one_column(file)
    elif is_csv:
        below_titles = list(dropwhile(lambda row: len(row) == 1, rows))
        few = len(split) <= 0.8 * len(below_titles)
        if (few or (prose and separator == ";")) and not _has_classes(split):
            return read_one_column(file)
        quoted = any(line[0] == '"' or f'{separator}"' in line for line in head)
        is_table = sure = (
            even or quoted or any(names) or not prose or _has_classes(rows)
        )
    else:
        tabbed = even and separator == "\t" and bool(split)
        is_table = tabbed or (_has_classes(rows) and not prose)
        sure = not is_table and not (even and len(split) > 1)

    if text is not None:
        return None
    if is_table and not sure:
        file.notes.guess = InputWarning(
            "{path}: read as a table, split at {separator!r}. If each line is one "
            "text, put a line with the word text above them.",
            path=file.path,
            separator=separator,
        )
    elif not sure:
        file.notes.guess = InputWarning(
            "{path}: each line was read as one text. If {separator!r} separates "
            "columns, choose one with {option}.",
            path=file.path,
            separator=separator,
            option=Option("text"),
        )
    return None if is_table else read(file)


def _is_header(rows: list[list[str]], at: int, names: int) -> bool:
    """A row of known names, or one with titles above it and rows like it below."""
    if names != 1:
        return names > 1
    width, below = len(rows[at]), rows[at + 1 :]
    titles = all(sum(map(bool, row)) < width for row in rows[:at])
    alike = sum(len(row) == width for row in below) >= 0.8 * len(below) > 0
    return width > 1 and titles and alike


def _has_classes(rows: list[list[str]]) -> bool:
    """Whether every row has cells, and the first or the last keeps repeating."""
    return all(len(row) > 1 for row in rows) and any(
        len({row[end] for row in rows} - {""}) in range(1, len(rows) * 2 // 3 + 1)
        for end in (0, -1)
    )
