"""CSV and TSV that a spreadsheet opens properly and runs nothing from, and JSON."""

import csv
import io
import re
from collections.abc import Iterable
from itertools import chain
from typing import Any, BinaryIO

from xlsxwriter.utility import xl_col_to_name

from nbtext.corpus.notes import Notes
from nbtext.corpus.rows import Formatted
from nbtext.corpus.sheet import Sheet
from nbtext.corpus.writing.cells import Rows, as_text, new_names
from nbtext.support.terminal import printable_json
from nbtext.support.wording import listing, say

# A spreadsheet takes these for the start of a formula, even inside quotation marks.
# A signed number, or signs with nothing after them, can do no harm.
_FORMULA = re.compile(r"(?=\s*[-+=@＝＋－＠])(?![-+]?[0-9.,]*(?:[eE][-+]?[0-9]+)?%?\Z)")


def write(
    file: BinaryIO, ending: str, sheet: Sheet, new: list[str], rows: Rows, notes: Notes
) -> None:
    """A text file can hide nothing, so what was hidden is left out."""
    hidden, names = sheet.worksheet.hidden_lines, sheet.visible(sheet.names) + new
    values = (
        sheet.visible(e.values) + cells for e, cells in rows if e.line not in hidden
    )
    if ending == ".jsonl":  # which has no place for titles
        _write_json(file, names, values)
    else:
        titles = [
            sheet.visible(t) for n, t in enumerate(sheet.titles, 1) if n not in hidden
        ]
        separator = "," if ending == ".csv" else "\t"
        _write_delimited(file, chain(titles, [names], values), separator, notes)
    for line in sorted(hidden):
        if line <= sheet.worksheet.height:
            notes.add(say("hidden in the input, left out (.xlsx keeps them)"), line)
    if gone := sorted(sheet.worksheet.hidden_columns & set(range(len(sheet.names)))):
        listed = listing(map(xl_col_to_name, gone))
        notes.remark(
            say("hidden columns left out (.xlsx keeps them): {columns}", columns=listed)
        )


def _write_delimited(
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


def _write_json(file: BinaryIO, names: list[str], rows: Iterable[list[Any]]) -> None:
    keys = new_names(names, [])
    for row in rows:
        # To a program, 25% is a number and 000123 is not.
        plain = [v.number if isinstance(v, Formatted) and "%" in v else v for v in row]
        record = dict(zip(keys, plain, strict=True))
        file.write(f"{printable_json(record)}\n".encode())
