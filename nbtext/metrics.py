"""Held-out data, and measures of how well a classifier does on it (chapter 9)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from nbtext.support.arrays import (
    check_share,
    number_groups,
    number_labels,
    paired,
    paired_labels,
)

if TYPE_CHECKING:
    from nbtext.corpus import Corpus

__all__ = [
    "split",
    "accuracy",
    "margin_of_error",
    "wilson_interval",
    "disagreements",
    "mcnemar",
    "bootstrap",
    "confusion_matrix",
    "precision_recall_f1",
    "folds",
    "reliability",
    "calibration_error",
]


def split(
    corpus: Corpus,
    share: float = 0.2,
    seed: int = 0,
    *,
    groups: Sequence[Any] | None = None,
) -> tuple[Corpus, Corpus]:
    """Shuffle, and return the rest and a held-out `share` (chapter 5).

    With `groups`, a value for each text, that share of the groups is held out
    whole (chapter 6).
    """
    group = number_groups(groups, len(corpus))
    count = len(set(group))
    held_out = round(share * count)
    if not 0 < held_out < count:
        raise ValueError(
            f"A share of {share} of {count} {'texts' if groups is None else 'groups'} "
            "leaves one part empty: choose a share between 0 and 1, or add texts."
        )
    place = np.argsort(np.random.default_rng(seed).permutation(count))[group]
    order, cut = np.argsort(place, kind="stable"), np.sum(place < held_out)
    return corpus.take(order[cut:]), corpus.take(order[:cut])


def accuracy(labels: ArrayLike, predicted: ArrayLike) -> float:
    """The share of predictions that equal their label (chapter 5)."""
    labels, predicted = paired_labels(labels, predicted)
    return float(np.mean(labels == predicted))


def margin_of_error(share: float, size: int) -> float:
    """Two standard errors of a share measured on `size` texts (chapter 5).

    Near 0 and 1 that formula falls to nothing, so the margin is never less than
    the one that `wilson_interval` gives a perfect score.
    """
    check_share(share, size)
    return float(max(2 * np.sqrt(share * (1 - share) / size), 4 / (size + 4)))


def wilson_interval(share: float, size: float) -> tuple[float, float]:
    """The true shares that lie within two of their own standard errors of `share`.

    It is about a 95% interval, and stays sound for few texts and extreme shares.

    >>> [round(end, 3) for end in wilson_interval(1, 20)]
    [0.833, 1.0]
    """
    check_share(share, size)
    centre = (share * size + 2) / (size + 4)
    margin = 2 * np.sqrt(share * (1 - share) * size + 1) / (size + 4)
    return float(max(centre - margin, 0)), float(min(centre + margin, 1))


def disagreements(first: ArrayLike, second: ArrayLike) -> tuple[int, int]:
    """How many texts only the first model got right, and how many only the second.

    Each argument says, for the same texts, whether that model was right (chapter 7).
    """
    first, second = paired(first, second)
    return int(np.sum(first > second)), int(np.sum(second > first))


def mcnemar(only_first: int, only_second: int) -> float:
    """The chance that fair coins split the disagreements at least this unevenly.

    It is the p-value of McNemar's exact test, for independent texts (chapter 9).

    >>> round(mcnemar(9, 1), 4)
    0.0215
    """
    from scipy.stats import binomtest  # slow to import

    tosses = only_first + only_second
    return float(binomtest(only_first, tosses).pvalue) if tosses else 1.0


def bootstrap(
    values: ArrayLike, groups: Sequence[Any] | None = None
) -> tuple[float, float]:
    """A 95% interval for the mean of `values`, from 2,000 redrawn samples (chapter 9).

    With `groups`, a value for each text, whole groups are drawn. With few groups
    the interval is too narrow.
    """
    values, _ = paired(values, values)
    group = number_groups(groups, len(values))
    sums, sizes = np.bincount(group, values), np.bincount(group)
    rng = np.random.default_rng(0)
    draws = (rng.integers(len(sums), size=len(sums)) for _ in range(2000))
    means = [sums[drawn].sum() / sizes[drawn].sum() for drawn in draws]
    low, high = np.percentile(means, [2.5, 97.5])
    return float(low), float(high)


def confusion_matrix(
    labels: ArrayLike, predicted: ArrayLike
) -> tuple[list[Any], np.ndarray]:
    """The sorted classes, and counts with a row per label and a column per answer."""
    classes, index = number_labels(paired_labels(labels, predicted).ravel())
    matrix = np.zeros((len(classes), len(classes)), dtype=int)
    np.add.at(matrix, tuple(index.reshape(2, -1)), 1)
    return classes.tolist(), matrix


def precision_recall_f1(matrix: ArrayLike) -> np.ndarray:
    """Those three for each class of a confusion matrix, a row per class.

    A share of nothing, such as the precision of a class never chosen, is 0.
    """
    matrix = np.asarray(matrix)
    right, chosen, present = matrix.diagonal(), matrix.sum(axis=0), matrix.sum(axis=1)
    wholes = np.column_stack([chosen, present, (chosen + present) / 2])
    return right[:, None] / np.where(wholes > 0, wholes, 1)


def folds(groups: Sequence[Any], count: int = 5) -> list[tuple[np.ndarray, np.ndarray]]:
    """Training rows and held-out rows for each round of cross-validation.

    `groups` has a value for each row, and rows with the same value stay on the
    same side. Pass the texts themselves to keep duplicates together.
    """
    group = number_groups(groups, len(groups))
    if not 2 <= count <= len(set(group)):
        raise ValueError(f"count must be from 2 to the {len(set(group))} groups.")
    fold = (np.random.default_rng(0).permutation(len(set(group))) % count)[group]
    return [
        (np.flatnonzero(fold != k), np.flatnonzero(fold == k)) for k in range(count)
    ]


def reliability(confidence: ArrayLike, right: ArrayLike) -> np.ndarray:
    """Mean confidence, share right and size of each tenth that has any answers.

    `confidence` is the probability given to each answer, and `right` says
    whether the answer was right (chapter 12).
    """
    confidence, right = paired(confidence, right)
    tenth = np.minimum(confidence * 10, 9).astype(int)
    bins = [tenth == k for k in np.unique(tenth)]
    return np.array([[confidence[b].mean(), right[b].mean(), b.sum()] for b in bins])


def calibration_error(confidence: ArrayLike, right: ArrayLike) -> float:
    """The gap between confidence and share right, averaged over the answers."""
    claimed, observed, sizes = reliability(confidence, right).T
    return float(np.average(abs(claimed - observed), weights=sizes))
