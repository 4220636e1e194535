"""The classifiers of chapters 4 to 6, flaws included.

Each is one way to train and one way to score, followed by `decide`. Training
takes a dense or sparse document matrix `X` and labels `y`, each 0 or 1. Scoring
takes one document as a dense vector `x`. For real work use `MultinomialNB`.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from nbtext.support.arrays import Matrix, as_counts, check_alpha, one_label_per_row
from nbtext.support.wording import say

__all__ = [
    "Estimates",
    "train_unsmoothed",
    "train_plus_two",
    "train_laplace",
    "product_scores",
    "nonzero_product_scores",
    "log_scores",
    "decide",
]


class Estimates(NamedTuple):
    """What training learns: P(class), and P(word | class) with a row per class."""

    prior: np.ndarray
    likelihood: np.ndarray


def train_unsmoothed(X: Matrix, y: ArrayLike) -> Estimates:
    """A word's count over its class's total. Unseen words get 0 (chapter 4)."""
    return _train(X, y, start_count=0, start_total=0)


def train_plus_two(X: Matrix, y: ArrayLike) -> Estimates:
    """Counts start at 1 and totals at 2. The rows do not sum to 1 (chapter 5)."""
    return _train(X, y, start_count=1, start_total=2)


def train_laplace(X: Matrix, y: ArrayLike, alpha: float = 1.0) -> Estimates:
    """Counts start at alpha, and totals at alpha for each word (chapter 5)."""
    check_alpha(alpha)
    vocabulary_size = as_counts(X).shape[1]
    return _train(X, y, start_count=alpha, start_total=alpha * vocabulary_size)


def product_scores(model: Estimates, x: ArrayLike) -> np.ndarray:
    """The prior times each word's probability. It can underflow (chapter 4)."""
    return model.prior * np.prod(model.likelihood ** _as_vector(model, x), axis=1)


def nonzero_product_scores(model: Estimates, x: ArrayLike) -> np.ndarray:
    """The product without its zero factors, which rewards ignorance (chapter 4)."""
    x = _as_vector(model, x)
    scores = []
    for prior, likelihood in zip(model.prior, model.likelihood, strict=True):
        factors = (likelihood**x)[(x > 0) & (likelihood > 0)]
        scores.append(prior * factors.prod() if len(factors) else 0.0)
    return np.array(scores)


def log_scores(model: Estimates, x: ArrayLike) -> np.ndarray:
    """The logarithm of the product, taken as a sum (chapter 6)."""
    if not model.likelihood.all():
        raise ValueError(say("0 has no logarithm: train with train_laplace."))
    return np.log(model.prior) + np.log(model.likelihood) @ _as_vector(model, x)


def decide(scores: ArrayLike) -> int:
    """The class with the higher score. A tie goes to class 0."""
    return int(np.argmax(scores))


def _train(
    X: Matrix, y: ArrayLike, start_count: float, start_total: float
) -> Estimates:
    X = as_counts(X)
    y = one_label_per_row(y, X.shape[0])
    if set(y.tolist()) != {0, 1}:
        raise ValueError(say("Label each document 0 or 1, and give examples of both."))
    counts = np.array([X[y == c].sum(axis=0) for c in (0, 1)])
    totals = counts.sum(axis=1, keepdims=True) + start_total
    if not totals.all():
        raise ValueError(
            say("One class has no words at all: give it a longer example.")
        )
    prior = np.array([np.mean(y == c) for c in (0, 1)])
    return Estimates(prior, (counts + start_count) / totals)


def _as_vector(model: Estimates, x: ArrayLike) -> np.ndarray:
    x, size = np.asarray(x), model.likelihood.shape[1]
    if x.shape != (size,):
        raise ValueError(f"x must be one dense vector of {size} counts, one per word.")
    if (x < 0).any():
        raise ValueError("x holds negative counts: each must be 0 or more.")
    return x
