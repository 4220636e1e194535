"""The texts and labels of a table, a row at a time."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from nbtext._plumbing.inputs import LONGEST_TEXT
from nbtext.corpus.columns import choose_columns
from nbtext.corpus.files import File, too_long
from nbtext.corpus.formats import read_rows
from nbtext.corpus.header import Top, find_top, has_names, looks_like_header
from nbtext.corpus.names import Choice, Choices, roles_named
from nbtext.corpus.notes import Notes


class Sheet:
    """The (line, text, label) of each data row. `notes` gathers what to report.

    `choices` has the roles that are wanted, "text" and perhaps "label". The layout
    is worked out from the first 1,000 rows, and the rest are streamed.
    """

    def __init__(self, file: File, choices: Choices) -> None:
        for role, choice in choices.items():
            if isinstance(choice, bool) or not isinstance(choice, Choice):
                raise TypeError(f"{role} must be a column's name or number: {choice!r}")
        self.path, self.notes = file.path, Notes(file.path)
        rest, self.separator = read_rows(file, partial(roles_named, choices=choices))
        head = list(islice(rest, 1000))
        if not head:
            raise ValueError(f"{self.path} is empty.")

        start = find_top(head, choices) if self.separator else 0
        self._top = top = Top(head[start:])
        named = self.separator is None or has_names(top, choices)
        self._columns = choose_columns(self.path, top, choices, named)
        self._has_header = named or looks_like_header(top, self._columns, self.notes)
        self._rows = chain(top.below if self._has_header else head, rest)
        for row in head[:start] if self._has_header else []:
            if set(self._columns.values()) <= set(row.filled()):
                self.notes.add("above the header, skipped", row.line)

    def __iter__(self) -> Iterator[tuple[int, str, str]]:
        text_at, label_at = self._columns["text"], self._columns.get("label")
        width = max([*self._top.regular_columns(), *self._columns.values()]) + 1
        for row in self._rows:
            if self._has_header and self.separator and self._top.is_repeated_by(row):
                self.notes.add("repeating the header, skipped", row.line)
                continue
            text, last = row.cell(text_at), max(row.filled(), default=0)
            if self.separator and last >= width:
                if text_at != width - 1:
                    raise ValueError(
                        f"{self.path}, line {row.line}: {last + 1} cells, not {width}. "
                        "Put quotation marks around a text that holds "
                        f"{self.separator!r}, or give the extra column a name."
                    )
                text = self.separator.join(row.cells[text_at : last + 1])
                self.notes.add("with extra cells, joined to the text", row.line)
            if len(text) > LONGEST_TEXT:
                raise too_long(self.path, row.line)
            yield row.line, text, "" if label_at is None else row.cell(label_at)
