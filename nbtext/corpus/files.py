"""A file, and its lines of text."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TextIO

from nbtext._plumbing.inputs import LONGEST_TEXT
from nbtext.corpus.notes import Notes
from nbtext.corpus.options import option

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers")
# JSON can spend twelve characters on one, so a line may be longer than a text.
_LONGEST_LINE = 13 * LONGEST_TEXT
_ENCODINGS = (
    "cp1252 (English and Western European), gb18030 (Simplified Chinese), cp950 "
    '(Traditional Chinese), shift_jis (Japanese) or utf-16 ("Unicode text")'
)
# Python decodes many lines at once. A mark in place of a bad byte shows its line.
_BAD_BYTE = "\udfff"
codecs.register_error("nbtext.mark", lambda e: (_BAD_BYTE, e.end))


@dataclass
class File:
    """A file, which is opened again for each pass over it."""

    path: Path
    encoding: str = "utf-8-sig"
    errors: str = "strict"
    sheet: str | None = None
    notes: Notes = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        self.notes = Notes(self.path)

    def is_workbook(self) -> bool:
        if self.path.exists() and not self.path.is_file():
            raise ValueError(f"{self.path} is not an ordinary file: save it as one.")
        with self.path.open("rb") as raw:
            start = raw.read(4)
        return start in _WORKBOOK_STARTS or self.path.suffix.lower() in WORKBOOK_ENDINGS

    def head(self) -> list[str]:
        """The first lines that are not blank."""
        head = list(islice((line for line in self.lines() if line.strip()), 200))
        if head and "\0" in head[0]:
            raise ValueError(
                f"{self.path} is not text, or needs utf-16 as its {option('encoding')}."
            )
        return head

    def lines(self) -> Iterator[str]:
        if self.is_workbook():
            raise ValueError(
                f"{self.path} is a workbook or an archive, not plain text."
            )
        errors = "nbtext.mark" if self.errors in ("strict", "replace") else self.errors
        with (
            decoding(self.path, self.encoding),
            self.path.open(encoding=self.encoding, errors=errors) as stream,
        ):
            for number, line in enumerate(lines(stream, self.path, _LONGEST_LINE), 1):
                if _BAD_BYTE in line:
                    if self.errors == "strict":
                        raise _undecoded(f"{self.path}, line {number}", self.encoding)
                    self.notes.add("with bytes that did not decode, replaced", number)
                    line = line.replace(_BAD_BYTE, "\ufffd")
                yield line


@contextmanager
def decoding(name: Path | str, encoding: str) -> Iterator[None]:
    """Turn a failure to decode into advice."""
    try:
        yield
    except UnicodeError as error:
        raise _undecoded(name, encoding) from error
    except LookupError as error:
        raise ValueError(
            f"{error}. For {option('encoding')}, try utf-8, {_ENCODINGS}."
        ) from error


def _undecoded(place: Path | str, encoding: str) -> ValueError:
    return ValueError(
        f"{place} is not text in the encoding {encoding.removesuffix('-sig')}. Give "
        f"{option('encoding')} by the text's language: {_ENCODINGS}. If only a few "
        f"bytes are damaged, {option('errors', 'replace')} goes past them."
    )


def lines(stream: TextIO, name: Path | str, limit: int) -> Iterator[str]:
    """Each line, without reading far into one that is too long."""
    for number, line in enumerate(iter(partial(stream.readline, limit + 2), ""), 1):
        if len(line.rstrip("\n")) > limit:
            raise too_long(name, number)
        yield line.removeprefix("\ufeff")  # joined files have a mark at each join


def too_long(name: Path | str, line: int) -> ValueError:
    return ValueError(
        f"{name}, line {line}: a text may have up to {LONGEST_TEXT:,} characters. "
        "Split it, or look for a quotation mark that is never closed."
    )
