"""A text file's lines, and the rows that a format makes of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple, TextIO

from nbtext._plumbing.inputs import LONGEST_TEXT

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
# JSON can spend twelve characters on one, so a line may be longer than a text.
_LONGEST_LINE = 13 * LONGEST_TEXT


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[int]:
        return [i for i, cell in enumerate(self.cells) if cell.strip()]


class File(NamedTuple):
    """A text file, which is opened again for each pass over it."""

    path: Path
    encoding: str
    errors: str

    def lines(self) -> Iterator[str]:
        if self.path.exists() and not self.path.is_file():
            raise ValueError(f"{self.path} is not an ordinary file: save it as one.")
        with self.path.open("rb") as raw:
            is_workbook = raw.read(4) in _WORKBOOK_STARTS
        if is_workbook or self.path.suffix.lower() in _WORKBOOK_ENDINGS:
            raise ValueError(
                f"{self.path} is a workbook or an archive. Open it, and save the "
                "sheet as CSV UTF-8."
            )
        with (
            decoding(self.path, self.encoding),
            self.path.open(encoding=self.encoding, errors=self.errors) as stream,
        ):
            yield from lines(stream, self.path, _LONGEST_LINE)


@contextmanager
def decoding(name: Path | str, encoding: str) -> Iterator[None]:
    """Turn a failure to decode into advice."""
    try:
        yield
    except UnicodeError as error:
        raise ValueError(
            f"{name} is not text in the encoding {encoding}. Give its encoding: try "
            "gb18030 (Simplified Chinese), big5 (Traditional), cp1252 (Western "
            "European) or utf-16."
        ) from error
    except LookupError as error:
        raise ValueError(f"{error}. Try utf-8, gb18030, big5 or cp1252.") from error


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
