"""Leave-one-out by subtraction, and the choice of alpha (chapters 10 and 12)."""

from collections.abc import Sequence
from dataclasses import dataclass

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

    `X` and `Y` are as in `linear`. A text's copies share its row, so none is judged
    by its twin. Rows with one number in `groups` are near copies, and each is
    subtracted once for every member. `balanced` gives the texts equal weights, and
    contrasts the classes.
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
        groups = rows if groups is None else groups
        members = csr_array((np.ones(len(rows)), (groups, rows)))
        weighted = csr_array(Y.multiply(text_weights(X, Y, balanced)[:, None]))
        self._sizes, self._removed = (members @ Y)[groups], (members @ weighted)[groups]
        self._shared = document_frequency(members @ X) > 1

    def sums(self, rows: np.ndarray, alphas: Sequence[float]) -> np.ndarray:
        """Each row's weights added up: alphas by rows by classes."""
        work = (np.diff(self.X.indptr)[rows] + 1).cumsum() * self.Y.shape[1]
        batches = np.split(rows, np.flatnonzero(np.diff(work // _BATCH)) + 1)
        return np.concatenate([self._sums(batch, alphas) for batch in batches], axis=1)

    def trials(self, rows: np.ndarray, alphas: Sequence[float]) -> list[Trial]:
        """Judge each alpha on these rows."""
        copies = self.Y[rows].toarray()
        truth = copies / copies.sum(axis=1, keepdims=True).clip(1)
        sizes = (self.Y.sum(axis=0) - self._sizes[rows]).round(9)
        prior = np.log(sizes.clip(1e-300))  # a class may lose its only text
        roots = root(self.X[rows] @ self._shared)
        usable = (truth * (sizes == 0)).sum(axis=1) == 0
        trials = []
        for alpha, sums in zip(alphas, self.sums(rows, alphas), strict=True):
            scores = (prior + sums) / roots
            right = (
                truth[np.arange(len(rows)), scores.argmax(axis=1)].sum() / truth.sum()
            )
            best = best_temperature(scores[usable], truth[usable])
            trials.append(Trial(alpha, float(right), *best))
        return trials

    def _sums(self, rows: np.ndarray, alphas: Sequence[float]) -> np.ndarray:
        X = self.X[rows].tocoo()
        removed = self._removed[rows].toarray()  # per sighting
        # What is left of the row's class is stretched back to its old total. Otherwise
        # the right class would always be the one short of a text.
        left = self._totals - removed * X.sum(axis=1)[:, None]
        stretch = self._totals / np.where(left > 1e-6, left, np.inf)

        # A feature that no other group has is unknown, and leaves the vocabulary.
        shared = self._shared[X.col]
        V = (X.shape[1] - np.bincount(X.row, ~shared, len(rows))).clip(1)[:, None]
        known = np.bincount(X.row, X.data * shared, len(rows))[:, None]

        # One entry for each known feature of each row, in each class that has seen it.
        found = self.counts[X.col[shared]]
        widths = np.diff(found.indptr)
        x = X.data[shared].repeat(widths)
        row = X.row[shared].astype(int).repeat(widths)
        cell = row * left.shape[1] + found.indices
        seen = (found.data - x * removed.take(cell)).clip(0) * stretch.take(cell)
        total = np.add.reduceat(seen, found.indptr[:-1]).repeat(widths)

        def sums(alpha: float) -> np.ndarray:
            gains = x * evidence(seen, total, alpha, self.balanced)
            each = offset(left * stretch, V, alpha, self.balanced)
            gained = np.bincount(cell, gains, left.size).reshape(left.shape)
            return known * each + gained

        return np.array([sums(alpha) for alpha in alphas])
