"""Texts with their labels."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, repr=False)
class Corpus:
    """A list of `texts`, and a list of `labels` in the same order."""

    texts: list[str]
    labels: list[Any]

    def __len__(self) -> int:
        return len(self.texts)

    def __repr__(self) -> str:
        return f"<Corpus: {len(self):,} texts, {len(set(self.labels))} classes>"

    def take(self, rows: Iterable[int]) -> "Corpus":
        """A corpus of just these rows."""
        rows = list(rows)
        return Corpus([self.texts[i] for i in rows], [self.labels[i] for i in rows])
