"""What the writers share: cells as text, and names that do not collide."""

import json
from collections.abc import Iterable
from typing import Any

from nbtext.corpus.sheet import Entry, Sheet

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


class Renewal:
    """Where the `wanted` columns go: over an earlier run's, or under `new` names."""

    def __init__(self, sheet: Sheet, wanted: list[str]) -> None:
        self._wanted, self._old = wanted, sheet.renewable
        self._fresh = [name for name in wanted if name not in self._old]
        self.new = new_names(self._fresh, sheet.names)
        # Another model's probabilities are emptied, since they no longer hold.
        self._stale = dict.fromkeys(n for n in self._old if n.startswith("P("))
        self.columns = [
            c for n, c in self._old.items() if n in wanted or n in self._stale
        ]

    def applied(self, entry: Entry, cells: list[Any]) -> tuple[Entry, list[Any]]:
        """The entry with its old cells renewed, and the cells that are left to add."""
        if not self._old:
            return entry, cells
        given = self._stale | dict(zip(self._wanted, cells, strict=True))
        values = list(entry.values)
        for name in given.keys() & self._old.keys():
            values[self._old[name]] = given[name]
        return entry._replace(values=values), [given[name] for name in self._fresh]
