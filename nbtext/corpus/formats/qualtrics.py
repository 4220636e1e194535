"""Qualtrics' exports, which have one or two more header rows below the names."""

import re

from nbtext.corpus.names import as_name
from nbtext.corpus.rows import Row

_IMPORT_ID = re.compile(r"""\{\s*["']+ImportId["']""")
_STAMPS = ("startdate", "enddate", "recordeddate", "responseid")


def extra_headers(header: Row, below: list[Row]) -> list[Row]:
    """The row of questions, and that of import ids, which a workbook lacks."""
    for count, row in enumerate(below[:2], 1):
        if any(map(_IMPORT_ID.match, row.cells)):
            return below[:count]
    for i, name in enumerate(map(as_name, header.cells)):
        if name in _STAMPS and below:
            first, *rest = (as_name(row.cell(i)) for row in below[:2])
            # In another language, it is the one row that has no id such as R_1a2b.
            no_id = first and rest and rest[0][:2] == "r_" != first[:2]
            if first.replace(" ", "") == name or no_id:
                return below[:1]
    return []
