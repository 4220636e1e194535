"""Reshaping the gaps between scores, so that probabilities come true (chapter 12).

`scores` has a row for each text and a column for each class. To learn from, they
must be held out, and `truth` has a 1 under each text's class.
"""

from dataclasses import dataclass

import numpy as np

__all__ = ["Calibration", "best_temperature", "calibrate", "tame"]

# With few texts to go by, the logs of the temperature and the tail stay near this.
CAUTIOUS = 1.0


def best_temperature(scores: np.ndarray, truth: np.ndarray) -> tuple[float, float]:
    """The divisor of the scores that gives the least log loss, and that loss.

    The loss has a pull towards 1, or six texts all judged right would ask for
    certainty.
    """
    from scipy.optimize import minimize_scalar  # slow to import

    gaps = scores - scores.max(axis=1, keepdims=True)
    true_gaps, weights = np.sum(truth * gaps), truth.sum(axis=1)

    def loss(log_temperature: float) -> float:
        temperature = np.exp(log_temperature)
        totals = np.exp(gaps / temperature).sum(axis=1)
        return np.log(totals) @ weights - true_gaps / temperature + log_temperature**2

    best = minimize_scalar(loss, bounds=(-7, 7), options={"xatol": 1e-2})
    return float(np.exp(best.x)), float(best.fun)


def tame(gaps: np.ndarray, tail: np.ndarray | float) -> np.ndarray:
    """Leave gaps that are well under `tail` as they are, and shrink larger ones.

    Some labels are simply wrong, so the surest answers are less sure than they
    look. That hardly shows in everyday use, but a rare class is flagged only there.
    """
    return tail * np.arcsinh(gaps / tail)


@dataclass(frozen=True, eq=False)
class Calibration:
    """A common `temperature` and `tail`, and `factors` on both for each winning class.

    Only the gaps behind the winner change, so it stays the winner.
    """

    temperature: float
    tail: float | None
    factors: np.ndarray  # a row per class: for the temperature, and for the tail

    def gaps(self, scores: np.ndarray) -> np.ndarray:
        """How far each class lies behind the winner. Softmax gives probabilities."""
        own = self.factors[scores.argmax(axis=1)]
        gaps = scores - scores.max(axis=1, keepdims=True)
        gaps = gaps / (self.temperature * own[:, :1])
        return gaps if self.tail is None else tame(gaps, self.tail * own[:, 1:])


def calibrate(scores: np.ndarray, truth: np.ndarray) -> Calibration:
    """The calibration with the least log loss. Each factor is pulled towards 1."""
    from scipy.optimize import minimize
    from scipy.special import log_softmax

    classes = truth.shape[1]
    wins = scores.argmax(axis=1)[:, None] == np.arange(classes)

    def calibration(x: np.ndarray) -> Calibration:
        temperature, tail = np.exp(CAUTIOUS + x[:2]).tolist()
        return Calibration(temperature, tail, np.exp(x[2:]).reshape(classes, 2))

    def loss_and_gradient(x: np.ndarray) -> tuple[float, np.ndarray]:
        tried = calibration(x)
        gaps, tails = tried.gaps(scores), wins @ tried.factors[:, 1:] * tried.tail
        log_p = log_softmax(gaps, axis=1)
        errors = np.exp(log_p) * truth.sum(axis=1, keepdims=True) - truth
        bent = tails * np.tanh(gaps / tails)
        slopes = np.c_[
            -(errors * bent).sum(axis=1), (errors * (gaps - bent)).sum(axis=1)
        ]
        gradient = np.r_[slopes.sum(axis=0), (wins.T @ slopes).ravel()]
        return x @ x - np.sum(truth * log_p), gradient + 2 * x

    x = np.zeros(2 + 2 * classes)
    limits = [(-10, 10)] * len(x)  # a wild first step must not overflow
    best = minimize(loss_and_gradient, x, jac=True, bounds=limits, tol=1e-7)
    return calibration(best.x)
