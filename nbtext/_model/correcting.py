"""Fitting `linear.correction` to a corpus, and measuring it on held-out texts."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array

from nbtext._model import search
from nbtext._model.counts import Training
from nbtext._plumbing.progress import progress
from nbtext.linear import STEPS, correction
from nbtext.tuning import judge, soften

FOLDS = 5
MOST_WEIGHTS = 600_000  # past this, only the commonest features are corrected
MOST_PRODUCTS = 1_000_000_000  # features of all texts, times classes
MOST_SCORES = 20_000_000  # texts times classes


def affordable(training: Training) -> bool:
    rows, classes = training.copies.shape
    return training.X.nnz * classes <= MOST_PRODUCTS and rows * classes <= MOST_SCORES


def correct(
    training: Training, alpha: float, fewest: int
) -> tuple[csr_array, np.ndarray, np.ndarray, np.ndarray]:
    """What to add to naive Bayes' table, and how the sum does on held-out rows.

    Those come as their numbers, their scores and their known features. Folds are
    held out from the correction in turn, until they hold `fewest` rows.
    """
    every = np.arange(training.X.shape[0])
    (scores,), known = search.held_out(training, every, [alpha])
    fold = np.random.default_rng(0).permutation(every) % FOLDS
    turns = min(FOLDS, int(np.searchsorted(np.bincount(fold).cumsum(), fewest)) + 1)
    held = every[fold < turns]
    temperature = judge(scores[held], known[held], training.copies[held]).temperature

    with progress("correcting", total=(turns + 1) * STEPS) as bar:
        table = _fit(
            training, alpha, soften(scores, known, temperature), known, bar.update
        )
        for turn in range(turns):
            # The fold must leave the other rows' naive Bayes scores too. If it stays,
            # the correction learns to undo it, and the estimate falls by points.
            if len(every) > 2:
                rest = training.only(every[fold != turn])
                (inner,), k = search.held_out(rest, every[: rest.X.shape[0]], [alpha])
                part = _fit(rest, alpha, soften(inner, k, temperature), k, bar.update)
                out = fold == turn
                scores[out] += temperature * (training.values[out] @ part).toarray()
    return temperature * table, held, scores[held], known[held]


def _fit(
    training: Training,
    alpha: float,
    softened: np.ndarray,
    known: np.ndarray,
    tick: Callable[[], object],
) -> csr_array:
    """The correction to these softened scores, as a table of every feature."""
    counts, shape = training.counts, training.counts.table.shape
    commonest = np.argsort(-counts.spread, kind="stable")[: MOST_WEIGHTS // shape[1]]
    chosen = np.sort(commonest[counts.spread[commonest] >= 2])
    Y = training.copies.toarray() / training.copies.sum(axis=1)[:, None]
    usable = (np.isfinite(softened) | (Y == 0)).all(axis=1)  # not a class's only text
    if len(chosen) == 0 or not usable.any():
        return csr_array(shape)

    # A feature may move further if it is rare, and if naive Bayes finds it telling.
    spread = counts.spread[chosen]
    telling = np.ptp(counts.weights(alpha).table[chosen].toarray(), axis=1)
    scale = (np.log((len(Y) + 1) / (spread + 1)) + 1) * np.sqrt(telling + 0.1)
    scale /= np.sqrt(np.average(scale**2, weights=spread))

    X = training.values[:, chosen][usable].astype(float)
    X.data *= scale[X.indices] / np.sqrt(known[usable].clip(1)).repeat(
        np.diff(X.indptr)
    )
    W = correction(np.nan_to_num(softened[usable], neginf=-1e9), X, Y[usable], tick)
    table = csr_array(W * scale[:, None]).tocoo()
    return csr_array((table.data, (chosen[table.row], table.col)), shape=shape)
