"""Held-out data, and measures of how well a classifier does on it (chapter 9)."""

import numpy as np
from numpy.typing import ArrayLike

from nbtext.corpus import Corpus


def split(corpus: Corpus, share: float = 0.2, seed: int = 0) -> tuple[Corpus, Corpus]:
    """Shuffle, and return the rest and a held-out `share` (chapter 5)."""
    held_out = round(share * len(corpus))
    if not 0 < held_out < len(corpus):
        raise ValueError(
            f"A share of {share} of {len(corpus)} texts leaves one part empty: "
            "choose a share between 0 and 1, or add texts."
        )
    order = np.random.default_rng(seed).permutation(len(corpus))
    return corpus.take(order[held_out:]), corpus.take(order[:held_out])


def accuracy(labels: ArrayLike, predicted: ArrayLike) -> float:
    """The share of predictions that equal their label (chapter 5)."""
    labels, predicted = _paired(labels, predicted)
    return float(np.mean(labels == predicted))


def margin_of_error(share: float, size: int) -> float:
    """Two standard errors of a share measured on `size` texts (chapter 5)."""
    return float(2 * np.sqrt(share * (1 - share) / size))


def _paired(a: ArrayLike, b: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    a, b = np.asarray(a), np.asarray(b)
    if a.ndim != 1 or a.shape != b.shape or len(a) == 0:
        raise ValueError(
            f"Expected two lists of one length, not empty; got {a.shape} and {b.shape}."
        )
    return a, b
