"""Which row of a table is its header, and which columns hold texts and labels."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from typing import TypeAlias

from nbtext._files import File, Row, read_rows, too_long
from nbtext._plumbing.inputs import LONGEST_TEXT

Choice: TypeAlias = str | int | None
Notes: TypeAlias = defaultdict[str, list[int | str]]  # what happened -> lines or files

# The first name of each wins over the others. Any other pair is ambiguous.
_USUAL = {
    "text": "text review content message 文本 内容 评论 內容 評論".split(),
    "label": "label class category 标签 类别 標籤 類別".split(),
}
# These mark a row as a header, without saying which column is which.
_HEADER_WORD = re.compile(
    "id|comment|body|sentence|tweet|title|sentiment|rating|topic|type|intent|target"
    "|编号|序号|句子|正文|标题|留言|消息|评论内容|评价|情感|情绪|分类|类型|主题|意图|"
    + "|".join(chain(*_USUAL.values()))
)


def fold(name: str) -> str:
    """One spelling for "Spam", "ｓｐａｍ " and "spam.", and for "1" and "1.0"."""
    name = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", name).rstrip(".。")


class Sheet:
    """The (line, text, label) of each data row. `notes` gathers what to report.

    `choices` has the roles that are wanted, "text" and perhaps "label". The layout
    is worked out from the first 1,000 rows, and the rest are streamed.
    """

    def __init__(self, file: File, choices: dict[str, Choice]) -> None:
        for role, choice in choices.items():
            if isinstance(choice, bool) or not isinstance(choice, Choice):
                raise TypeError(f"{role} must be a column's name or number: {choice!r}")
        self.path, self.choices = file.path, choices
        self.notes: Notes = defaultdict(list)
        self._rest, self.separator = read_rows(file, self._names_in)
        head = list(islice(self._rest, 1000))
        if not head:
            raise ValueError(f"{self.path} is empty.")

        start = self._find_top(head) if self.separator else 0
        self._top, self._below = head[start], head[start + 1 :]
        self._names = [_short(cell) for cell in self._top.cells]
        self._named = self.separator is None or self._has_names()
        self._columns = self._choose_columns()
        self._has_header = self._named or self._looks_like_header()
        self._head = self._below if self._has_header else head
        for row in head[:start] if self._has_header else []:
            if set(self._columns.values()) <= set(_filled(row)):
                self.notes["above the header, skipped"].append(row.line)

    def __iter__(self) -> Iterator[tuple[int, str, str]]:
        text_at, label_at = self._columns["text"], self._columns.get("label")
        width = max([*self._regular(), *self._columns.values()]) + 1
        for row in chain(self._head, self._rest):
            if self._has_header and self.separator and self._repeats_top(row):
                self.notes["repeating the header, skipped"].append(row.line)
                continue
            text, last = _cell(row, text_at), max(_filled(row), default=0)
            if self.separator and last >= width:
                if text_at != width - 1:
                    raise ValueError(
                        f"{self.path}, line {row.line}: {last + 1} cells, not {width}. "
                        "Put quotation marks around a text that holds "
                        f"{self.separator!r}, or give the extra column a name."
                    )
                text = self.separator.join(row.cells[text_at : last + 1])
                self.notes["with extra cells, joined to the text"].append(row.line)
            if len(text) > LONGEST_TEXT:
                raise too_long(self.path, row.line)
            yield row.line, text, "" if label_at is None else _cell(row, label_at)

    # The header

    def _find_top(self, head: list[Row]) -> int:
        """The row that is most like a header, or else the first that is no title."""
        sizes = [len(_filled(row)) for row in head]
        usual = Counter(reversed(sizes)).most_common(1)[0][0]
        first = next(i for i, size in enumerate(sizes) if size >= min(2, usual))
        first = next(
            (i for i in range(first, len(head))[:5] if sizes[i] >= usual), first
        )

        def claim(i: int) -> tuple[bool, ...]:
            cells = head[i].cells
            names = self._names_in(cells)
            alone = i == 0 and sizes[0] == len(self.choices) == 1
            return (
                names == 2,
                _header_words(cells) >= 2,
                names > 0 and sizes[i] > 1 and i <= first,
                names > 0 and alone,
                i == first,
            )

        return max(range(len(head))[:30], key=claim)

    def _sought(self, role: str) -> list[str]:
        choice = self.choices.get(role)
        return [fold(choice)] if isinstance(choice, str) else _USUAL[role]

    def _names_in(self, cells: list[str]) -> int:
        names = {_short(cell).strip('"') for cell in cells}
        return sum(not names.isdisjoint(self._sought(role)) for role in _USUAL)

    def _has_names(self) -> bool:
        """A name that recurs below itself, such as "review", is really a class."""
        return self._names_in(self._names) == 2 or any(
            (self._names_in([name]) or _header_words([name]))
            and (len(self._names) == 1 or name not in self._values(i))
            for i, name in enumerate(self._names)
        )

    def _looks_like_header(self) -> bool:
        """For a top row with no name that we know."""
        filled = _filled(self._top)
        if [self._names[i] for i in filled] == [str(n) for n in range(len(filled))]:
            return True  # as pandas numbers unnamed columns
        for i in filled:
            values = self._values(i)
            numbers = values and all(map(str.isdecimal, values))
            if numbers and not re.match(r"-?\d", self._names[i]):
                return True
        text = _short(_cell(self._top, self._columns["text"]))
        repeats = True
        if "label" in self._columns:
            classes = Counter(self._values(self._columns["label"]))
            if (
                not classes
                or _short(_cell(self._top, self._columns["label"])) in classes
            ):
                return False
            repeats = min(classes.values()) > 1
        # With a class of one elsewhere, this row's unique label proves nothing.
        header = repeats and bool(re.fullmatch(r"[a-z0-9_.-]{1,20}|\w{1,6}", text))
        header = header or bool(re.fullmatch(r"[a-z_]+[0-9]", text))
        if not (header and text.isascii() and "label" in self._columns):
            note = "taken for the header" if header else "kept, but perhaps a header"
            self.notes[note].append(self._top.line)
        return header

    def _repeats_top(self, row: Row) -> bool:
        same = len(row.cells) == len(self._names)
        return same and all(map(str.__eq__, map(_short, row.cells), self._names))

    # The columns

    def _choose_columns(self) -> dict[str, int]:
        found = {role: self._column(role) for role in _USUAL}
        # A column that was asked for in one role cannot be guessed for the other.
        for role, other in [("text", "label"), ("label", "text")]:
            if found[role] == found[other] and self.choices.get(role) is None:
                found[role] = None
        columns = {role: i for role, i in found.items() if i is not None}
        spare = [i for i in _filled(self._top) if i not in columns.values()]
        if len(spare) == 1 and "text" not in columns and self._has_words(spare[0]):
            columns["text"] = spare[0]
        elif len(spare) == 1 and list(columns) == ["text"]:
            if "label" in self.choices and self._could_be_labels(spare[0]):
                columns["label"] = spare[0]
        elif len(spare) == 2 and not columns:
            for label_at, text_at in (spare, spare[::-1]):
                if self._is_evident(label_at, text_at):
                    columns = {"text": text_at, "label": label_at}
        for role in self.choices:
            if role not in columns:
                raise self._ask(f"cannot tell which column holds the {role}")
        if columns["text"] == columns.get("label"):
            raise self._ask("the text and the label must be different columns")
        return columns

    def _column(self, role: str) -> int | None:
        choice = self.choices.get(role)
        if isinstance(choice, int):
            if not 0 <= choice < len(self._names):
                raise self._ask(f"there is no column {choice}")
            return choice
        if choice is None and not self._named:
            return None
        sought = self._sought(role)
        found = [i for i, name in enumerate(self._names) if name == sought[0]]
        found = found or [i for i, name in enumerate(self._names) if name in sought]
        if choice is not None and not found:
            raise self._ask(f"no column is called {choice!r}")
        if len(found) > 1 and role in self.choices:
            raise self._ask(f"several columns could hold the {role}")
        return found[0] if found else None

    def _regular(self) -> list[int]:
        """The columns with a name, or with a value in every row, as an index has."""
        return [
            i
            for i, name in enumerate(self._names)
            if name or all(_cell(row, i).strip() for row in self._below)
        ]

    def _values(self, column: int) -> list[str]:
        rows = (row for row in self._below if not self._repeats_top(row))
        return [value for row in rows if (value := _short(_cell(row, column)))]

    def _has_words(self, column: int) -> bool:
        return any(re.search(r"[^\W\d]", value) for value in self._values(column))

    def _could_be_labels(self, column: int) -> bool:
        values = self._values(column)
        return len(set(values)) < len(values) or len(values) <= 3

    def _is_evident(self, label_at: int, text_at: int) -> bool:
        """Labels repeat more than texts do or, failing that, are shorter."""
        labels, texts = (
            [self._names[i], *self._values(i)] for i in (label_at, text_at)
        )
        repeats = [len(values) - len(set(values)) for values in (labels, texts)]
        shorter = len("".join(labels)) < len("".join(texts))
        evident = repeats[0] > repeats[1] or (repeats[0] == repeats[1] and shorter)
        return evident and self._could_be_labels(label_at) and self._has_words(text_at)

    def _ask(self, problem: str) -> ValueError:
        cells = self._top.cells
        listed = ", ".join(f"{i} {cell[:30]!r}" for i, cell in enumerate(cells[:30]))
        return ValueError(
            f"{self.path}: {problem}. The columns are {listed}. Choose by name or "
            "number, with text= and label= (--text and --label on the command line)."
        )


def _short(cell: str) -> str:
    return fold(cell[:500])


def _header_words(cells: list[str]) -> int:
    return sum(bool(_HEADER_WORD.fullmatch(_short(cell))) for cell in cells)


def _filled(row: Row) -> list[int]:
    return [i for i, cell in enumerate(row.cells) if cell.strip()]


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""
