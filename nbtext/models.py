"""Three naive Bayes models. Each one counts, smooths and scores (chapters 2 to 7)."""

from abc import ABC, abstractmethod
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array

from nbtext.support.arrays import (
    Matrix,
    as_counts,
    as_measurements,
    check_alpha,
    label_array,
    number_labels,
    one_label_per_row,
)
from nbtext.support.estimator import Estimator

__all__ = ["BernoulliNB", "GaussianNB", "MultinomialNB", "softmax"]


def softmax(scores: ArrayLike) -> np.ndarray:
    """Log scores as probabilities that sum to 1 along the last axis (chapter 6)."""
    scores = np.asarray(scores, dtype=float)
    shifted = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return shifted / shifted.sum(axis=-1, keepdims=True)


class _NaiveBayes(Estimator, ABC):
    """Prediction, which is the same whatever the likelihood."""

    classes_: np.ndarray
    class_count_: np.ndarray
    n_features_in_: int

    @abstractmethod
    def _log_likelihood(self, X: Matrix) -> np.ndarray:
        """log P(x | class), with a row per document and a column per class."""

    def predict_joint_log_proba(self, X: Matrix) -> np.ndarray:
        """log P(class) + log P(x | class), in the order of `classes_`."""
        if not hasattr(self, "classes_"):
            raise ValueError("This model is not fitted yet: call fit(X, y) first.")
        log_prior = np.log(self.class_count_ / self.class_count_.sum())
        return log_prior + self._log_likelihood(X)

    def predict_proba(self, X: Matrix) -> np.ndarray:
        """P(class | x), with a row per document, in the order of `classes_`."""
        return softmax(self.predict_joint_log_proba(X))

    def predict(self, X: Matrix) -> np.ndarray:
        """The most probable class of each row."""
        best = self.predict_joint_log_proba(X).argmax(axis=1)
        return self.classes_[best]

    def score(self, X: Matrix, y: ArrayLike) -> float:
        """The accuracy: the share of rows whose label is predicted."""
        predicted = self.predict(X)
        return float(np.mean(predicted == one_label_per_row(y, len(predicted))))


class _CountModel(_NaiveBayes):
    """Counting, which the multinomial and Bernoulli models share."""

    feature_count_: np.ndarray

    def __init__(self, alpha: float = 1.0) -> None:
        self.alpha = alpha

    def fit(self, X: Matrix, y: ArrayLike) -> Self:
        """Learn from a document matrix and its labels, forgetting earlier data."""
        check_alpha(self.alpha)
        X = self._read(X, width=None)
        self.classes_, members = _membership(one_label_per_row(y, X.shape[0]))
        self.class_count_ = members.sum(axis=1)
        self.feature_count_ = (members @ X).toarray()
        self.n_features_in_ = X.shape[1]
        return self

    def partial_fit(self, X: Matrix, y: ArrayLike) -> Self:
        """Add a batch to the counts so far. It may bring new classes."""
        if not hasattr(self, "classes_"):
            return self.fit(X, y)
        batch = type(self)(self.alpha).fit(self._read(X, self.n_features_in_), y)
        both = label_array(self.classes_.tolist() + batch.classes_.tolist())
        self.classes_, merge = _membership(both)
        self.class_count_ = merge @ np.r_[self.class_count_, batch.class_count_]
        self.feature_count_ = merge @ np.r_[self.feature_count_, batch.feature_count_]
        return self

    def _read(self, X: Matrix, width: int | None) -> csr_array:
        return as_counts(X, width)


class MultinomialNB(_CountModel):
    """Each word is a draw from its class's bag of words (chapters 4 to 6).

    `alpha`, above 0, is added to every count.
    """

    @property
    def feature_log_prob_(self) -> np.ndarray:
        """log P(word | class), with a row per class."""
        smoothed = self.feature_count_ + self.alpha
        return np.log(smoothed / smoothed.sum(axis=1, keepdims=True))

    def _log_likelihood(self, X: Matrix) -> np.ndarray:
        return self._read(X, self.n_features_in_) @ self.feature_log_prob_.T


class BernoulliNB(_CountModel):
    """Each word is present or absent, and both are evidence (chapters 5 and 7).

    Any count above 0 means present. `alpha`, above 0, is added to both outcomes.
    """

    def _read(self, X: Matrix, width: int | None) -> csr_array:
        return as_counts(X, width).sign()

    def _log_likelihood(self, X: Matrix) -> np.ndarray:
        X = self._read(X, self.n_features_in_)
        documents = self.class_count_[:, None]
        log_total = np.log(documents + 2 * self.alpha)
        present = np.log(self.feature_count_ + self.alpha) - log_total
        absent = np.log(documents - self.feature_count_ + self.alpha) - log_total
        # Start with every word absent, then swap in the words that are present.
        return absent.sum(axis=1) + X @ (present - absent).T


class GaussianNB(_NaiveBayes):
    """Each feature is a measurement with a bell curve per class (chapter 2)."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Learn each class's means, `theta_`, and variances, `var_`."""
        X = as_measurements(X, width=None)
        self.classes_, y = number_labels(one_label_per_row(y, len(X)))
        self.class_count_ = np.bincount(y)
        members = [X[y == c] for c in range(len(self.classes_))]
        floor = 1e-9 * (X.var(axis=0).max() or 1)  # no variance may be 0
        self.theta_ = np.array([rows.mean(axis=0) for rows in members])
        self.var_ = np.array([rows.var(axis=0) for rows in members]) + floor
        self.n_features_in_ = X.shape[1]
        return self

    def _log_likelihood(self, X: Matrix) -> np.ndarray:
        X = as_measurements(X, self.n_features_in_)
        distance = (X[:, None, :] - self.theta_) ** 2 / self.var_
        return -0.5 * (distance + np.log(2 * np.pi * self.var_)).sum(axis=2)


def _membership(y: np.ndarray) -> tuple[np.ndarray, csr_array]:
    """The sorted classes, and a matrix with 1 where document i is in class c."""
    classes, index = number_labels(y)
    return classes, csr_array((np.ones(len(y)), (index, np.arange(len(y)))))
