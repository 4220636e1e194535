"""A module for each format, and the choice among those that hold a table."""

from nbtext.corpus.files import File
from nbtext.corpus.formats import delimited, fasttext, json_records, plain, workbook
from nbtext.corpus.names import Choices, roles_named
from nbtext.corpus.rows import Table
from nbtext.support.errors import InputError, Option


def read_table(file: File, choices: Choices, remembered: str | None) -> Table:
    def is_header(cells: list[str]) -> int:
        """How many of these cells are column names that we seek."""
        hoped = choices | {"text": remembered} if remembered else choices
        return max(roles_named(cells, choices), roles_named(cells, hoped))

    if file.is_workbook():
        return workbook.read(file)
    if file.sheet is not None:
        raise InputError(
            "{path} is not a workbook, so it has no sheets. Leave out {option}.",
            path=file.path,
            option=Option("sheet"),
        )
    head = file.head()
    if not head:
        raise InputError("{path} is empty.", path=file.path)
    if json_records.fits(file, head):
        return json_records.read(file, head, is_header)
    if fasttext.fits(head):
        return fasttext.read(file)
    separator = delimited.find_separator(head, is_header)
    # Whoever wants labels, or a column by its number, expects several columns.
    numbered = isinstance(choices["text"], int)
    first_of_several = numbered and (choices["text"] or separator in head[0])
    several = "label" in choices or first_of_several
    if not several and plain.is_one_column(file, head, separator, is_header):
        return delimited.read_one_column(file)
    if choices == {"text": None} and plain.fits(file, head, separator, is_header):
        return plain.read(file)
    return delimited.read(file, head, separator)
