"""The texts and labels of a table, a row at a time."""

from collections.abc import Iterator
from itertools import filterfalse, islice, takewhile
from typing import Any, NamedTuple

from nbtext.corpus.added import added_columns, renewable, without
from nbtext.corpus.columns import Column, choose_columns
from nbtext.corpus.files import File, too_long
from nbtext.corpus.formats import exports, read_grid, workbook
from nbtext.corpus.header import Verdict, by_names, by_values, find_top
from nbtext.corpus.names import Choice, Wanted, as_name
from nbtext.corpus.rows import Row, Worksheet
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

    `choices` and `remembered` are as for `Wanted`. The first 1,000 rows tell where
    the header and the columns are. `titles` has the rows above the header, `names`
    the columns' names, and `text_name` the text column's, if the file gives it one.
    `renewable` has the columns that an earlier run added.
    """

    def __init__(
        self, file: File, choices: dict[str, Choice], remembered: str | None = None
    ) -> None:
        wanted = Wanted(choices, remembered)
        self._file, self._grid = file, (grid := read_grid(file, wanted))
        self.path, self.notes, self.separator = file.path, file.notes, grid.separator
        self.worksheet = grid.worksheet or Worksheet()
        self.renewable: dict[str, int] = {}
        columns, is_settled = self._sample(wanted)

        verdict = Verdict(True) if is_settled else by_names(columns, wanted)
        found = choose_columns(self.path, self._top, columns, wanted, verdict.is_header)
        if not verdict.is_header:
            verdict = by_values(columns, found)
        if not verdict.sure:
            taken, kept = say("taken for the header"), say("kept, but perhaps a header")
            self.notes.add(taken if verdict.is_header else kept, self._top.line)
        self.header_line = self._top.line if verdict.is_header else 0

        roles = {found[role].number: role for role in choices}
        self.text_column = found["text"].number
        self.label_column = found["label"].number if "label" in choices else None
        self._width = max([*roles, *(c.number for c in columns if c.is_regular())]) + 1
        self.renewable = {n: c for n, c in self.renewable.items() if c not in roles}
        self.hides_text = self.text_column in self.worksheet.hidden_columns
        workbook.check_formulas(self.path, self.worksheet, self.header_line, roles)

        above = list(takewhile(lambda row: row.line < self.header_line, grid.rows()))
        self.titles = [row.values for row in above]
        for row in above:
            if {*roles} <= {*row.filled()} and len(row.filled()) >= min(2, self._width):
                self.notes.add(say("above the header, skipped"), row.line)
        self.names = [str(value) for value in self._top.values]
        self.text_name: str | None = None
        if not verdict.is_header:
            self.names = [roles.get(i, f"column {i}") for i in range(len(columns))]
        elif found["text"].name and not grid.made_up:
            self.text_name = self._top.cells[self.text_column]

    def _sample(self, wanted: Wanted) -> tuple[list[Column], bool]:
        """The columns under the top row, and whether the format makes that a header."""
        given = [self._grid.header] if self._grid.header else []
        head = list(islice(filterfalse(Row.is_blank, self._grid.rows()), 1000))
        if not head:
            raise InputError("{path} is empty.", path=self.path)
        start, self._added = added_columns(given + head, wanted.choices)
        if start is not None:
            top, *below = (given + head)[start:]
            self.renewable = renewable(top, below)
            if "final" in self.renewable and not wanted.knows("final"):
                self._added.add(self.renewable["final"])
        head = [without(row, self._added) for row in given + head]
        is_settled = bool(given) or start is not None
        start = (start or 0) if is_settled else find_top(head, wanted)
        self._top, *below = head[start:]
        self._subheaders = exports.extra_headers(self._top, below)
        below = list(filterfalse(self._is_top, below[len(self._subheaders) :]))
        columns = [Column(i, as_name(c), below) for i, c in enumerate(self._top.cells)]
        return columns, is_settled or bool(self._subheaders)

    def __iter__(self) -> Iterator[tuple[int, str, str]]:
        for row in self._rows():
            has_cells = not row.is_blank() and (self._grid.header or row.filled())
            if has_cells and not self._is_header(row):
                yield row.line, *self._read(row)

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
            read = ("", "") if self._is_header(row) else self._read(row)
            yield Entry(row.line, self._values(row), *read)

    def added_cell(self, entry: Entry, name: str) -> Any:
        """What an earlier run wrote in this column of ours, if there is one."""
        return entry.values[self.renewable[name]] if name in self.renewable else None

    def added_number(self, entry: Entry, name: str) -> int | None:
        digits = str(self.added_cell(entry, name)).removesuffix(".0")
        return int(digits) if digits.isdecimal() else None

    def is_subheader(self, entry: Entry) -> bool:
        """Whether it is a further header row, such as a survey's questions."""
        return not entry.text and entry.line in (row.line for row in self._subheaders)

    def is_hidden(self, entry: Entry) -> bool:
        return entry.line in self.worksheet.hidden_lines

    def visible(self, values: list[Any]) -> list[Any]:
        if hidden := self.worksheet.hidden_columns:
            return [value for c, value in enumerate(values) if c not in hidden]
        return values

    def _rows(self) -> Iterator[Row]:
        for row in self._grid.rows():
            self._file.note_damage(row.cells, row.line)
            if row.line > self.header_line:
                yield without(row, self._added)

    def _is_top(self, row: Row) -> bool:
        """Whether it repeats the top row, as where two files were joined."""
        for cell, name in zip(row.cells, self._top.cells, strict=False):
            if cell.strip().lower() != name.strip().lower():
                return False
        return len(row.cells) == len(self._top.cells)

    def _is_header(self, row: Row) -> bool:
        if self.header_line > 0 and self._is_top(row):
            self.notes.add(say("repeating the header, skipped"), row.line)
            return True
        return row in self._subheaders

    def _values(self, row: Row) -> list[Any]:
        """One for each name. Cells beyond the names are joined to the last."""
        count = len(self.names)
        if self.separator and "".join(row.values[count:]).strip():
            spill = row.values[count - 1 : row.filled()[-1] + 1]
            return [*row.values[: count - 1], self.separator.join(spill)]
        return row.values[:count] + [""] * (count - len(row.values))

    def _read(self, row: Row) -> tuple[str, str]:
        """Its text and its label."""
        text, is_last = row.cell(self.text_column), self.text_column == self._width - 1
        if "".join(row.cells[self._width :]).strip():
            count = row.filled()[-1] + 1
            if is_last and self.separator:
                text = self.separator.join(row.cells[self.text_column : count])
                self.notes.add(say("with extra cells, joined to the text"), row.line)
            elif is_last:
                self.notes.add(say("with extra cells, not read as text"), row.line)
            elif self.separator:
                raise InputError(
                    "{path}, line {line}: {count} cells, not {width}. Put quotation "
                    "marks around a text that holds {separator!r}, or give the extra "
                    "column a name.",
                    path=self.path,
                    line=row.line,
                    count=count,
                    width=self._width,
                    separator=self.separator,
                )
        if len(text) > LONGEST_TEXT:
            raise too_long(self.path, row.line)
        if self.label_column is None:
            return text, ""
        labels = exports.labels_in(row.cell(self.label_column))
        if len(labels) > 1:
            raise InputError(
                "{path}, line {line}: the text {text!r} has several labels, and a "
                "model gives each text one. Keep one, or choose another column with "
                "{option}.",
                path=self.path,
                line=row.line,
                text=shorten(text),
                option=Option("label"),
            )
        return text, "".join(labels)
