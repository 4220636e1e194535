"""A file, and its lines of text."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import TextIO

from nbtext.corpus.notes import Notes
from nbtext.support.errors import InputError, Option
from nbtext.support.inputs import LONGEST_TEXT
from nbtext.support.wording import say

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers")
# JSON can spend twelve characters on one, so a line may be longer than a text.
_LONGEST_LINE = 13 * LONGEST_TEXT
_KEPT_LINES = 2000


@dataclass
class File:
    """A file. Its first lines are kept, and the rest are read again at each pass."""

    path: Path
    encoding: str = "utf-8-sig"
    errors: str = "strict"
    sheet: str | None = None
    notes: Notes = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        self.notes = Notes(self.path)
        self._noted = 0  # the last line with a note, which a later pass must not repeat

    def is_workbook(self) -> bool:
        if self.path.exists() and not self.path.is_file():
            raise InputError(
                "{path} is not an ordinary file: save it as one.", path=self.path
            )
        with self.path.open("rb") as raw:
            start = raw.read(4)
        return start in _WORKBOOK_STARTS or self.path.suffix.lower() in WORKBOOK_ENDINGS

    def head(self) -> list[str]:
        """The first lines that are not blank."""
        return list(islice(filter(str.strip, self.lines()), 200))

    def lines(self) -> Iterator[str]:
        """Each line, with the line break that the file gives it."""
        yield from self._kept
        if len(self._kept) == _KEPT_LINES:
            yield from islice(self._read(), _KEPT_LINES, None)

    @cached_property
    def _kept(self) -> list[str]:
        return list(islice(self._read(), _KEPT_LINES))

    def _read(self) -> Iterator[str]:
        with (
            decoding(self.path, self.encoding),
            self.path.open(encoding=self.encoding, errors=self.errors, newline="") as f,
        ):
            for number, line in enumerate(lines(f, self.path, _LONGEST_LINE), 1):
                damaged = self.errors == "replace" and "\ufffd" in line
                if damaged and number > self._noted:
                    note = say("with bytes that did not decode, replaced")
                    self.notes.add(note, number)
                    self._noted = number
                yield line


@contextmanager
def decoding(name: Path | str, encoding: str) -> Iterator[None]:
    """Turn a failure to decode, or an unknown encoding, into advice."""
    try:
        yield
    except (UnicodeError, LookupError) as error:
        raise InputError(
            "{name} is not text in the encoding {encoding}. Give {option} by the "
            "text's language: cp1252 (English and Western European), gb18030 "
            "(Simplified Chinese), cp950 (Traditional Chinese), shift_jis "
            '(Japanese), utf-16 ("Unicode text") or utf-8 ("CSV UTF-8"). If only a '
            "few bytes are damaged, {errors} goes past them.",
            name=name,
            encoding=encoding.removesuffix("-sig"),
            option=Option("encoding"),
            errors=Option("errors", "replace"),
        ) from error


def lines(stream: TextIO, name: Path | str, limit: int) -> Iterator[str]:
    """Each line, without reading far into one that is too long."""
    for number, line in enumerate(iter(partial(stream.readline, limit + 2), ""), 1):
        if len(line.rstrip("\r\n")) > limit:
            raise too_long(name, number)
        yield line.removeprefix("\ufeff")  # joined files have a mark at each join


def too_long(name: Path | str, line: int) -> ValueError:
    return InputError(
        "{name}, line {line}: a text may have up to {longest_text:,} characters. "
        "Split it, or look for a quotation mark that is never closed.",
        name=name,
        line=line,
        longest_text=LONGEST_TEXT,
    )
