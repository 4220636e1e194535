"""Doubtful labels, what to label next, and learning without labels (chapter 16)."""

import numpy as np
from numpy.typing import ArrayLike

from nbtext.models import MultinomialNB
from nbtext.support.arrays import Matrix, as_counts

__all__ = ["doubtful_labels", "worth_labelling", "fit_em"]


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


def fit_em(
    X: Matrix, y: ArrayLike, unlabelled: Matrix, rounds: int = 10, alpha: float = 0.1
) -> MultinomialNB:
    """Naive Bayes from labelled counts and unlabelled ones, by Nigam and others' EM.

    Each round shares every unlabelled row among the classes by its posterior, and
    counts again. It can do harm, so judge it on held-out labels.

    >>> model = fit_em([[1, 0, 0], [0, 1, 0]], ["a", "b"], [[0, 1, 1], [1, 0, 0]])
    >>> model.predict([[0, 0, 1]]).tolist()  # a word that no labelled row has
    ['b']
    """
    if rounds < 1:
        raise ValueError(f"rounds must be 1 or more, not {rounds}.")
    model = MultinomialNB(alpha).fit(X, y)
    sizes, counts = model.class_count_, model.feature_count_
    X, unlabelled = as_counts(X), as_counts(unlabelled, model.n_features_in_)
    # At first, a word that no labelled row has is unknown, and must not push.
    known = counts.sum(axis=0) > 0
    if not known.any():
        raise ValueError("There is nothing to learn from: every count in X is 0.")
    P = MultinomialNB(alpha).fit(X[:, known], y).predict_proba(unlabelled[:, known])
    for _ in range(rounds):
        model.class_count_ = sizes + P.sum(axis=0)
        model.feature_count_ = counts + P.T @ unlabelled
        P = model.predict_proba(unlabelled)
    return model
