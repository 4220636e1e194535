"""Writing a sheet with columns added, in the format that the file's ending names."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

from xlsxwriter.utility import xl_col_to_name

from nbtext.corpus.notes import Notes
from nbtext.corpus.sheet import Entry, Sheet
from nbtext.corpus.writing import delimited, json_lines, workbook
from nbtext.corpus.writing.workbook_copy import Copy
from nbtext.support.errors import InputError
from nbtext.support.saving import replacing
from nbtext.support.wording import listing, say

Rows = Iterable[tuple[Entry, list[Any]]]  # each with the cells to add to it
_WORKBOOKS = (".xlsx", ".xlsm")
_TEXT_WRITERS: dict[str, Callable[..., None]] = {
    ".csv": delimited.write_csv,
    ".tsv": delimited.write_tsv,
    ".jsonl": json_lines.write,
}


def check_ending(path: Path) -> None:
    if path.suffix.lower() not in (*_WORKBOOKS, *_TEXT_WRITERS):
        endings = say(" or ").join([".xlsx", *_TEXT_WRITERS])
        raise InputError(
            "cannot write {path}: end it in {endings}.", path=path, endings=endings
        )


def write_table(
    path: Path, sheet: Sheet, added: list[str], rows: Rows, reordered: bool = False
) -> None:
    """Stream the rows out. The file appears only once it is complete."""
    notes, ending = Notes(path), path.suffix.lower()
    part = sheet.tab.part if ending in _WORKBOOKS and not reordered else None
    if ending == ".xlsm" and not part:
        raise InputError(
            "cannot write {path}: end it in {endings}.", path=path, endings=".xlsx"
        )
    with replacing(path) as file:
        if part:
            copy = Copy(sheet.path, part, notes)
            _add_columns(copy, sheet, added, rows, notes)
            copy.save(file, ending)
        elif ending == ".xlsx":
            _write_workbook(file, sheet, added, rows, notes)
        else:
            _write_visible(_TEXT_WRITERS[ending], file, sheet, added, rows, notes)
        if sheet.tab.uncomputed and not part:
            notes.remark(say("formulas with no stored values lost"))
    notes.warn()


def _add_columns(
    copy: Copy, sheet: Sheet, added: list[str], rows: Rows, notes: Notes
) -> None:
    columns = copy.free_columns(sheet.tab.width, len(added), sheet.header_line)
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
        if any(value != "" for value in entry.values):
            copy.put(entry.line, dict(zip(columns, cells, strict=True)))
    copy.widen(sheet, names)


def _write_workbook(
    file: BinaryIO, sheet: Sheet, added: list[str], rows: Rows, notes: Notes
) -> None:
    tab, top = sheet.tab, len(sheet.titles) + 1
    hidden = {line for line in tab.hidden_lines if line <= sheet.header_line}

    def values() -> Iterator[list[Any]]:
        for line, (entry, cells) in enumerate(rows, top + 1):
            if entry.line in tab.hidden_lines:
                hidden.add(line)
            yield [*entry.values, *cells]

    columns = {c for c in tab.hidden_columns if c < len(sheet.names)}
    names = sheet.names + added
    workbook.write(file, sheet.titles, names, values(), notes, hidden, columns)


def _write_visible(
    write: Callable[..., None],
    file: BinaryIO,
    sheet: Sheet,
    added: list[str],
    rows: Rows,
    notes: Notes,
) -> None:
    """A text file can hide nothing, so what was hidden is left out."""
    tab = sheet.tab
    titles = [
        tab.visible(title)
        for line, title in enumerate(sheet.titles, 1)
        if line not in tab.hidden_lines
    ]
    values = (
        tab.visible(entry.values) + cells
        for entry, cells in rows
        if entry.line not in tab.hidden_lines
    )
    write(file, titles, tab.visible(sheet.names) + added, values, notes)
    for line in sorted(tab.hidden_lines):
        if line <= tab.height:
            notes.add(say("hidden in the input, left out (.xlsx keeps them)"), line)
    if gone := [c for c in range(len(sheet.names)) if c in tab.hidden_columns]:
        notes.remark(
            say(
                "hidden columns left out (.xlsx keeps them): {columns}",
                columns=listing(map(xl_col_to_name, gone)),
            )
        )
