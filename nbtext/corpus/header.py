"""Which row is the top of a table, and whether it is a header."""

import re
from collections import Counter

from nbtext.corpus.files import Row
from nbtext.corpus.names import Choices, as_name, header_words, roles_named
from nbtext.corpus.notes import Notes


class Top:
    """The row that may be a header, and a sample of the rows below it."""

    def __init__(self, rows: list[Row]) -> None:
        self.row, *self.below = rows
        self.names = [as_name(cell) for cell in self.row.cells]

    def is_repeated_by(self, row: Row) -> bool:
        same = len(row.cells) == len(self.names)
        return same and all(map(str.__eq__, map(as_name, row.cells), self.names))

    def values(self, column: int) -> list[str]:
        rows = (row for row in self.below if not self.is_repeated_by(row))
        return [value for row in rows if (value := as_name(row.cell(column)))]

    def regular_columns(self) -> list[int]:
        """The columns with a name, or with a value in every row, as an index has."""
        return [
            i
            for i, name in enumerate(self.names)
            if name or all(row.cell(i).strip() for row in self.below)
        ]


def find_top(head: list[Row], choices: Choices) -> int:
    """The row that is most like a header, or else the first that is no title."""
    sizes = [len(row.filled()) for row in head]
    usual = Counter(reversed(sizes)).most_common(1)[0][0]
    first = next(i for i, size in enumerate(sizes) if size >= min(2, usual))
    first = next((i for i in range(first, len(head))[:5] if sizes[i] >= usual), first)

    def claim(i: int) -> tuple[bool, ...]:
        cells = head[i].cells
        names = roles_named(cells, choices)
        alone = i == 0 and sizes[0] == len(choices) == 1
        return (
            names == 2,
            header_words(cells) >= 2,
            names > 0 and sizes[i] > 1 and i <= first,
            names > 0 and alone,
            i == first,
        )

    return max(range(len(head))[:30], key=claim)


def has_names(top: Top, choices: Choices) -> bool:
    """A name that recurs below itself, such as "review", is really a class."""
    return roles_named(top.names, choices) == 2 or any(
        (roles_named([name], choices) or header_words([name]))
        and (len(top.names) == 1 or name not in top.values(i))
        for i, name in enumerate(top.names)
    )


def looks_like_header(top: Top, columns: dict[str, int], notes: Notes) -> bool:
    """For a top row with no name that we know."""
    filled = top.row.filled()
    if [top.names[i] for i in filled] == [str(n) for n in range(len(filled))]:
        return True  # as pandas numbers unnamed columns
    for i in filled:
        values = top.values(i)
        numbers = values and all(map(str.isdecimal, values))
        if numbers and not re.match(r"-?\d", top.names[i]):
            return True
    text = as_name(top.row.cell(columns["text"]))
    repeats = True
    if "label" in columns:
        classes = Counter(top.values(columns["label"]))
        if not classes or as_name(top.row.cell(columns["label"])) in classes:
            return False
        repeats = min(classes.values()) > 1
    # With a class of one elsewhere, this row's unique label proves nothing.
    header = repeats and bool(re.fullmatch(r"[a-z0-9_.-]{1,20}|\w{1,6}", text))
    header = header or bool(re.fullmatch(r"[a-z_]+[0-9]", text))
    if not (header and text.isascii() and "label" in columns):
        note = "taken for the header" if header else "kept, but perhaps a header"
        notes.add(note, top.row.line)
    return header
