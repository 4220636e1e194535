"""A file, and its lines of text."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from io import BytesIO, TextIOWrapper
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
_KEPT_BYTES = 2**18


@dataclass
class File:
    """A small file is opened once, and a large one again for each pass."""

    path: Path
    encoding: str = "utf-8-sig"
    errors: str = "strict"
    sheet: str | None = None

    def __post_init__(self) -> None:
        self.notes = Notes(self.path)

    @cached_property
    def _start(self) -> bytes:
        if self.path.exists() and not self.path.is_file():
            raise InputError(
                "{path} is not an ordinary file: save it as one.", path=self.path
            )
        with self.path.open("rb") as raw:
            return raw.read(_KEPT_BYTES)

    def is_workbook(self) -> bool:
        ending = self.path.suffix.lower()
        return self._start.startswith(_WORKBOOK_STARTS) or ending in WORKBOOK_ENDINGS

    def lines(self) -> Iterator[str]:
        """Each line, with the line break that the file gives it."""
        is_small = len(self._start) < _KEPT_BYTES
        raw = BytesIO(self._start) if is_small else self.path.open("rb")
        with raw, decoding(self.path, self.encoding):
            stream = TextIOWrapper(raw, self.encoding, self.errors, newline="")
            yield from lines(stream, self.path, _LONGEST_LINE)

    def note_damage(self, cells: list[str], place: int | str) -> None:
        if self.errors == "replace" and "\ufffd" in "".join(cells):
            self.notes.add(say("with bytes that did not decode, replaced"), place)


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
        if len(line) > limit and len(line.rstrip("\r\n")) > limit:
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
