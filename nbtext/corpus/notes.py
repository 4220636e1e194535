"""What was skipped or repaired in reading, gathered into one warning."""

import warnings
from collections import Counter
from pathlib import Path

from nbtext.support.wording import listing, say


class Notes:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.guess: Warning | None = None  # at the format, if that was in doubt
        self._remarks: list[str] = []
        self._counts: Counter[str] = Counter()
        self._places: dict[str, list[int | str]] = {}

    def remark(self, what: str) -> None:
        """Record something about the whole file."""
        self._remarks.append(what)

    def add(self, what: str, place: int | str) -> None:
        """Record what happened at a line, or to a file in a folder."""
        self._counts[what] += 1
        if self._counts[what] <= 10:
            self._places.setdefault(what, []).append(place)

    def warn(self) -> None:
        if self.guess:
            warnings.warn(self.guess, stacklevel=4)
        parts = [*self._remarks, *map(self._describe, [*self._places][:10])]
        if (more := len(self._places) - 10) > 0:
            parts.append(say("and {count:,} more notes on labels", count=more))
        if parts:
            text = say("{path}: {notes}.", path=self._path, notes=say("; ").join(parts))
            warnings.warn(text, stacklevel=4)

    def _describe(self, what: str) -> str:
        count, places = self._counts[what], self._places[what]
        at = listing([*map(repr, dict.fromkeys(places)), *["..."] * (count > 10)])
        if isinstance(places[0], int):
            if count == 1:
                return say("1 row {what} (line {at})", what=what, at=at)
            return say("{n:,} rows {what} (lines {at})", n=count, what=what, at=at)
        if count == 1:
            return say("1 item {what} ({at})", what=what, at=at)
        return say("{n:,} items {what} ({at})", n=count, what=what, at=at)
