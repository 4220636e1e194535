"""Where a table's header, texts and labels are, judged by its first 1,000 rows."""

from itertools import islice

from nbtext.corpus.answers import added_columns, without
from nbtext.corpus.columns import choose_columns
from nbtext.corpus.files import File
from nbtext.corpus.formats import qualtrics
from nbtext.corpus.header import (
    Top,
    find_top,
    has_names,
    looks_like_header,
    may_be_a_class,
)
from nbtext.corpus.names import Choices, fold, is_text_name
from nbtext.corpus.rows import Table
from nbtext.support.errors import InputError
from nbtext.support.wording import say


class Layout:
    def __init__(
        self, file: File, table: Table, choices: Choices, remembered: str | None
    ) -> None:
        head = list(islice((row for row in table.rows() if not row.is_blank()), 1000))
        if not head:
            raise InputError("{path} is empty.", path=file.path)
        head = [table.header, *head] if table.header else head
        start = 0 if table.header else None
        start, self.added = added_columns(head, choices) or (start, set())
        head = [without(row, self.added) for row in head]
        named = start is not None

        if remembered:
            hoped = choices | {"text": remembered}
            at = find_top(head, hoped) if start is None else start
            if _has_column(Top(head[at:]), fold(remembered), choices):
                choices, start, named = hoped, at, True
        if start is None:
            start = find_top(head, choices)
        self.subheaders = qualtrics.extra_headers(head[start], head[start + 1 :])
        named = named or bool(self.subheaders)
        self.top = top = Top([head[start], *head[start + 1 + len(self.subheaders) :]])

        if not named and has_names(top, choices):
            doubt = may_be_a_class(top, choices)
            named = doubt is None or not _is_data(top, doubt, choices)
            if named and doubt is not None:
                file.notes.add(say("taken for the header"), top.row.line)
        self.columns = choose_columns(file.path, top, choices, named)
        self.has_header = named or looks_like_header(top, self.columns, file.notes)
        for row in head[:start] if self.has_header else []:
            if set(self.columns.values()) <= set(row.filled()):
                file.notes.add(say("above the header, skipped"), row.line)


def _has_column(top: Top, name: str, choices: Choices) -> bool:
    """Whether one column has this name, and was not chosen for the labels."""
    if top.names.count(name) != 1 or name.isdecimal():
        return False
    at, label = top.names.index(name), choices.get("label")
    taken = fold(label) == name if isinstance(label, str) else label == at
    return not taken and name not in top.values(at)


def _is_data(top: Top, doubt: int, choices: Choices) -> bool:
    """Whether the row's one known name would make texts of what are labels."""
    values = top.values(doubt)
    repeats = len(set(values)) < len(values)
    return "label" in choices and is_text_name(top.names[doubt]) and repeats
