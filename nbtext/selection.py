"""How much each feature tells us about the class (chapter 13).

Both scores ask only whether a document holds a feature, and not how often. They
read the labels, so give them the training documents alone.
"""

import numpy as np
from numpy.typing import ArrayLike

from nbtext.support.arrays import Matrix, as_counts, number_labels, one_label_per_row

__all__ = ["chi_squared", "mutual_information"]


def mutual_information(X: Matrix, y: ArrayLike) -> np.ndarray:
    """For each column, the bits that its presence or absence tells us of the class.

    >>> mutual_information([[1, 1], [0, 1]], ["abusive", "fine"]).tolist()
    [1.0, 0.0]
    """
    observed, expected = _tables(X, y)
    ratio = np.divide(observed, expected, np.ones(observed.shape), where=observed > 0)
    return np.sum(observed * np.log2(ratio), axis=(0, 1)) / observed.sum(axis=(0, 1))


def chi_squared(X: Matrix, y: ArrayLike) -> np.ndarray:
    """For each column, Pearson's measure of how far it is from ignoring the class.

    scikit-learn's `chi2` differs: it leaves out the documents without the feature.

    >>> chi_squared([[1, 1], [0, 1]], ["abusive", "fine"]).tolist()
    [2.0, 0.0]
    """
    observed, expected = _tables(X, y)
    squares = (observed - expected) ** 2
    terms = np.divide(squares, expected, np.zeros(squares.shape), where=expected > 0)
    return terms.sum(axis=(0, 1))


def _tables(X: Matrix, y: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Documents counted by [present or absent, class, feature].

    First come the counts observed, then those expected if the class made no difference.
    """
    X = as_counts(X).sign()
    classes, y = number_labels(one_label_per_row(y, X.shape[0]))
    sizes = np.bincount(y)[:, None]
    present = np.array([X[y == c].sum(axis=0) for c in range(len(classes))])
    observed = np.array([present, sizes - present])
    return observed, observed.sum(axis=1, keepdims=True) * sizes / len(y)
