"""Which row of a table is its header, and which columns hold texts and labels."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from typing import TypeAlias

from nbtext._files import File, Row, read_rows, too_long
from nbtext._inputs import LONGEST_TEXT

Choice: TypeAlias = str | int | None

# The first name of each wins over the others. Any other pair is ambiguous.
_USUAL = {
    "text": "text review content message 文本 内容 评论 內容 評論".split(),
    "label": "label class category 标签 类别 標籤 類別".split(),
}
_NAME_LIKE = re.compile(r"[a-z0-9_.-]{1,20}( [a-z0-9_.-]{1,15})?|\w{1,6}")


def fold(name: str) -> str:
    """One spelling for "Spam", "ｓｐａｍ " and "spam.", and for "1" and "1.0"."""
    name = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", name).rstrip(".。")


class Sheet:
    """The (line, text, label) of each data row. `notes` gathers what to report.

    The layout is worked out from the first 1,000 rows, and the rest are streamed.
    """

    def __init__(self, file: File, choices: dict[str, Choice]) -> None:
        for role, choice in choices.items():
            if isinstance(choice, bool) or not isinstance(choice, Choice):
                raise TypeError(f"{role} must be a column's name or number: {choice!r}")
        self.path, self.choices = file.path, choices
        self.notes: dict[str, list[int | str]] = defaultdict(list)
        self._rest, self.separator = read_rows(file, self._names_in)
        self._head = list(islice(self._rest, 1000))
        if not self._head:
            raise ValueError(f"{self.path} is empty.")

        # The top of the table is the row with most of the names that we seek, or
        # else the first row with about as many cells as the rest.
        sizes = [len(_filled(row)) for row in self._head]
        least = min(2, Counter(sizes[::-1]).most_common(1)[0][0])
        tops = [i for i, size in enumerate(sizes[:30]) if size >= least] or [0]
        names = {i: self._names_in(self._head[i].cells) for i in tops}
        start = max(
            tops, key=lambda i: (names[i] >= len(choices), names[i] * (i == tops[0]))
        )
        self._top, self._below = self._head[start], self._head[start + 1 :]

        # A name that recurs below it, such as "review", is a class and no header.
        self._named = (
            self.separator is None
            or names[start] == 2
            or any(
                self._names_in([cell]) and fold(cell) not in self._values(i)
                for i, cell in enumerate(self._top.cells)
            )
        )
        self._columns = self._choose_columns()
        if self._named or self._looks_like_header():
            self._header: Row | None = self._top
            self._width = max([*self._regular(), *self._columns.values()]) + 1
            for row in self._head[:start]:
                if set(self._columns.values()) <= set(_filled(row)):
                    self.notes["above the header, skipped"].append(row.line)
            self._head = self._below
        else:
            self._header = None
            self._width = max([*self._in_use(), *self._columns.values()]) + 1

    def __iter__(self) -> Iterator[tuple[int, str, str]]:
        text_at, label_at = self._columns["text"], self._columns.get("label")
        for row in chain(self._head, self._rest):
            if self._header and self.separator and row.cells == self._header.cells:
                self.notes["repeating the header, skipped"].append(row.line)
                continue
            text, last = _cell(row, text_at), max(_filled(row), default=0)
            if self.separator and last >= self._width:
                if text_at != self._width - 1:
                    raise ValueError(
                        f"{self.path}, line {row.line}: {last + 1} cells, not "
                        f"{self._width}. Put quotation marks around a text that holds "
                        f"{self.separator!r}, or give the extra column a name."
                    )
                text = self.separator.join(row.cells[text_at : last + 1])
                self.notes["with extra cells, joined to the text"].append(row.line)
            if len(text) > LONGEST_TEXT:
                raise too_long(self.path, row.line)
            yield row.line, text, "" if label_at is None else _cell(row, label_at)

    def _sought(self, role: str) -> list[str]:
        choice = self.choices.get(role)
        return [fold(choice)] if isinstance(choice, str) else _USUAL[role]

    def _names_in(self, cells: list[str]) -> int:
        names = {fold(cell).strip('"') for cell in cells if len(cell) < 500}
        return sum(not names.isdisjoint(self._sought(role)) for role in _USUAL)

    def _choose_columns(self) -> dict[str, int]:
        found = {role: self._column(role) for role in _USUAL}
        # A column that was asked for in one role cannot be guessed for the other.
        for role, other in [("text", "label"), ("label", "text")]:
            if found[role] == found[other] and self.choices.get(role) is None:
                found[role] = None
        columns = {role: i for role, i in found.items() if i is not None}
        pair = self._in_use()
        spare = [i for i in pair if i not in columns.values()]
        if len(pair) == 2 and len(columns) == 1 and len(spare) == 1:
            guess = {role: columns.get(role, spare[0]) for role in _USUAL}
            fits = self._has_words if "label" in columns else self._could_be_labels
            if fits(spare[0]):
                columns = guess
        elif len(pair) == 2 and not columns:
            for label_at, text_at in (pair, pair[::-1]):
                if self._is_evident(label_at, text_at):
                    columns = {"text": text_at, "label": label_at}
        for role in self.choices:
            if role not in columns:
                raise self._ask(f"cannot tell which column holds the {role}")
        if columns["text"] == columns.get("label"):
            raise self._ask("the text and the label must be different columns")
        return columns

    def _column(self, role: str) -> int | None:
        choice, names = self.choices.get(role), [fold(c) for c in self._top.cells]
        if isinstance(choice, str) and fold(choice) not in names:
            if not choice.isdecimal():
                raise self._ask(f"no column is called {choice!r}")
            choice = int(choice)
        if isinstance(choice, int):
            if not 0 <= choice < len(names):
                raise self._ask(f"there is no column {choice}")
            return choice
        if choice is None and not self._named:
            return None
        sought = self._sought(role)
        found = [i for i, name in enumerate(names) if name == sought[0]]
        found = found or [i for i, name in enumerate(names) if name in sought]
        if len(found) > 1 and role in self.choices:
            raise self._ask(f"several columns could hold the {role}")
        return found[0] if found else None

    def _in_use(self) -> list[int]:
        """The columns filled at the top and in at least half of the other rows."""
        filled = Counter(i for row in self._below for i in _filled(row))
        return [i for i in _filled(self._top) if 2 * filled[i] >= len(self._below)]

    def _regular(self) -> list[int]:
        """The columns with a name, or with a value in every row, as an index has."""
        return [
            i
            for i, name in enumerate(self._top.cells)
            if name.strip() or all(_cell(row, i).strip() for row in self._below)
        ]

    def _values(self, column: int) -> list[str]:
        rows = (row for row in self._below if row.cells != self._top.cells)
        return [v for row in rows if (v := fold(_cell(row, column)[:200]))]

    def _has_words(self, column: int) -> bool:
        return any(re.search(r"[^\W\d]", value) for value in self._values(column))

    def _could_be_labels(self, column: int) -> bool:
        values = self._values(column)
        return len(set(values)) < len(values) or len(values) <= 3

    def _is_evident(self, label_at: int, text_at: int) -> bool:
        """Labels repeat more than texts do, and are usually shorter."""
        labels, texts = self._values(label_at), self._values(text_at)
        kinds, length = len(set(labels)) / len(set(texts) or [0]), len("".join(labels))
        shorter = length < len("".join(texts))
        evident = kinds <= 0.5 or (kinds <= 1 and shorter)
        return evident and self._could_be_labels(label_at) and self._has_words(text_at)

    def _looks_like_header(self) -> bool:
        """For a top row with no name that we know: is its label a class?"""
        text = fold(_cell(self._top, self._columns["text"]))
        if "label" not in self._columns:
            header, certain = bool(_NAME_LIKE.fullmatch(text)), False
        else:
            label = fold(_cell(self._top, self._columns["label"]))
            classes = Counter(self._values(self._columns["label"]))
            if label in classes or not classes:
                return False
            if all(map(str.isdecimal, classes)) and not label.isdecimal():
                return True
            header = bool(_NAME_LIKE.fullmatch(text))
            certain = header and min(classes.values()) > 1
        if not certain:
            note = "taken for the header" if header else "kept, but perhaps a header"
            self.notes[note].append(self._top.line)
        return header

    def _ask(self, problem: str) -> ValueError:
        cells = self._top.cells
        listed = ", ".join(f"{i} {cell[:30]!r}" for i, cell in enumerate(cells[:30]))
        return ValueError(
            f"{self.path}: {problem}. The columns are {listed}. Choose by name or "
            "number, with text= and label= (--text and --label on the command line)."
        )


def _filled(row: Row) -> list[int]:
    return [i for i, cell in enumerate(row.cells) if cell.strip()]


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""
