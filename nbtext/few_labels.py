"""Where a person's time is best spent: doubtful labels, and what to label next."""

import numpy as np


def doubtful_labels(P: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The rows whose label `y` loses to another class, the least probable first.

    `P` must be held out. A model that trained on a wrong label tends to repeat it.

    >>> doubtful_labels(np.array([[0.6, 0.4], [0.9, 0.1], [0.2, 0.8]]), [1, 1, 1])
    array([1, 0])
    """
    own = P[np.arange(len(P)), y]
    order = np.argsort(own, kind="stable")
    return order[own[order] < P.max(axis=1)[order]]


def worth_labelling(P: np.ndarray) -> np.ndarray:
    """Every row, starting with those whose two best classes are closest.

    >>> worth_labelling(np.array([[0.9, 0.1], [0.45, 0.55], [0.3, 0.7]]))
    array([1, 2, 0])
    """
    second, first = np.sort(P, axis=1)[:, -2:].T
    return np.argsort(first - second, kind="stable")
