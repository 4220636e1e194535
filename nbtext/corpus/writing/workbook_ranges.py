"""Widening a filter or table, so that sorting with it moves the new columns too."""

import re
from typing import Any

from xlsxwriter.utility import xl_col_to_name

from nbtext.corpus.formats.workbook_scan import column_of


def bounds(element: Any) -> tuple[int, int, int, int]:
    """The left and right column of its range, and the top and bottom line."""
    corners = element.get("ref").replace("$", "").split(":")
    lines = [int(n) for n in re.findall(r"\d+", element.get("ref"))] or [1, 2**20]
    return column_of(corners[0]), column_of(corners[-1]), lines[0], lines[-1]


def widen(element: Any, right: int) -> None:
    """Conditions count their columns from the left, so they hold as they are."""
    for inner in element.iter(element.tag, "{*}autoFilter", "{*}sortState"):
        left, _, top, bottom = bounds(inner)
        inner.set("ref", f"{xl_col_to_name(left)}{top}:{xl_col_to_name(right)}{bottom}")


def widen_name(book: Any, link: str, right: int) -> None:
    """A sheet's filter has its range once more, under a hidden name."""
    links = [sheet.xpath("@*[local-name()='id']") for sheet in book.find("{*}sheets")]
    for name in book.iterfind(f".//*[@localSheetId='{links.index([link])}']"):
        if name.get("name").endswith("_FilterDatabase"):
            name.text = re.sub(
                r"(![$\w]+?(\$?\d*))(:[$\w]+?(\$?\d*))?$",
                lambda m: f"{m[1]}:${xl_col_to_name(right)}{m[4] or m[2]}",
                name.text or "",
            )


def add_column(table: Any, name: str) -> str:
    """Give the name that it got, which its header cell must hold exactly."""
    columns = table.find("{*}tableColumns")
    taken = {column.get("name").casefold() for column in columns}
    name = " ".join(name.split())[:120]  # Excel allows 255, and an emoji is two
    while name.casefold() in taken:
        name += "_"
    number = max(int(column.get("id")) for column in columns) + 1
    given = {"id": str(number), "name": escaped(name)}
    columns.append(table.makeelement(columns[0].tag, given))
    columns.set("count", str(len(columns)))
    return name


def escaped(text: str) -> str:
    """Excel would read _x0041_ as the letter A."""
    return re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)
