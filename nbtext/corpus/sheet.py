"""The texts and labels of a table, a row at a time."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile, takewhile
from typing import Any, NamedTuple

from nbtext.corpus.answers import without
from nbtext.corpus.files import File, too_long
from nbtext.corpus.formats import read_table, workbook
from nbtext.corpus.labels import labels_in
from nbtext.corpus.layout import Layout
from nbtext.corpus.names import Choice, Choices
from nbtext.corpus.rows import Row, Tab
from nbtext.support.errors import InputError, Option
from nbtext.support.inputs import LONGEST_TEXT
from nbtext.support.wording import say, shorten


class Entry(NamedTuple):
    line: int
    values: list[Any]  # one for each of the sheet's names
    text: str
    label: str


class Sheet:
    """The (line, text, label) of each data row. `notes` gathers what to report.

    `choices` has the roles that are wanted, "text" and perhaps "label". `remembered`
    is a name to try for the text column before the usual ones.

    `titles` has the rows above the header, `names` the columns' names, and
    `text_name` the text column's, if the file gives it one.
    """

    def __init__(
        self, file: File, choices: Choices, remembered: str | None = None
    ) -> None:
        for role, choice in choices.items():
            if isinstance(choice, bool) or not isinstance(choice, Choice):
                raise TypeError(f"{role} must be a column's name or number: {choice!r}")
        file = replace(file)  # with notes of its own
        remembered = remembered if choices["text"] is None else None
        self._table = table = read_table(file, choices, remembered)
        self._layout = layout = Layout(file, table, choices, remembered)
        self.path, self.notes, self.separator = file.path, file.notes, table.separator

        top, columns = layout.top, layout.columns
        self._width = max([*top.regular_columns(), *columns.values()]) + 1
        self.header_line = top.row.line if layout.has_header else 0
        self.tab, self.text_column = table.tab or Tab(), columns["text"]
        self.hides_text = self.text_column in self.tab.hidden_columns
        workbook.check_formulas(self.path, self.tab, self.header_line, columns.values())
        above = takewhile(lambda row: row.line < self.header_line, table.rows())
        self.titles = [row.values for row in above]
        self.text_name: str | None = None
        if layout.has_header:
            self.names = [str(value) for value in top.row.values]
            if not table.made_up and top.names[columns["text"]]:
                self.text_name = top.row.cells[columns["text"]]
        else:
            roles = {i: role for role, i in columns.items()}
            self.names = [roles.get(i, f"column {i}") for i in range(len(top.names))]

    def __iter__(self) -> Iterator[tuple[int, str, str]]:
        for row in self._rows():
            has_cells = not row.is_blank() and (row.filled() or self._table.header)
            if has_cells and not self._is_header(row):
                yield row.line, *self._text_and_label(row)

    def entries(self) -> Iterator[Entry]:
        """Every row below the header, as far as the last that is not blank."""
        # Runs of blank rows, as (first, count): an export may end with a million.
        blanks: list[tuple[Row, int]] = []
        for row in self._rows():
            if row.is_blank():
                same = blanks and blanks[-1][0].values == row.values
                first, count = blanks.pop() if same else (row, 0)
                blanks.append((first, count + 1))
                continue
            for first, count in blanks:
                for line in range(first.line, first.line + count):
                    yield Entry(line, self._values(first), "", "")
            blanks.clear()
            if self._is_header(row):
                yield Entry(row.line, self._values(row), "", "")
            else:
                yield Entry(row.line, self._values(row), *self._text_and_label(row))

    def is_hidden(self, entry: Entry) -> bool:
        return entry.line in self.tab.hidden_lines

    def visible(self, values: list[Any]) -> list[Any]:
        return self.tab.visible(values)

    def is_subheader(self, entry: Entry) -> bool:
        """Whether it is a further header row, such as a survey's questions."""
        lines = (row.line for row in self._layout.subheaders)
        return not entry.text and entry.line in lines

    def _rows(self) -> Iterator[Row]:
        rows = dropwhile(lambda row: row.line <= self.header_line, self._table.rows())
        return (without(row, self._layout.added) for row in rows)

    def _is_header(self, row: Row) -> bool:
        if self.header_line > 0 and self._layout.top.is_repeated_by(row):
            self.notes.add(say("repeating the header, skipped"), row.line)
            return True
        return row in self._layout.subheaders

    def _values(self, row: Row) -> list[Any]:
        """One for each name. Cells beyond the names are joined to the last."""
        count = len(self.names)
        if self.separator and any(map(str.strip, row.values[count:])):
            spill = row.values[count - 1 : row.filled()[-1] + 1]
            return [*row.values[: count - 1], self.separator.join(spill)]
        return row.values[:count] + [""] * (count - len(row.values))

    def _text_and_label(self, row: Row) -> tuple[str, str]:
        columns, width = self._layout.columns, self._width
        text_at, label_at = columns["text"], columns.get("label")
        text, last = row.cell(text_at), max(row.filled(), default=0)
        if last >= width and self.separator:
            if text_at != width - 1:
                raise InputError(
                    "{path}, line {line}: {count} cells, not {width}. Put "
                    "quotation marks around a text that holds {separator!r}, or "
                    "give the extra column a name.",
                    path=self.path,
                    line=row.line,
                    count=last + 1,
                    width=width,
                    separator=self.separator,
                )
            text = self.separator.join(row.cells[text_at : last + 1])
            self.notes.add(say("with extra cells, joined to the text"), row.line)
        elif last >= width and text_at == width - 1:
            self.notes.add(say("with extra cells, not read as text"), row.line)
        if len(text) > LONGEST_TEXT:
            raise too_long(self.path, row.line)
        labels = [] if label_at is None else labels_in(row.cell(label_at))
        if len(labels) > 1:
            raise InputError(
                "{path}, line {line}: the text {text!r} has several labels, and a "
                "model gives each text one. Keep one, or choose another column "
                "with {option}.",
                path=self.path,
                line=row.line,
                text=shorten(text),
                option=Option("label"),
            )
        return (text, "".join(labels)) if row.filled() else ("", "")
