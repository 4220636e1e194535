"""An Excel workbook, in which a text is always a text."""

import datetime
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from itertools import chain
from tempfile import TemporaryDirectory, gettempdir
from traceback import clear_frames
from typing import Any, BinaryIO

import xlsxwriter

from nbtext.corpus.notes import Notes
from nbtext.corpus.rows import Formatted
from nbtext.corpus.sheet import Sheet
from nbtext.corpus.writing.cells import Rows, as_text
from nbtext.support.errors import InputError
from nbtext.support.wording import say

_MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL = 1_048_576, 16_384, 32_767  # Excel's limits
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_TIMES = {
    datetime.datetime: "yyyy-mm-dd hh:mm:ss",
    datetime.date: "yyyy-mm-dd",
    datetime.time: "hh:mm:ss",
    datetime.timedelta: "[h]:mm:ss",
}


def write(
    file: BinaryIO, sheet: Sheet, added: list[str], rows: Rows, notes: Notes
) -> None:
    """The sheet's values in a new workbook, where what was hidden stays hidden."""
    top = [*enumerate(sheet.titles, 1), (sheet.header_line, sheet.names + added)]
    below = ((entry.line, entry.values + cells) for entry, cells in rows)
    with _new_book(file) as book:
        new, bold = book.add_worksheet(), book.add_format({"bold": True})
        style = cache(lambda code: book.add_format({"num_format": code}))
        new.freeze_panes(len(top), 0)
        new.set_row(len(top) - 1, cell_format=bold)
        widths = [10] * len(sheet.names + added)
        for r, (line, row) in enumerate(chain(top, below)):
            check_size(r + 1, len(row))
            if line in sheet.worksheet.hidden_lines:
                new.set_row(r, options={"hidden": True})
                new.write_blank(r, 0, None, bold)  # or an empty row is not written
            for c, value in enumerate(row):
                if type(value) in _TIMES:
                    new.write_datetime(r, c, value, style(_TIMES[type(value)]))
                elif isinstance(value, Formatted):
                    new.write_number(r, c, value.number, style(value.code))
                elif is_number(value):
                    new.write(r, c, value)
                elif text := fitted(as_text(value), notes, r + 1):
                    _write_text(new, r, c, text)
                if len(sheet.titles) <= r < 100:
                    widths[c] = max(widths[c], len(as_text(value).encode()) + 2)
        for c, width in enumerate(widths):
            hidden = c in sheet.worksheet.hidden_columns and c < len(sheet.names)
            new.set_column(c, c, min(width, 60), None, {"hidden": hidden})


@contextmanager
def _new_book(file: BinaryIO) -> Iterator[Any]:
    """XlsxWriter's workbook, but one that a full disk stops with a plain OSError."""
    packed = BytesIO()
    with TemporaryDirectory() as scratch:  # which a failure would otherwise leave full
        book = xlsxwriter.Workbook(packed, {"constant_memory": True, "tmpdir": scratch})
        try:
            yield book
            book.close()
        except (OSError, xlsxwriter.exceptions.FileCreateError) as error:
            cause = error if isinstance(error, OSError) else error.args[0]
            clear_frames(cause.__traceback__)  # closes its archive while that can be
            cause.filename = cause.filename or gettempdir()
            raise cause from None
    file.write(packed.getvalue())


def check_size(rows: int, columns: int) -> None:
    if rows > _MOST_ROWS or columns > _MOST_COLUMNS:
        raise InputError(
            "A workbook holds 1,048,576 rows and 16,384 columns, and this table is "
            "larger: write .csv instead."
        )


def is_number(value: Any) -> bool:
    """Excel keeps 15 digits, so a longer id is written as text."""
    if isinstance(value, float):
        return math.isfinite(value)
    return isinstance(value, int) and abs(value) < 10**15


def fitted(text: str, notes: Notes, line: int) -> str:
    text, changes = _CONTROL.subn(lambda match: ascii(match[0])[1:-1], text)
    if changes:
        notes.add(say("with control characters, spelled out"), line)
    units = text.encode("utf-16-le")  # Excel counts an emoji as two characters
    if len(units) <= 2 * _LONGEST_CELL:
        return text
    notes.add(say("with a text cut to 32,767 characters (.csv keeps all)"), line)
    return units[: 2 * _LONGEST_CELL].decode("utf-16-le", "ignore")


def _write_text(sheet: Any, row: int, column: int, text: str) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own markup, and not escape it.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:])
    else:
        sheet.write_string(row, column, text)
