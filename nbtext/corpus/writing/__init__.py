"""Writing a sheet with columns added, in the format that the file's ending names."""

from itertools import chain, starmap
from pathlib import Path
from typing import BinaryIO

from xlsxwriter.utility import xl_col_to_name

from nbtext.corpus.notes import Notes
from nbtext.corpus.sheet import Sheet
from nbtext.corpus.writing import text, workbook
from nbtext.corpus.writing.cells import Renewal, Rows
from nbtext.corpus.writing.workbook_copy import Copy
from nbtext.support.errors import InputError
from nbtext.support.saving import replacing
from nbtext.support.wording import listing, say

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
    renewal = Renewal(sheet, names)
    added, rows = renewal.new, starmap(renewal.applied, rows)
    notes, ending = Notes(path), path.suffix.lower()
    part = (
        None if reordered or ending not in (".xlsx", ".xlsm") else sheet.worksheet.part
    )
    if not part:  # only a copy of a workbook has macros
        check_ending(path, _ENDINGS)
    with replacing(path) as file:
        if part:
            copy = Copy(sheet.path, part, notes)
            _add_columns(copy, sheet, renewal, rows, notes)
            copy.save(file, ending)
        elif ending == ".xlsx":
            workbook.write(file, sheet, added, rows, notes)
        else:
            _write_visible(file, ending, sheet, added, rows, notes)
        if sheet.worksheet.uncomputed and not part:
            notes.remark(say("formulas with no stored values lost"))
    notes.warn()


def _add_columns(
    copy: Copy, sheet: Sheet, renewal: Renewal, rows: Rows, notes: Notes
) -> None:
    added = renewal.new
    columns = copy.free_columns(sheet.worksheet.width, len(added), sheet.header_line)
    names = dict(zip(columns, added, strict=True))
    if sheet.header_line:
        copy.put(sheet.header_line, names, like=sheet.text_column)
    else:  # a new row would move the cells that formulas and charts refer to
        notes.remark(
            say(
                "no header, so the columns from {column} on are unnamed: {names}",
                column=xl_col_to_name(columns[0]),
                names=listing(added),
            )
        )
    for entry, cells in rows:
        if renewal.columns or any(value != "" for value in entry.values):
            renewed = {c: entry.values[c] for c in renewal.columns}
            copy.put(entry.line, renewed | dict(zip(columns, cells, strict=True)))
    if names:
        copy.widen(sheet, names)


def _write_visible(
    file: BinaryIO,
    ending: str,
    sheet: Sheet,
    added: list[str],
    rows: Rows,
    notes: Notes,
) -> None:
    """A text file can hide nothing, so what was hidden is left out."""
    hidden, names = sheet.worksheet.hidden_lines, sheet.visible(sheet.names) + added
    values = (
        sheet.visible(e.values) + cells for e, cells in rows if e.line not in hidden
    )
    if ending == ".jsonl":  # which has no place for titles
        text.write_json(file, names, values)
    else:
        titles = [
            sheet.visible(t) for n, t in enumerate(sheet.titles, 1) if n not in hidden
        ]
        separator = "," if ending == ".csv" else "\t"
        text.write_delimited(file, chain(titles, [names], values), separator, notes)
    for line in sorted(hidden):
        if line <= sheet.worksheet.height:
            notes.add(say("hidden in the input, left out (.xlsx keeps them)"), line)
    if gone := sorted(sheet.worksheet.hidden_columns & set(range(len(sheet.names)))):
        listed = listing(map(xl_col_to_name, gone))
        notes.remark(
            say("hidden columns left out (.xlsx keeps them): {columns}", columns=listed)
        )
