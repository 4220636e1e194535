"""What was skipped or repaired in reading, gathered into one warning."""

import warnings
from pathlib import Path


class Notes:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._places: dict[str, list[int | str]] = {}

    def add(self, what: str, place: int | str) -> None:
        """Record what happened at a line, or to a file in a folder."""
        self._places.setdefault(what, []).append(place)

    def warn(self) -> None:
        # Changes of spelling come last, so that many of them cannot hide a lost row.
        kinds = sorted(self._places, key=lambda what: what.startswith("with the label"))
        parts = [_describe(what, self._places[what]) for what in kinds[:10]]
        if kinds[10:]:
            parts.append(f"and {len(kinds) - 10:,} more notes on labels")
        if parts:
            warnings.warn(f"{self._path}: {'; '.join(parts)}.", stacklevel=3)


def _describe(what: str, places: list[int | str]) -> str:
    plural = "s" if len(places) > 1 else ""
    listed = ", ".join(map(repr, places[:10])) + (", ..." if places[10:] else "")
    if isinstance(places[0], int):
        return f"{len(places):,} row{plural} {what} (line{plural} {listed})"
    return f"{len(places):,} item{plural} {what} ({listed})"
