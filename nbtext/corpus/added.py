"""The columns that nbtext adds to a sheet, which hold no texts or labels of its own."""

import re
from statistics import mean

from nbtext.corpus.names import Choice, as_name, fold
from nbtext.corpus.rows import Row

ANSWERS = ["predicted", "probability", "because"]
REVIEW = ["review", "task", "line", "final"]

# A name that the sheet already had is written with a number after it.
_ADDED = re.compile(
    r"(predicted|probability|because|review|task|line|p(?=\())"
    r"(\(.*\))?([ _.]\(?\d+\)?)?"
)
# This was put before a text that a spreadsheet would take for a formula.
_GUARD = re.compile(r"^'(?=\s*[-+=@＝＋－＠])")


def added_columns(
    head: list[Row], choices: dict[str, Choice]
) -> tuple[int | None, set[int]]:
    """The header's place in `head` and the added columns, if nbtext wrote the sheet."""
    chosen = {fold(c) if isinstance(c, str) else c for c in choices.values()}
    for at, row in enumerate(head[:30]):
        names = [as_name(cell) for cell in row.cells]
        kinds = {i: m[1] for i, n in enumerate(names) if (m := _ADDED.fullmatch(n))}
        # "review" and "line" often name texts, but ours hold only numbers.
        for i in [i for i in kinds if kinds[i] in ("review", "line")]:
            if any(re.search(r"[^\W\d]", r.cell(i)) for r in head[at + 1 :]):
                del kinds[i]
        found = set(kinds.values())
        if {"predicted", "probability"} <= found or {"review", "task"} <= found:
            tasks = [i for i in kinds if kinds[i] == "task"]
            own = tasks[:-1] if "review" in found else tasks
            return at, {i for i in kinds if i not in own and not {i, names[i]} & chosen}
    return None, set()


def renewable(top: Row, below: list[Row]) -> dict[str, int]:
    """The columns that are surely ours, under the names that they had before numbering.

    A user's column may share a name, so ours must stand together, in our order.
    """
    names = [re.sub(r" \d+$", "", str(name)) for name in top.values]
    starts = [i for i in range(len(names)) if names[i : i + 3] == ANSWERS]
    if not starts:
        return {}
    start = starts[-1]
    found = {name: start + i for i, name in enumerate(ANSWERS)}
    for i in range(start + 3, len(names)):
        if re.fullmatch(r"P\(.*\)", names[i], re.DOTALL):
            found.setdefault(names[i], i)
        elif names[i : i + 3] == REVIEW[:3]:
            run = REVIEW if names[i : i + 4] == REVIEW else REVIEW[:3]
            found |= {name: i + k for k, name in enumerate(run)}
    # With many classes there are only three columns. Ours quote their rows' texts.
    quotes = (
        row.cell(start + 2).lstrip("'").split(", ")[0][:20]
        in "".join(row.cells[:start])
        for row in below
        if not row.cell(start + 2).startswith(("(", "（"))
    )
    return found if len(found) > 3 or mean([True, *quotes]) > 0.9 else {}


def without(row: Row, columns: set[int]) -> Row:
    """The row with its cells as they were before. Its values stay whole."""
    if not columns:
        return row
    cells = ["" if i in columns else _GUARD.sub("", c) for i, c in enumerate(row.cells)]
    return row._replace(cells=cells)
