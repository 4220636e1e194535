"""Which row is the top of a table, and whether it is a header."""

import re
from collections import Counter

from nbtext.corpus.names import (
    Choices,
    as_name,
    header_words,
    is_text_name,
    roles_named,
)
from nbtext.corpus.notes import Notes
from nbtext.corpus.rows import Row
from nbtext.support.wording import say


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

    one_column = 1 in sizes[1:] and not any(header_words(r.cells) for r in head[1:30])

    def claim(i: int) -> tuple[bool, ...]:
        cells = head[i].cells
        names = roles_named(cells, choices)
        alone = i == 0 and sizes[0] == len(choices) == 1
        if alone and one_column:
            names = names or is_text_name(as_name(cells[0]))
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


def may_be_a_class(top: Top, choices: Choices) -> int | None:
    """The column whose name may be a class of one, as in "what a film,review"."""
    filled = top.row.filled()
    if len(filled) != 2 or any(choice is not None for choice in choices.values()):
        return None
    for here, there in (filled, filled[::-1]):
        name, other = top.names[here], top.names[there]
        labels, texts = top.values(here), top.values(there)
        if (
            header_words([name])
            and name not in ("text", "label", "文本", "标签", "標籤")
            and not header_words([other])
            # A text's name over labels is odd already. Any other needs more doubt.
            and (is_text_name(name) or " " in other or len(other.encode()) > 20)
            and len(set(labels)) <= len(set(texts))
            and len("".join(labels)) < len("".join(texts))
            and all(re.search(r"[^\W\d]", text) for text in texts[:5])
        ):
            return here
    return None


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
    names = (top.names[i] for i in columns.values())
    sure = all(re.fullmatch(r"[a-z]|[a-z_]+[0-9]|[a-z]+_[a-z_]+", n) for n in names)
    if not (header and sure and "label" in columns):
        note = (
            say("taken for the header") if header else say("kept, but perhaps a header")
        )
        notes.add(note, top.row.line)
    return header
