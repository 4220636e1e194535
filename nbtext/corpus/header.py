"""Which row is the top of a table, and whether it is a header."""

import re
from collections import Counter
from typing import NamedTuple

from nbtext.corpus.columns import Column
from nbtext.corpus.names import CHOSEN, Wanted, as_name, rank
from nbtext.corpus.rows import Row


class Verdict(NamedTuple):
    is_header: bool
    sure: bool = True


def find_top(head: list[Row], wanted: Wanted) -> int:
    """The row that is most like a header, or else the first that is no title."""
    sizes = [len(row.filled()) for row in head]
    usual = Counter(reversed(sizes)).most_common(1)[0][0]
    first = next(i for i, size in enumerate(sizes) if size >= min(2, usual))
    first = next((i for i in range(first, len(head))[:5] if sizes[i] >= usual), first)
    names = [wanted.names_in(row.cells) for row in head[:30]]
    # A lone name at the very top may be a title, or stand over a column of texts.
    lone = sizes[0] == len(wanted.choices) == 1
    over_texts = 1 in sizes[1:] and not any(names[1:])

    def claim(i: int) -> tuple[bool, ...]:
        roles = wanted.roles_in(head[i].cells)
        hint = over_texts and rank("text", as_name(head[i].cell(0))) > 0
        return (
            roles == 2,
            names[i] >= 2,
            roles > 0 and sizes[i] > 1 and i <= first,
            i == 0 and lone and (roles > 0 or hint),
            i == first,
        )

    return max(range(len(names)), key=claim)


def by_names(columns: list[Column], wanted: Wanted) -> Verdict:
    """Whether the top row has a name that we know.

    A name that recurs below itself, such as "review", is really a class. Beside what
    seems a text, as in "what a film,review", it may be a class of one.
    """
    if wanted.roles_in([column.name for column in columns]) == 2:
        return Verdict(True)
    known = [column for column in columns if wanted.knows(column.name)]
    if all(columns[1:] and column.name in column.values for column in known):
        return Verdict(False)
    others = [column for column in columns if column.name and column not in known]
    chosen = any(choice is not None for choice in wanted.choices.values())
    if chosen or len(known) != 1 or len(others) != 1:
        return Verdict(True)
    [label], [text] = known, others
    over_labels = (
        wanted.rank("text", label.name) != CHOSEN
        and label.name not in ("text", "label", "文本", "标签", "標籤")
        and len(set(label.values)) <= len(set(text.values))
        and len("".join(label.values)) < len("".join(text.values))
        and text.could_be_texts()
    )
    if over_labels and rank("text", label.name):
        repeats = len(set(label.values)) < len(label.values)
        return Verdict(not (repeats and "label" in wanted.choices), sure=False)
    seems_a_text = " " in text.name or len(text.name.encode()) > 20
    return Verdict(True, sure=not (over_labels and seems_a_text))


def by_values(columns: list[Column], found: dict[str, Column]) -> Verdict:
    """Whether a top row with no known name is unlike the rows below it."""
    filled = [column for column in columns if column.name]
    if [column.name for column in filled] == [str(n) for n in range(len(filled))]:
        return Verdict(True)  # as pandas numbers unnamed columns
    for column in filled:
        numbers = column.values and all(map(str.isdecimal, column.values))
        if numbers and not re.match(r"-?\d", column.name):
            return Verdict(True)
    text, label = found["text"], found.get("label")
    classes = Counter(label.values if label else [])
    if label and (not classes or label.name in classes):
        return Verdict(False)
    # With a class of one elsewhere, this row's unique label proves nothing.
    short = r"[a-z0-9_.-]{1,20}|\w{1,6}"
    pattern = r"[a-z_]+[0-9]" if 1 in classes.values() else rf"[a-z_]+[0-9]|{short}"
    header = bool(re.fullmatch(pattern, text.name))
    code = r"[a-z]|[a-z_]+[0-9]|[a-z]+_[a-z_]+"  # as in x, v1 and my_text
    sure = label is not None and all(re.fullmatch(code, c.name) for c in (text, label))
    return Verdict(header, sure=header and sure)
