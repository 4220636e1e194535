"""A module for each format, and the choice among those that hold a table."""

from itertools import islice

from nbtext.corpus.files import File
from nbtext.corpus.formats import delimited, fasttext, json_records, plain, workbook
from nbtext.corpus.names import Wanted
from nbtext.corpus.rows import Grid
from nbtext.support.errors import InputError, Option


def read_grid(file: File, wanted: Wanted) -> Grid:
    if file.is_workbook():
        return workbook.read(file)
    if file.sheet is not None:
        raise InputError(
            "{path} is not a workbook, so it has no sheets. Leave out {option}.",
            path=file.path,
            option=Option("sheet"),
        )
    head = list(islice(filter(str.strip, file.lines()), 200))
    if not head:
        return plain.read(file)
    if json_records.fits(file, head):
        return json_records.read(file, head, wanted)
    if fasttext.fits(head):
        return fasttext.read(file)
    head = [line[:10_000] for line in head]
    separator = delimited.find_separator(head, wanted)
    unsplit = plain.read_if_unsplit(file, head, separator, wanted)
    return unsplit or delimited.read(file, head, separator)
