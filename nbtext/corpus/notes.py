"""What was skipped or repaired in reading, gathered into one warning."""

import warnings
from collections import Counter
from pathlib import Path


class Notes:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._remarks: list[str] = []
        self._counts: Counter[str] = Counter()
        self._places: dict[str, list[int | str]] = {}
        self._reached: dict[str, int] = {}

    def remark(self, what: str) -> None:
        """Record something about the whole file."""
        self._remarks.append(what)

    def add(self, what: str, place: int | str) -> None:
        """Record what happened at a line, or to a file in a folder."""
        if isinstance(place, int):
            if place <= self._reached.get(what, -1):
                return  # an earlier pass over the file saw it
            self._reached[what] = place
        self._counts[what] += 1
        if self._counts[what] <= 10:
            self._places.setdefault(what, []).append(place)

    def take(self, other: "Notes", name: str) -> None:
        """Add the notes on the file with this name in our folder."""
        for what, places in other._places.items():
            for place in places:
                self.add(what, f"{name}:{place}")
            self._counts[what] += other._counts[what] - len(places)

    def warn(self) -> None:
        # Changes of spelling come last, so that many of them cannot hide a lost row.
        kinds = sorted(self._places, key=lambda what: what.startswith("with the label"))
        parts = [*self._remarks, *map(self._describe, kinds[:10])]
        if kinds[10:]:
            parts.append(f"and {len(kinds) - 10:,} more notes on labels")
        if parts:
            warnings.warn(f"{self._path}: {'; '.join(parts)}.", stacklevel=4)

    def _describe(self, what: str) -> str:
        count, places = self._counts[what], self._places[what]
        plural = "s" if count > 1 else ""
        listed = ", ".join(map(repr, places)) + (", ..." if count > 10 else "")
        if isinstance(places[0], int):
            return f"{count:,} row{plural} {what} (line{plural} {listed})"
        return f"{count:,} item{plural} {what} ({listed})"
