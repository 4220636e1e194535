"""A sheet of an Excel or OpenDocument workbook."""

from collections.abc import Collection, Iterator
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum
from xlsxwriter.utility import xl_rowcol_to_cell

from nbtext.corpus.files import File
from nbtext.corpus.formats import workbook_scan
from nbtext.corpus.names import as_name, is_known
from nbtext.corpus.rows import Formatted, Grid, Row, Worksheet
from nbtext.support.errors import InputError, Option
from nbtext.support.wording import listing, say, shorten


def read(file: File) -> Grid:
    try:
        worksheets = workbook_scan.scan(file.path)
        sheets, names = _sheets(file, worksheets) if worksheets else ({}, [])
    except (KeyboardInterrupt, SystemExit, MemoryError):
        raise
    except BaseException as error:  # a panic in the library is not an Exception
        raise InputError(
            "{path} is damaged, has a password, or is not an .xlsx, .xls or .ods "
            "workbook. Open it, and save it without a password as .xlsx or CSV "
            "UTF-8. A website's Excel export is often text: try renaming it to "
            "end in .tsv or .csv.",
            path=file.path,
        ) from error
    if worksheets is None:
        raise InputError(
            "{path} is too large: a workbook may unpack to {megabytes} MB and "
            "span {most_cells:,} cells. Delete any stray cell far from the rest, "
            "or save the sheet as CSV UTF-8.",
            path=file.path,
            megabytes=workbook_scan.MOST_BYTES // 10**6,
            most_cells=workbook_scan.MOST_CELLS,
        )
    if len(sheets) != 1:
        problem = say("no sheet is called {sheet!r}", sheet=file.sheet)
        if sheets:
            problem = say("several sheets are filled")
        elif file.sheet is None:
            problem = say("every visible sheet is empty")
        listed = listing(repr(shorten(name)) for name in list(sheets or names)[:30])
        raise InputError(
            "{path}: {problem}. Choose one of {listed} with {option}.",
            path=file.path,
            problem=problem,
            listed=listed,
            option=Option("sheet"),
        )
    [(name, grid)] = sheets.items()
    worksheet = worksheets[name]
    _restore(grid, worksheet)

    def rows() -> Iterator[Row]:
        for number, row in enumerate(grid, 1):
            values = [int(v) if type(v) is float and v.is_integer() else v for v in row]
            cells = [str(v).upper() if type(v) is bool else str(v) for v in values]
            for c, value in enumerate(values if worksheet.formats else []):
                if type(value) in (int, float) and (number, c) in worksheet.formats:
                    values[c] = _formatted(value, worksheet.formats[number, c])
            yield Row(number, cells, values)

    return Grid(rows, worksheet=worksheet)


def check_formulas(
    path: Path, worksheet: Worksheet, top: int, columns: Collection[int]
) -> None:
    if found := [(r, c) for r, c in worksheet.uncomputed if r > top and c in columns]:
        line, column = min(found)
        raise InputError(
            "{path}: the column of cell {cell} holds formulas with no stored "
            "values. Open the file in a spreadsheet, and save it.",
            path=path,
            cell=xl_rowcol_to_cell(line - 1, column),
        )


def _restore(grid: list[list[Any]], worksheet: Worksheet) -> None:
    """Mend dates before 1900, and give a merged cell's value to each row it spans."""
    for (line, c), days in worksheet.negatives.items():
        if isinstance(grid[line - 1][c], time) and -693_593 < days <= -1:  # the year 1
            day = datetime(1899, 12, 30) + timedelta(days)
            text = str(day).removesuffix(" 00:00:00")
            grid[line - 1][c] = _formatted(days, "yyyy-mm-dd", text)
    filled = [any(value != "" for value in row) for row in grid]
    for first, last, c in worksheet.merges:
        if first > len(grid) or c >= len(grid[0]):
            continue
        value = grid[first - 1][c]
        if last - first == 1 and is_known(as_name(str(value))):  # a header of two rows
            continue
        for r in range(first, min(last, len(grid))):
            if filled[r]:
                grid[r][c] = value


def _formatted(number: float, code: str, text: str = "") -> Any:
    if code.endswith("%"):
        text = f"{100 * number:.15g}%"
    elif isinstance(number, int):
        text = f"{number:0{len(code)}}"
    if not text:
        return number
    value = Formatted(text)
    value.number, value.code = number, code
    return value


def _sheets(
    file: File, worksheets: dict[str, Worksheet]
) -> tuple[dict[str, list[list[Any]]], list[str]]:
    """The cells of each sheet that may be meant, and the names of all."""
    with file.path.open("rb") as stream:  # so that the content tells the format
        book = CalamineWorkbook.from_filelike(stream)
    sheets = [s for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
    names = [s.name for s in sheets]
    if file.sheet is None:
        meant = [s.name for s in sheets if s.visible == SheetVisibleEnum.Visible]
    else:
        sought = str(file.sheet).strip().casefold()
        meant = [name for name in names if name == file.sheet]
        meant = meant or [name for name in names if name.strip().casefold() == sought]
    grids = {}
    for name in meant:
        sheet = book.get_sheet_by_name(name)
        grid = sheet.to_python(skip_empty_area=False)
        if file.sheet or any(str(value).strip() for row in grid for value in row):
            grids[name] = grid
        for (top, left), (bottom, _) in sheet.merged_cell_ranges or []:
            worksheets[name].merges.append((top + 1, bottom + 1, left))
    return grids, names
