"""From probabilities to decisions: other class shares, and thresholds (chapter 15).

The intervals here cover the luck of the sample, and **no change in the texts**.
A threshold chosen on one collection can miss its precision by far on another: see
the benchmark page. Check it on fresh texts from where the model will be used.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from nbtext.metrics import wilson_interval
from nbtext.support.arrays import flags_and_truth
from nbtext.support.wording import say

__all__ = ["Threshold", "reweigh", "threshold_for", "thresholds"]

LEVELS = (0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99)
Interval = tuple[float, float]


def all_shares(
    given: Mapping[Any, float], classes: Sequence[Any], trained: np.ndarray
) -> np.ndarray:
    """Every class's share. Those not `given` keep their proportions from training.

    >>> all_shares({"a": 0.1}, "abc", np.array([0.4, 0.4, 0.2])).round(2).tolist()
    [0.1, 0.6, 0.3]
    """
    if not isinstance(given, Mapping):
        raise TypeError(f"shares must be a dict, such as {{{classes[-1]!r}: 0.02}}.")
    for label, share in given.items():
        if label not in classes:
            raise ValueError(
                say(
                    "There is no class {label!r}: try one of {classes}.",
                    label=label,
                    classes=classes[:8],
                )
            )
        if not (isinstance(share, Real) and 0 < float(share) < 1):
            raise ValueError(
                say(
                    "The share of {label!r} must lie between 0 and 1, as 0.02 does, "
                    "not {share!r}.",
                    label=label,
                    share=share,
                )
            )
    named = np.array([given.get(label, 0) for label in classes], dtype=float)
    others, left = np.where(named > 0, 0, trained), 1 - named.sum()
    if not (left > 1e-9 if others.any() else abs(left) < 1e-6):
        raise ValueError(
            say(
                "The shares add up to {total:g}. They must add up to 1 if every class "
                "is named, and to less if not.",
                total=named.sum(),
            )
        )
    return named + left * others / (others.sum() or 1)


def reweigh(P: np.ndarray, trained: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """Bayes' rule again: divide the old prior out, and multiply the new one in."""
    joint = P / trained * shares
    return joint / joint.sum(axis=1, keepdims=True)


def estimate_shares(P: np.ndarray, trained: np.ndarray) -> np.ndarray:
    """The shares that the texts' probabilities, reweighed to them, average out to.

    It is the method of Saerens, Latinne and Decaestecker (2002). Half an imagined
    text in each class keeps a share from reaching 0. A small error in the
    probabilities can be a large one in a rare class's share.
    """
    if len(P) == 0:
        raise ValueError("There are no texts to estimate the shares from.")
    shares = trained
    for _ in range(1000):
        expected = reweigh(P, trained, shares).sum(axis=0) + 0.5
        previous, shares = shares, expected / expected.sum()
        if abs(shares - previous).max() < 1e-7:
            break
    return shares


def share_margins(shares: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Two standard errors of estimated shares, from a model's `held_out_counts_`.

    A class is answered for share * recall + (1 - share) * false alarms of the texts.
    Solving that for the share divides the two rates' errors by their difference.
    """
    right, answers, texts = counts.T
    sizes = np.array([texts, texts.sum() - texts]) + 2  # Laplace's rule
    rates = (np.array([right, answers - right]) + 1) / sizes
    parts = np.array([shares, 1 - shares]) ** 2 * rates * (1 - rates) / sizes
    return 2 * np.sqrt(parts.sum(axis=0)) / (rates[0] - rates[1]).clip(1e-9)


@dataclass(frozen=True)
class Threshold:
    """What comes of flagging each text whose probability is `threshold` or more.

    `flagged` counts the measured texts that reach it. If none does, `precision`
    is nan. Each interval is of about 95%.
    """

    threshold: float
    flagged: int
    precision: float
    precision_interval: Interval
    recall: float
    recall_interval: Interval
    per_thousand: float
    per_thousand_interval: Interval


def thresholds(
    probabilities: ArrayLike,
    truth: ArrayLike,
    share: float | None = None,
    levels: Iterable[float] = LEVELS,
) -> list[Threshold]:
    """Precision, recall and flags per thousand texts, at each of several levels.

    `probabilities` are one class's, on held-out texts, and `truth` says which texts
    are in it. If that class will have another `share` in use, give it here, and to
    `predict_proba` too.
    """
    p, truth = flags_and_truth(probabilities, truth, share)
    return [_measure(level, p >= level, truth, share) for level in levels]


def threshold_for(
    precision: float,
    probabilities: ArrayLike,
    truth: ArrayLike,
    share: float | None = None,
) -> Threshold:
    """The lowest threshold whose precision interval lies wholly above `precision`.

    It raises ValueError if these texts can support no such threshold. The levels
    tried are few and fixed, since among thousands one would pass by luck. Even so,
    the intervals make no allowance for that search, and are a little too hopeful.
    """
    if not 0 < precision < 1:
        raise ValueError(f"precision must lie between 0 and 1, not {precision!r}.")
    levels = [*np.arange(1, 20) / 20, 0.97, 0.98, 0.99, 0.995, 0.999]
    rows = thresholds(probabilities, truth, share, [0.01, 0.02, *levels])
    for row in rows:
        if row.precision_interval[0] >= precision:
            return row
    best = max(row.precision_interval[0] for row in rows)
    raise ValueError(
        say(
            "These texts cannot support a precision of {precision:.1%}: the most that "
            "they vouch for is {best:.1%}. Ask for less, or label more texts.",
            precision=precision,
            best=best,
        )
    )


def _measure(
    level: float, flagged: np.ndarray, truth: np.ndarray, share: float | None
) -> Threshold:
    def rate(hits: np.ndarray) -> np.ndarray:
        """A share, and the two ends of its interval."""
        if len(hits) == 0:
            return np.array([np.nan, 0, 1])
        return np.array([hits.mean(), *wilson_interval(hits.mean(), len(hits))])

    recall, alarms = rate(flagged[truth]), rate(flagged[~truth])
    precision, flags = rate(truth[flagged]), rate(flagged)
    if share is not None:
        # Recall and the false alarm rate do not depend on the share, so the rest
        # follows from them. Taking the worst end of both at once is cautious.
        caught, false = share * recall, (1 - share) * alarms
        with np.errstate(invalid="ignore"):
            precision, flags = caught / (caught + false[[0, 2, 1]]), caught + false
    parts: list[Any] = []
    for value, low, high in np.array([precision, recall, 1000 * flags]).tolist():
        parts += [value, (low, high)]
    return Threshold(float(level), int(flagged.sum()), *parts)
