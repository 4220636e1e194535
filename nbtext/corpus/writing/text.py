"""CSV and TSV that a spreadsheet opens properly and runs nothing from, and JSON."""

import csv
import io
import json
import re
from collections.abc import Iterable
from typing import Any, BinaryIO

from nbtext.corpus.notes import Notes
from nbtext.corpus.rows import Formatted
from nbtext.corpus.writing.cells import as_text, new_names
from nbtext.support.wording import say

# A spreadsheet takes these for the start of a formula, even inside quotation marks.
# A signed number, or signs with nothing after them, can do no harm.
_FORMULA = re.compile(r"(?=\s*[-+=@＝＋－＠])(?![-+]?[0-9.,]*(?:[eE][-+]?[0-9]+)?%?\Z)")
# JSON allows these in a string, but some programs end a line at them.
_LINE_ENDS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def write_delimited(
    file: BinaryIO, rows: Iterable[list[Any]], separator: str, notes: Notes
) -> None:
    # Without the byte order mark, Excel reads Chinese in the system's old encoding.
    stream = io.TextIOWrapper(file, "utf-8-sig", "backslashreplace", newline="")
    writer = csv.writer(stream, delimiter=separator)
    note = say("with ' put before a text that would be read as a formula")
    for line, row in enumerate(rows, 1):
        cells = [v if type(v) in (str, float) else as_text(v) for v in row]
        for c in [c for c, v in enumerate(cells) if type(v) is not float]:
            if _FORMULA.match(cells[c]):
                cells[c] = f"'{cells[c]}"
                notes.add(note, line)
        writer.writerow(cells)
    stream.detach()


def write_json(file: BinaryIO, names: list[str], rows: Iterable[list[Any]]) -> None:
    keys = new_names(names, [])
    for row in rows:
        record = dict(zip(keys, map(_plain, row), strict=True))
        line = json.dumps(record, ensure_ascii=False, default=str).translate(_LINE_ENDS)
        file.write(f"{line}\n".encode(errors="backslashreplace"))


def _plain(value: Any) -> Any:
    """To a program, 25% is a number and 000123 is not."""
    return value.number if isinstance(value, Formatted) and "%" in value else value
