"""`MultinomialNB`'s formula, for a vocabulary too large to store with its zeros.

log P(w | C) = log((count + alpha) / alpha) + log(alpha / (total + alpha * V)).
The first term, `evidence`, is 0 unless the class has seen w. The second, `offset`,
is the same for every w. Terms that all classes share cancel, and are left out.

With `contrast`, the weight is half of log P(w | C) - log P(w | the other classes).
tests/package/test_tuning.py ties both forms to `MultinomialNB`.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from nbtext.linear import Weights


def evidence(
    count: np.ndarray, total: np.ndarray, alpha: float, contrast: bool
) -> np.ndarray:
    """What `count` sightings in a class add, out of `total` in all classes."""
    if not contrast:
        return np.log(count + alpha) - np.log(alpha)
    elsewhere = (total - count + alpha) / (total + alpha)
    return (np.log((count + alpha) / elsewhere) - np.log(alpha)) / 2


def offset(
    totals: np.ndarray, V: np.ndarray | int, alpha: float, contrast: bool
) -> np.ndarray:
    """The denominator of Laplace's rule, as a weight for each class."""
    own = -np.log(totals + alpha * V)
    if not contrast:
        return own
    elsewhere = totals.sum(axis=-1, keepdims=True) - totals
    return (own + np.log(elsewhere + alpha * V)) / 2


@dataclass(frozen=True, eq=False)
class Counts:
    table: csr_array  # a row per feature and a column per class
    sizes: np.ndarray  # the number of documents in each class
    spread: np.ndarray  # the number of distinct documents that hold each feature
    contrast: bool

    @cached_property
    def feature_totals(self) -> np.ndarray:
        return self.table.sum(axis=1)

    @cached_property
    def class_totals(self) -> np.ndarray:
        return self.table.sum(axis=0)

    def weights(self, alpha: float) -> Weights:
        totals = self._for_each_cell(self.feature_totals)
        with np.errstate(divide="ignore"):  # a fold may hold all of a class
            prior = np.log(self.sizes / self.sizes.sum())
        return Weights(
            prior,
            offset(self.class_totals, len(self.spread), alpha, self.contrast),
            self._with_cells(evidence(self.table.data, totals, alpha, self.contrast)),
            np.zeros(len(prior)),
        )

    def leads(self) -> csr_array:
        """How far a class's share of each feature lies above its usual share.

        The lead counts in full only for a feature that well over twenty documents
        hold, which keeps accidents out of `top_features`.
        """
        share = self.table.data / self._for_each_cell(self.feature_totals)
        usual = (self.class_totals / self.class_totals.sum())[self.table.indices]
        spread = self._for_each_cell(self.spread)
        lead = ((share - usual) * spread / (spread + 20)).round(12)
        return self._with_cells(np.where(lead > 1e-12, lead, 0))

    def _for_each_cell(self, per_feature: np.ndarray) -> np.ndarray:
        return np.repeat(per_feature, np.diff(self.table.indptr))

    def _with_cells(self, values: np.ndarray) -> csr_array:
        table = self.table
        return csr_array((values, table.indices, table.indptr), shape=table.shape)


@dataclass(frozen=True, eq=False)
class Training:
    """A document matrix and its counts. Texts with the same tokens share a row."""

    X: csr_array
    copies: csr_array  # how many texts of each class each row stands for
    scales: np.ndarray  # what one sighting in each row counts for
    counts: Counts
    denied: csr_array | None  # what each row's denied features count for

    @cached_property
    def values(self) -> csr_array:
        """What each feature counts for when a row is scored."""
        return self.X if self.denied is None else self.X + self.denied

    def only(self, rows: np.ndarray) -> "Training":
        denied = None if self.denied is None else self.denied[rows]
        return count(self.X[rows], self.copies[rows], self.counts.contrast, denied)


def count(
    X: csr_array, copies: csr_array, refined: bool, denied: csr_array | None = None
) -> Training:
    """`refined` gives every text the same weight, and contrasts the classes."""
    lengths = X.sum(axis=1)
    scales = np.ones(len(lengths))
    if refined:
        scales = np.average(lengths, weights=copies.sum(axis=1)) / lengths.clip(1)
    table = csr_array(X.T @ copies.multiply(scales[:, None]))
    spread = np.bincount(X.indices, minlength=X.shape[1])
    return Training(
        X, copies, scales, Counts(table, copies.sum(axis=0), spread, refined), denied
    )
