"""Checks on the matrices, labels and numbers that a caller passes."""

from collections.abc import Sequence
from numbers import Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array, issparse

Matrix: TypeAlias = Any  # a list of rows, a NumPy array or a SciPy sparse matrix


def check_alpha(alpha: object) -> None:
    if not isinstance(alpha, Real):
        raise TypeError(f"alpha must be a number, not {alpha!r}.")
    if not 0 < float(alpha) < np.inf:
        raise ValueError(f"alpha must be finite and above 0, not {alpha}: try 1.")


def one_label_per_row(y: ArrayLike, rows: int) -> np.ndarray:
    y = label_array(y)
    if y.shape != (rows,):
        raise ValueError(
            f"X has {rows} rows but y has shape {y.shape}: give one label per row."
        )
    if rows == 0:
        raise ValueError("There is nothing to learn from: X has no rows.")
    if any(label is None for label in y.tolist()):
        raise ValueError("y has a missing label: remove that row or label it.")
    return y


def as_counts(X: Matrix, width: int | None = None) -> csr_array:
    X = csr_array(X if issparse(X) else np.asarray(X, dtype=float), dtype=float)
    _check_matrix(X, X.data, width)
    if (X.data < 0).any():
        raise ValueError("X holds negative counts. For measurements use GaussianNB.")
    return X


def as_measurements(X: Matrix, width: int | None) -> np.ndarray:
    if issparse(X):
        raise TypeError("GaussianNB takes dense data. For counts use MultinomialNB.")
    X = np.asarray(X, dtype=float)
    _check_matrix(X, X, width)
    return X


def _check_matrix(X: Matrix, values: np.ndarray, width: int | None) -> None:
    if X.ndim != 2 or X.shape[1] == 0:
        raise ValueError(
            f"X has shape {X.shape}: give a row per document and a column per feature."
        )
    if width not in (None, X.shape[1]):
        raise ValueError(
            f"X has {X.shape[1]} columns but the model was fitted on {width}: "
            "use the same vocabulary for both."
        )
    if not np.isfinite(values).all():
        raise ValueError("X holds NaN or infinity: replace or remove those values.")


def label_array(labels: Any) -> np.ndarray:
    """The labels as they are, which `np.asarray` does not promise.

    It would turn nan and 1 into strings beside a string, round integers past
    2**63, and give every string the room of the longest.
    """
    array = np.asarray(labels, dtype=None if hasattr(labels, "dtype") else object)
    values = array.ravel().tolist()
    try:
        distinct = set(values) - {None}
    except TypeError:
        raise ValueError("Give one label per row, not a list of them.") from None
    if any(not isinstance(v, str) and str(v) in ("nan", "<NA>") for v in distinct):
        raise ValueError("There is a missing label: remove that row or label it.")
    words = [v for v in distinct if isinstance(v, str)]
    if 0 < len(words) < len(distinct):
        other = next(v for v in values if not isinstance(v, str | None))
        raise TypeError(
            f"Some labels are like {min(words)[:30]!r} and some like {other!r}: "
            "convert them to the same type."
        )
    if array.dtype != object or any(len(word) > 32 for word in words):
        return array
    compact = np.array(values).reshape(array.shape)
    return compact if compact.ravel().tolist() == values else array


def number_labels(labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The sorted classes, and the number of each label's class."""
    values = labels.tolist()
    number = {label: i for i, label in enumerate(sorted(set(values)))}
    index = np.array([number[label] for label in values], dtype=int)
    return np.array(list(number), dtype=labels.dtype), index


def paired_labels(a: ArrayLike, b: ArrayLike) -> np.ndarray:
    """Two lists of labels, of one length and one type, as two rows."""
    a, b = paired(label_array(a), label_array(b))
    return label_array([a.tolist(), b.tolist()])


def paired(a: ArrayLike, b: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    a, b = np.asarray(a), np.asarray(b)
    if a.ndim != 1 or a.shape != b.shape or len(a) == 0:
        raise ValueError(
            f"Expected two lists of one length, not empty; got {a.shape} and {b.shape}."
        )
    return a, b


def check_share(share: float, size: float) -> None:
    if not (0 <= share <= 1 and size > 0):
        raise ValueError(
            f"Give a share from 0 to 1 and a size above 0, not {share} and {size}."
        )


def flags_and_truth(
    probabilities: ArrayLike, truth: ArrayLike, share: float | None
) -> tuple[np.ndarray, np.ndarray]:
    """One class's probabilities, and whether each text is in that class."""
    p, truth = paired(probabilities, truth)
    if p.dtype.kind not in "fiu" or not np.all((p >= 0) & (p <= 1)):
        raise ValueError("Give one class's probabilities first, each from 0 to 1.")
    if set(truth.tolist()) != {True, False}:
        raise ValueError(
            "truth must say True or False for each text, and hold some of both."
        )
    if share is not None and not 0 < share < 1:
        raise ValueError(f"share must lie between 0 and 1, not {share!r}.")
    return p, truth.astype(bool)


def number_groups(groups: Sequence[Any] | None, size: int) -> np.ndarray:
    """Groups numbered in the order that they appear. Without any, each text is one."""
    if groups is None:
        return np.arange(size)
    if len(groups) != size:
        raise ValueError(f"There are {size} texts, but groups has {len(groups)}.")
    numbers = {group: i for i, group in enumerate(dict.fromkeys(groups))}
    return np.array([numbers[group] for group in groups], dtype=int)
