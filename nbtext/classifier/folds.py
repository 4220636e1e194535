"""Scores from models that had not seen the texts, or any near copy of them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from nbtext.calibration import Calibration, calibrate
from nbtext.linear import Weights
from nbtext.support.progress import progress
from nbtext.support.wording import say
from nbtext.vectors import document_frequency

FOLDS = 5
_ABSENT = -1000.0  # the score of a class that the other folds lack


@dataclass(frozen=True, eq=False)
class Data:
    """A row for each distinct text, as `linear` describes."""

    X: csr_array
    denied: csr_array
    Y: csr_array


@dataclass(frozen=True, eq=False)
class HeldOut:
    """The `rows` that were held out, in `size` families of near copies."""

    rows: np.ndarray
    size: int
    scores: np.ndarray
    informed: np.ndarray  # whether the text had a known feature
    truth: np.ndarray  # each family weighs 1, shared among its texts and their labels

    def calibration(self) -> Calibration:
        """A text whose class the other folds lack counts as the least likely guess.

        Such texts stand for the new ones whose class has no label at all.
        """
        absent = self.scores == _ABSENT
        lowest = np.where(absent, np.inf, self.scores).min(axis=1, keepdims=True)
        scores = np.where(absent & (self.truth > 0), lowest, self.scores)
        return calibrate(scores[self.informed], self.truth[self.informed])

    def counts(self) -> np.ndarray:
        """For each class: its right answers, all its answers, and its texts."""
        chosen = self.scores.argmax(axis=1)[:, None] == np.arange(self.truth.shape[1])
        answers = chosen * self.truth.sum(axis=1, keepdims=True)
        return np.sum([chosen * self.truth, answers, self.truth], axis=1).T.round(9)


def hold_out(
    data: Data, family: np.ndarray, fit: Callable[[Data], Weights], enough: float
) -> HeldOut:
    """Hold out a fold at a time, until `enough` families have had their turn."""
    firsts, family, members = np.unique(family, return_inverse=True, return_counts=True)
    # Dealt class by class, so that every fold has the corpus's shares.
    label = data.Y[firsts].argmax(axis=1)
    dealt = np.argsort(np.argsort(label, kind="stable")) % FOLDS
    sizes = np.bincount(dealt).cumsum()
    turns = min(int(np.searchsorted(sizes, enough)) + 1, len(sizes))
    folds = [np.flatnonzero(dealt[family] == turn) for turn in range(turns)]

    results = [_scores(data, fold, fit) for fold in progress(say("testing"), folds)]
    scores, known = map(np.concatenate, zip(*results, strict=True))
    rows = np.concatenate(folds)
    copies = data.Y[rows].toarray()
    truth = copies / (copies.sum(axis=1) * members[family[rows]])[:, None]
    return HeldOut(rows, int(sizes[turns - 1]), scores, known > 0, truth)


def _scores(
    data: Data, fold: np.ndarray, fit: Callable[[Data], Weights]
) -> tuple[np.ndarray, np.ndarray]:
    """The fold's scores from the other rows, and its numbers of known features."""
    rest = np.delete(np.arange(data.X.shape[0]), fold)
    features = document_frequency(data.X[rest]) > 0
    classes = document_frequency(data.Y[rest]) > 0
    scores = np.tile(np.where(classes, 0, _ABSENT), (len(fold), 1))
    if classes.sum() < 2 or not features.any():
        return scores, np.zeros(len(fold))
    X, denied = data.X[:, features], data.denied[:, features]
    weights = fit(Data(X[rest], denied[rest], data.Y[rest][:, classes]))
    X, denied = X[fold], denied[fold]
    known = X.sum(axis=1) + denied.sum(axis=1) * (weights.negation != 0)
    scores[:, classes] = weights.scores(X + weights.negation * denied, known)
    return scores, known
