"""Writing a sheet with columns added, in the format that the file's ending names."""

from itertools import starmap
from pathlib import Path

from nbtext.corpus.notes import Notes
from nbtext.corpus.sheet import Sheet
from nbtext.corpus.writing import text, workbook
from nbtext.corpus.writing.cells import Renewal, Rows
from nbtext.corpus.writing.workbook_copy import Copy
from nbtext.support.errors import InputError
from nbtext.support.saving import replacing
from nbtext.support.wording import say

_ENDINGS = (".xlsx", ".csv", ".tsv", ".jsonl")


def check_ending(path: Path, endings: tuple[str, ...] = (*_ENDINGS, ".xlsm")) -> None:
    if path.suffix.lower() not in endings:
        listed = say(" or ").join(_ENDINGS)
        raise InputError(
            "cannot write {path}: end it in {endings}.", path=path, endings=listed
        )


def write_table(
    path: Path, sheet: Sheet, names: list[str], rows: Rows, reordered: bool = False
) -> None:
    """Stream the rows out. The file appears only once it is complete."""
    renewal, notes, ending = Renewal(sheet, names), Notes(path), path.suffix.lower()
    rows = starmap(renewal.applied, rows)
    part = None if reordered else sheet.worksheet.part
    with replacing(path) as file:
        if part and ending in (".xlsx", ".xlsm"):
            copy = Copy(sheet, part, notes)
            copy.add_columns(renewal, rows)
            copy.save(file, ending)
        else:
            check_ending(path, _ENDINGS)  # only a copy of a workbook has macros
            if ending == ".xlsx":
                workbook.write(file, sheet, renewal.new, rows, notes)
            else:
                text.write(file, ending, sheet, renewal.new, rows, notes)
            if sheet.worksheet.uncomputed:
                notes.remark(say("formulas with no stored values lost"))
    notes.warn()
