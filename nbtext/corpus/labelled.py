"""Texts with their labels."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from nbtext.support.wording import say


@dataclass(frozen=True, repr=False)
class Corpus:
    """A list of `texts`, and a list of `labels` in the same order.

    `text_column` is the header that the texts stood under, if their file had one.
    """

    texts: list[str]
    labels: list[Any]
    text_column: str | None = field(default=None, compare=False)

    def __len__(self) -> int:
        return len(self.texts)

    def __repr__(self) -> str:
        return say(
            "<Corpus: {texts:,} texts, {classes} classes>",
            texts=len(self),
            classes=len(set(self.labels)),
        )

    def take(self, rows: Iterable[int]) -> "Corpus":
        """A corpus of just these rows."""
        rows = list(rows)
        texts, labels = [self.texts[i] for i in rows], [self.labels[i] for i in rows]
        return Corpus(texts, labels, self.text_column)
