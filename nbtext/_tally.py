"""The counts inside a `TextClassifier`, and the scores they give (chapter 10).

This is `MultinomialNB` for a vocabulary too large to store with its zeros. A
feature's weight for a class is split in two: an offset, which every feature
gets, and evidence, which is 0 unless the class has seen that feature.

With `contrast`, the weight is half of log P(w | C) - log P(w | the other
classes), and not log P(w | C). With two classes that changes no probability.
Terms that are the same for every class are left out, since they cancel.
"""

from dataclasses import dataclass
from itertools import chain
from typing import Self

import numpy as np
from scipy.sparse import csr_array


@dataclass(eq=False)
class Tally:
    counts: csr_array  # a row per feature and a column per class
    sizes: np.ndarray  # the number of documents in each class
    spread: np.ndarray  # the number of distinct documents that hold each feature
    contrast: bool

    def __post_init__(self) -> None:
        self.feature_totals = self.counts.sum(axis=1)
        self.class_totals = self.counts.sum(axis=0)
        self.log_prior = np.log(self.sizes / self.sizes.sum())

    def smooth(self, alpha: float) -> Self:
        """Work out the weights that `scores` and `weights` use."""
        totals = np.repeat(self.feature_totals, np.diff(self.counts.indptr))
        self._evidence = self.counts.copy()
        self._evidence.data = self.evidence(self.counts.data, totals, alpha)
        self._offset = self.offset(self.class_totals, self.counts.shape[0], alpha)
        return self

    def scores(self, documents: list[list[int]]) -> np.ndarray:
        """Log scores, a row per document. Each is a list of feature numbers."""
        lengths = np.array([len(document) for document in documents], dtype=int)
        features = np.fromiter(chain.from_iterable(documents), dtype=int)
        entry, label, evidence = look_up(self._evidence, features)
        row = np.arange(len(lengths)).repeat(lengths)[entry]
        sums = self.add_up(evidence, row, label, len(lengths))
        return self.log_prior + lengths[:, None] * self._offset + sums

    def weights(self, features: np.ndarray, labels: list[int]) -> np.ndarray:
        """What one sighting of each feature adds to the score of each class."""
        return self._offset[labels] + self._evidence[features][:, labels].toarray()

    def evidence(
        self, count: np.ndarray, total: np.ndarray, alpha: float
    ) -> np.ndarray:
        """What `count` sightings in a class add, out of `total` in all classes."""
        own = np.log(count + alpha) - np.log(alpha)
        if not self.contrast:
            return own
        elsewhere = np.maximum(total - count, 0)  # rounding can leave it just below
        return (own + np.log(total + alpha) - np.log(elsewhere + alpha)) / 2

    def offset(
        self, totals: np.ndarray, V: np.ndarray | int, alpha: float
    ) -> np.ndarray:
        """The denominator of Laplace's rule, as a weight for each class."""
        own = -np.log(totals + alpha * V)
        if not self.contrast:
            return own
        elsewhere = totals.sum(axis=-1, keepdims=True) - totals
        return (own + np.log(elsewhere + alpha * V)) / 2

    def add_up(
        self, values: np.ndarray, row: np.ndarray, label: np.ndarray, rows: int
    ) -> np.ndarray:
        """The sum of the values that belong to each row and class."""
        classes = len(self.sizes)
        sums = np.bincount(row * classes + label, values, rows * classes)
        return sums.reshape(rows, classes)

    def most_telling(self, label: int, limit: int) -> np.ndarray:
        """The features of which this class has the largest share.

        The lead over its usual share counts in full only for a feature that well
        over twenty documents hold, which keeps accidents off the list.
        """
        count = self.counts[:, [label]].toarray().ravel()
        usual = self.class_totals[label] / self.class_totals.sum()
        lead = (count / self.feature_totals - usual) * self.spread / (self.spread + 20)
        best = np.argsort(-lead.round(12), kind="stable")[:limit]
        return best[lead[best] > 1e-12]


def look_up(table: csr_array, rows: np.ndarray) -> tuple[np.ndarray, ...]:
    """Every stored cell of these rows: its place in `rows`, its column and its value.

    This is `table[rows]` without SciPy's cost for each call, which would be most
    of the time spent on one text.
    """
    starts, ends = table.indptr[rows], table.indptr[rows + 1]
    widths = ends - starts
    entry = np.arange(len(rows)).repeat(widths)
    cell = np.arange(len(entry)) + (ends - widths.cumsum())[entry]
    return entry, table.indices[cell], table.data[cell]
