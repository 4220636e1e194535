"""JSON Lines: an object for each row. It has no place for titles."""

import json
from collections.abc import Iterable
from typing import Any, BinaryIO

from nbtext.corpus.notes import Notes
from nbtext.corpus.rows import Formatted
from nbtext.corpus.writing.cells import new_names

# JSON allows these in a string, but some programs end a line at them.
_LINE_ENDS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def write(
    file: BinaryIO,
    titles: list[list[Any]],
    names: list[str],
    rows: Iterable[list[Any]],
    notes: Notes,
) -> None:
    keys = new_names(names, [])
    for row in rows:
        record = dict(zip(keys, map(_plain, row), strict=True))
        line = json.dumps(record, ensure_ascii=False, default=str).translate(_LINE_ENDS)
        file.write(f"{line}\n".encode(errors="backslashreplace"))


def _plain(value: Any) -> Any:
    """To a program, 25% is a number and 000123 is not."""
    return value.number if isinstance(value, Formatted) and "%" in value else value
