"""Fitting `linear.correction` to a corpus, and measuring it on held-out texts."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array, hstack

from nbtext._model import search
from nbtext._model.counts import Training
from nbtext._plumbing.progress import progress
from nbtext.linear import STEPS, Weights, correction, scale_and_intercept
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
) -> tuple[Weights, np.ndarray, np.ndarray, np.ndarray]:
    """Naive Bayes' weights with the correction, and how they do on held-out rows.

    Those come as their numbers, their scores and their known features. Folds are
    held out from the correction in turn, until they hold `fewest` rows.
    """
    every = np.arange(training.X.shape[0])
    (scores,), known = search.held_out(training, every, [alpha])
    # Dealt class by class, so that every fold has the corpus's shares.
    shuffled = np.random.default_rng(0).permutation(every)
    label = training.copies.toarray().argmax(axis=1)
    fold = np.lexsort([shuffled, label]).argsort() % FOLDS
    turns = min(FOLDS, int(np.searchsorted(np.bincount(fold).cumsum(), fewest)) + 1)
    held = every[fold < turns]
    temperature = judge(scores[held], known[held], training.copies[held]).temperature

    with progress("correcting", total=(turns + 1) * STEPS) as bar:
        table, intercept = _fit(
            training, alpha, soften(scores, known, temperature), known, bar.update
        )
        for turn in range(turns):
            # The fold must leave the other rows' naive Bayes scores too. If it stays,
            # the correction learns to undo it, and the estimate falls by points.
            if len(every) > 2:
                rest = training.only(every[fold != turn])
                (inner,), k = search.held_out(rest, every[: rest.X.shape[0]], [alpha])
                part, shift = _fit(
                    rest, alpha, soften(inner, k, temperature), k, bar.update
                )
                out = fold == turn
                sums = (training.values[out] @ part).toarray()
                scores[out] += temperature * (sums + np.sqrt(known[out, None]) * shift)
    # The correction is surer of its own texts than of new ones, so the intercept is
    # set once more, on the held-out rows.
    softened = soften(scores[held], known[held], temperature)
    stretch, shift = scale_and_intercept(*_usable(softened, training.copies[held])[1:])
    intercept = intercept + shift / stretch
    scores += temperature * np.sqrt(known)[:, None] * shift / stretch

    plain = training.counts.weights(alpha)
    table = plain.table + temperature * table
    weights = replace(plain, table=table, intercept=temperature * intercept)
    return weights, held, scores[held], known[held]


def _fit(
    training: Training,
    alpha: float,
    softened: np.ndarray,
    known: np.ndarray,
    tick: Callable[[], object],
) -> tuple[csr_array, np.ndarray]:
    """The correction to these softened scores, as a table and an intercept."""
    counts, shape = training.counts, training.counts.table.shape
    commonest = np.argsort(-counts.spread, kind="stable")[: MOST_WEIGHTS // shape[1]]
    chosen = np.sort(commonest[counts.spread[commonest] >= 2])
    usable, scores, Y = _usable(softened, training.copies)
    if len(chosen) == 0 or not usable.any():
        return csr_array(shape), np.zeros(shape[1])

    # A feature may move further if it is rare, and if naive Bayes finds it telling.
    spread = counts.spread[chosen]
    telling = np.ptp(counts.weights(alpha).table[chosen].toarray(), axis=1)
    scale = (np.log((len(known) + 1) / (spread + 1)) + 1) * np.sqrt(telling + 0.1)
    scale /= np.sqrt(np.average(scale**2, weights=spread))

    X = training.values[:, chosen][usable].astype(float)
    X.data *= scale[X.indices] / np.sqrt(known[usable].clip(1)).repeat(
        np.diff(X.indptr)
    )
    stretch, intercept = scale_and_intercept(scores, Y)
    X = hstack([X, known[usable, None] > 0], format="csr")  # the intercept's column
    W = correction(stretch * scores + intercept, X, Y, tick)
    table = csr_array(W[:-1] * scale[:, None] / stretch).tocoo()
    cells = table.data, (chosen[table.row], table.col)
    return csr_array(cells, shape=shape), (intercept + W[-1]) / stretch


def _usable(scores: np.ndarray, copies: csr_array) -> tuple[np.ndarray, ...]:
    """Which rows are not a class's only text, with their scores and class shares."""
    Y = copies.toarray() / copies.sum(axis=1)[:, None]
    usable = (np.isfinite(scores) | (Y == 0)).all(axis=1)
    return usable, np.nan_to_num(scores[usable], neginf=-1e3), Y[usable]
