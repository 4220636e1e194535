"""Scores from models that had not seen the texts, or any near copy of them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.special import softmax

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
    groups: np.ndarray  # as for `LeaveOneOut`


def hold_out(
    data: Data, near: np.ndarray, fit: Callable[[Data], Weights], enough: float
) -> tuple[Calibration, np.ndarray, np.ndarray]:
    """Hold out a fold at a time, until `enough` groups of `near` copies are done.

    It gives their calibration, their `tally`, and each row's probabilities.
    """
    firsts, group, members = np.unique(near, return_inverse=True, return_counts=True)
    # Dealt class by class, so that every fold has the corpus's shares.
    label = data.Y[firsts].argmax(axis=1)
    dealt = np.argsort(np.argsort(label, kind="stable")) % FOLDS
    sizes = np.bincount(dealt).cumsum()
    turns = min(int(np.searchsorted(sizes, enough)) + 1, len(sizes))
    folds = [np.flatnonzero(dealt[group] == turn) for turn in range(turns)]

    results = [_scores(data, fold, fit) for fold in progress(say("testing"), folds)]
    scores, known = map(np.concatenate, zip(*results, strict=True))
    rows = np.concatenate(folds)
    copies = data.Y[rows].toarray()
    # Each group weighs 1, shared among its texts and their labels.
    truth = copies / (copies.sum(axis=1) * members[group[rows]])[:, None]
    calibration = _calibration(scores[known > 0], truth[known > 0])
    P = np.full(data.Y.shape, np.nan)
    P[rows[known > 0]] = softmax(calibration.gaps(scores[known > 0]), axis=1)
    return calibration, tally(scores, truth), P


def tally(scores: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """For each class: its right answers, all its answers, and its texts."""
    chosen = scores.argmax(axis=1)[:, None] == np.arange(truth.shape[1])
    answers = chosen * truth.sum(axis=1, keepdims=True)
    return np.sum([chosen * truth, answers, truth], axis=1).T.round(9)


def accuracy_and_size(counts: np.ndarray) -> tuple[float, int]:
    """The share of a `tally`'s texts that were right, and their number."""
    size = round(counts[:, 2].sum())
    return min(float(counts[:, 0].sum() / size), 1.0), size


def _calibration(scores: np.ndarray, truth: np.ndarray) -> Calibration:
    """A text whose class the other folds lack counts as the least likely guess.

    Such texts stand for the new ones whose class has no label at all.
    """
    absent = scores == _ABSENT
    lowest = np.where(absent, np.inf, scores).min(axis=1, keepdims=True)
    return calibrate(np.where(absent & (truth > 0), lowest, scores), truth)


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
    Y, groups = data.Y[rest][:, classes], data.groups[rest]
    weights = fit(Data(X[rest], denied[rest], Y, groups))
    X, denied = X[fold], denied[fold]
    known = X.sum(axis=1) + denied.sum(axis=1) * (weights.negation != 0)
    scores[:, classes] = weights.scores(X + weights.negation * denied, known)
    return scores, known
