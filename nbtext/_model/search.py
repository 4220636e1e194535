"""Which settings to try, on which texts, and which to keep."""

from collections.abc import Mapping, Sequence

import numpy as np

from nbtext._model.counts import Training
from nbtext._plumbing.sparse import batches
from nbtext.tuning import Trial, judge, leave_one_out

Setting = tuple[str, float]  # the features, and alpha

# Leaving a text out costs a look-up for each class that has seen each feature.
# Past these limits a random sample of the texts is left out, and not each one.
MOST_ROWS = 20_000
MOST_LOOKUPS = 8_000_000
# Whatever the cost, the sample is never smaller than these. Settings are compared
# on the same texts, which needs fewer than an estimate good to two points does.
FEWEST_TO_CHOOSE = 250
FEWEST_TO_ESTIMATE = 2_500


def choose(
    trainings: Mapping[str, Training], alphas: Sequence[float]
) -> tuple[Setting, dict[Setting, Trial]]:
    """The setting with the least loss, and every setting's trial.

    Accuracy is a noisier guide: it moves only when a text changes sides.
    """
    rows = min((sample(t, FEWEST_TO_CHOOSE) for t in trainings.values()), key=len)
    trials = {
        (kind, alpha): trial
        for kind, training in trainings.items()
        for alpha, trial in zip(alphas, _try(training, rows, alphas), strict=True)
    }
    # The pull towards alpha 1 matters only for tiny corpora.
    best = min(trials, key=lambda s: trials[s].loss + np.log10(s[1]) ** 2)
    return best, trials


def estimate(training: Training, alpha: float, trial: Trial) -> Trial:
    """The chosen setting's trial, run again if its sample was too small to trust."""
    if trial.size >= min(FEWEST_TO_ESTIMATE, training.X.shape[0]):
        return trial
    return _try(training, sample(training, FEWEST_TO_ESTIMATE), [alpha])[0]


def sample(training: Training, fewest: int) -> np.ndarray:
    """The rows to leave out: all of them, if time allows."""
    lookups = _lookups(training, slice(None))
    order = np.random.default_rng(0).permutation(len(lookups))[:MOST_ROWS]
    affordable = np.searchsorted(lookups[order].cumsum(), MOST_LOOKUPS) + 1
    return np.sort(order[: max(int(affordable), fewest)])


def held_out(
    training: Training, rows: np.ndarray, alphas: Sequence[float]
) -> tuple[list[np.ndarray], np.ndarray]:
    """`leave_one_out`, a few rows at a time, so that its memory stays level."""
    parts = batches(rows, _lookups(training, rows), 200_000)
    scores, known = zip(
        *(leave_one_out(training, p, alphas) for p in parts), strict=True
    )
    return [np.vstack(s) for s in zip(*scores, strict=True)], np.concatenate(known)


def _try(training: Training, rows: np.ndarray, alphas: Sequence[float]) -> list[Trial]:
    all_scores, known = held_out(training, rows, alphas)
    return [judge(scores, known, training.copies[rows]) for scores in all_scores]


def _lookups(training: Training, rows: np.ndarray | slice) -> np.ndarray:
    table = training.counts.table
    return training.X[rows].sign() @ np.diff(table.indptr) + table.shape[1]
