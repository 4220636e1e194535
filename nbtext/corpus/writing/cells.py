"""What the writers share: cells as text, and names that do not collide."""

import json
from collections.abc import Iterable
from typing import Any

from nbtext.corpus.sheet import Entry

Rows = Iterable[tuple[Entry, list[Any]]]  # each with the cells to add to it


def as_text(value: Any) -> str:
    if isinstance(value, (list, dict)):
        return json.dumps(value, ensure_ascii=False)
    return "" if value is None else str(value)


def new_names(wanted: Iterable[str], taken: Iterable[str]) -> list[str]:
    """The names, each numbered if a column has it already."""
    used, names = {name.casefold() for name in taken}, []
    for name in wanted:
        choice, number = name, 1
        while choice.casefold() in used:
            choice = f"{name} {(number := number + 1)}"
        used.add(choice.casefold())
        names.append(choice)
    return names
