"""CSV and TSV that a spreadsheet opens properly, and runs nothing from."""

import codecs
import csv
import re
from collections.abc import Iterable
from functools import partial
from itertools import chain
from typing import Any, BinaryIO

from nbtext.corpus.notes import Notes
from nbtext.corpus.writing.cells import as_text
from nbtext.support.wording import say

# A spreadsheet takes these for the start of a formula, even inside quotation marks.
# A signed number, or signs with nothing after them, can do no harm.
_FORMULA = re.compile(r"(?![-+]?[0-9.,]*(?:[eE][-+]?[0-9]+)?%?\Z)\s*[-+=@＝＋－＠]")


def _write(
    separator: str,
    file: BinaryIO,
    titles: list[list[Any]],
    names: list[str],
    rows: Iterable[list[Any]],
    notes: Notes,
) -> None:
    # Without the byte order mark, Excel reads Chinese in the system's old encoding.
    stream = codecs.getwriter("utf-8-sig")(file, "backslashreplace")
    writer = csv.writer(stream, delimiter=separator)
    for line, row in enumerate(chain(titles, [names], rows), 1):
        cells = [as_text(value) for value in row]
        safe = [f"'{cell}" if _FORMULA.match(cell) else cell for cell in cells]
        if safe != cells:
            notes.add(
                say("with ' put before a text that would be read as a formula"), line
            )
        writer.writerow(safe)


write_csv, write_tsv = partial(_write, ","), partial(_write, "\t")
