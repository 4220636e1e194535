"""Leave-one-out by subtraction, and the choice of alpha (chapters 10 and 12)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from nbtext.calibration import best_temperature
from nbtext.linear import count, evidence, offset, root, text_weights
from nbtext.vectors import document_frequency

__all__ = ["ALPHAS", "LeaveOneOut", "Trial"]

ALPHAS = (0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0)
_BATCH = 200_000  # features times classes to hold at a time


@dataclass(frozen=True)
class Trial:
    """How one alpha did. `loss` is the summed log loss at the best `temperature`."""

    alpha: float
    accuracy: float
    temperature: float
    loss: float


class LeaveOneOut:
    """Naive Bayes' counts, from which any text can be subtracted.

    `X` and `Y` are as in `linear`. A text's copies share its row, and rows with one
    number in `groups` are left out together, so no text is judged by its twin.
    `balanced` gives the texts equal weights, and contrasts the classes.
    """

    def __init__(
        self,
        X: csr_array,
        Y: csr_array,
        balanced: bool,
        groups: np.ndarray | None = None,
    ) -> None:
        self.X, self.Y, self.balanced = X, Y, balanced
        self.counts = count(X, Y, balanced)
        self._totals = self.counts.sum(axis=0)
        rows = np.arange(X.shape[0])
        self._group = (
            rows if groups is None else np.unique(groups, return_inverse=True)[1]
        )
        members = csr_array((np.ones(len(rows)), (self._group, rows)))
        held = (members @ X).sign()
        self._shared = document_frequency(held) > 1
        self._group_only = held @ ~self._shared
        added = Y.multiply(text_weights(X, Y, balanced)[:, None]).tocoo()
        self._group_sizes = members @ Y
        self._group_totals = members @ added.multiply(X.sum(axis=1)[:, None]).tocsr()
        # Each group's own counts, sorted by `_key`, for `_own` to search.
        firsts = self._key(added.row, added.col, 0)
        firsts, pair = np.unique(firsts, return_inverse=True)
        own = (csr_array((added.data, (pair, added.row))) @ X).sorted_indices()
        self._keys = firsts.repeat(np.diff(own.indptr)) + own.indices
        self._values = own.data

    def sums(self, rows: np.ndarray, alphas: Sequence[float]) -> np.ndarray:
        """Each row's weights added up: alphas by rows by classes."""
        work = (np.diff(self.X.indptr)[rows] + 1).cumsum() * self.Y.shape[1]
        batches = np.split(rows, np.flatnonzero(np.diff(work // _BATCH)) + 1)
        return np.concatenate([self._sums(batch, alphas) for batch in batches], axis=1)

    def trials(self, rows: np.ndarray, alphas: Sequence[float]) -> list[Trial]:
        """Judge each alpha on these rows."""
        copies = self.Y[rows].toarray()
        truth = copies / copies.sum(axis=1, keepdims=True)
        sizes = (self.Y.sum(axis=0) - self._group_sizes[self._group[rows]]).round(9)
        prior = np.log(sizes.clip(1e-300))  # a class may lose its only text
        roots = root(self.X[rows] @ self._shared)
        usable = (truth * (sizes == 0)).sum(axis=1) == 0
        trials = []
        for alpha, sums in zip(alphas, self.sums(rows, alphas), strict=True):
            scores = (prior + sums) / roots
            right = truth[np.arange(len(rows)), scores.argmax(axis=1)].mean()
            best = best_temperature(scores[usable], truth[usable])
            trials.append(Trial(alpha, float(right), *best))
        return trials

    def _sums(self, rows: np.ndarray, alphas: Sequence[float]) -> np.ndarray:
        X, removed = (
            self.X[rows].tocoo(),
            self._group_totals[self._group[rows]].toarray(),
        )
        # What is left of the row's class is stretched back to its old total. Otherwise
        # the right class would always be the one short of a text.
        left = self._totals - removed
        stretch = self._totals / np.where(left > 1e-6, left, np.inf)

        # A feature that no other group has is unknown, and leaves the vocabulary.
        shared = self._shared[X.col]
        V = (X.shape[1] - self._group_only[self._group[rows]]).clip(1)[:, None]
        known = np.bincount(X.row, X.data * shared, len(rows))[:, None]

        # One entry for each known feature of each row, in each class that has seen it.
        found = self.counts[X.col[shared]]
        widths = np.diff(found.indptr)
        x = X.data[shared].repeat(widths)
        row, column = (part[shared].repeat(widths) for part in X.coords)
        cell = row.astype(int) * left.shape[1] + found.indices
        own = removed.take(cell) > 0
        found.data[own] -= self._own(rows[row[own]], found.indices[own], column[own])
        seen = found.data.clip(0) * stretch.take(cell)
        total = np.add.reduceat(seen, found.indptr[:-1]).repeat(widths)

        def sums(alpha: float) -> np.ndarray:
            gains = x * evidence(seen, total, alpha, self.balanced)
            each = offset(left * stretch, V, alpha, self.balanced)
            gained = np.bincount(cell, gains, left.size).reshape(left.shape)
            return known * each + gained

        return np.array([sums(alpha) for alpha in alphas])

    def _own(
        self, row: np.ndarray, label: np.ndarray, column: np.ndarray
    ) -> np.ndarray:
        """What each row's group adds to the count of a feature in a class."""
        keys = self._key(row, label, column)
        at = np.searchsorted(self._keys, keys).clip(max=len(self._keys) - 1)
        return self._values[at] * (self._keys[at] == keys)

    def _key(self, row: np.ndarray, label: np.ndarray, column: Any) -> np.ndarray:
        shape = len(self._group), self.Y.shape[1], self.X.shape[1]
        return np.ravel_multi_index((self._group[row], label, column), shape)
