"""A model as one table of weights: from counts, then corrected (chapter 14).

`X` has a row for each text and a column for each feature that it states, and
`denied` is the same for the features that follow a "not". `Y` has a column for each
class, and counts the text's copies that carry that label.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array, vstack

from nbtext.vectors import document_frequency

__all__ = ["Weights", "correct", "count", "naive_bayes"]

C = 2.0  # the larger it is, the further the correction may stray from naive Bayes
PULL = 10.0  # how firmly the scale and the negation are held to their first guesses
STEPS = 10  # more gain nothing on validation texts


@dataclass(frozen=True, eq=False)
class Weights:
    """A class's score is its start, plus the text's weights over their number's root.

    Most classes have never seen most features, and give them all one weight, the
    `offset`. The `table` holds only what a weight adds to that, so it is sparse.
    A denied feature counts for `negation` times its weight.

    A corrected model starts from the log `prior`. In `plain` naive Bayes the prior
    is one more term of the sum, so that the root changes no verdict.
    """

    prior: np.ndarray
    start: np.ndarray
    offset: np.ndarray
    table: csr_array  # a row per feature and a column per class
    negation: float
    plain: bool

    def sums(self, X: csr_array) -> np.ndarray:
        """Each text's weights, added up for each class."""
        return X.sum(axis=1)[:, None] * self.offset + (X @ self.table).toarray()

    def scores(self, X: csr_array, known: np.ndarray) -> np.ndarray:
        """For texts with `known` features each. With none, there is only the prior."""
        sums = self.sums(X) + (self.prior if self.plain else 0)
        return np.where(known[:, None] > 0, self.start + sums / root(known), self.prior)

    def take(self, classes: np.ndarray) -> "Weights":
        """The same weights, with the classes in this order."""
        rows = self.prior[classes], self.start[classes], self.offset[classes]
        table = self.table[:, classes].sorted_indices()
        return Weights(*rows, table, self.negation, self.plain)


def root(known: np.ndarray) -> np.ndarray:
    """The root of each text's number of known features, as a column to divide by."""
    return np.sqrt(known.clip(1))[:, None]


def text_weights(X: csr_array, Y: csr_array, equal: bool) -> np.ndarray:
    """What one sighting in each text counts for. If `equal`, all texts add as much."""
    lengths = X.sum(axis=1)
    if not equal:
        return np.ones(len(lengths))
    return np.average(lengths, weights=Y.sum(axis=1)) / lengths.clip(1)


def count(X: csr_array, Y: csr_array, equal: bool) -> csr_array:
    """How often each feature is seen in each class, with `equal` weights or plain."""
    return csr_array(X.T @ Y.multiply(text_weights(X, Y, equal)[:, None]))


def naive_bayes(
    counts: csr_array, sizes: np.ndarray, alpha: float, contrast: bool
) -> Weights:
    """`MultinomialNB`'s weights, from `count` and the number of texts in each class.

    With `contrast`, a weight is half of log P(w | C) - log P(w | the other classes).
    The negation is a guess: "not good" is the opposite of "good" between two
    classes, but among many "not charged" is still about billing.
    """
    V, classes = counts.shape
    table, totals = counts.copy(), counts.sum(axis=1).repeat(np.diff(counts.indptr))
    table.data = evidence(counts.data, totals, alpha, contrast)
    unseen = offset(counts.sum(axis=0), V, alpha, contrast)
    prior = np.log(sizes / sizes.sum())
    return Weights(prior, np.zeros(classes), unseen, table, 1 - 4 / classes, True)


def evidence(
    seen: np.ndarray, total: np.ndarray, alpha: float, contrast: bool
) -> np.ndarray:
    """What a class gains by having `seen` some of a feature's `total` sightings."""
    if not contrast:
        return np.log(seen / alpha + 1)
    return np.log((seen / alpha + 1) / (1 - seen / (total + alpha))) / 2


def offset(
    totals: np.ndarray, V: np.ndarray | int, alpha: float, contrast: bool
) -> np.ndarray:
    """The denominator of Laplace's rule, as a weight for each class."""
    own = -np.log(totals + alpha * V)
    if not contrast:
        return own
    elsewhere = totals.sum(axis=-1, keepdims=True) - totals
    return (own + np.log(elsewhere + alpha * V)) / 2


def correct(
    bayes: Weights,
    left_out: np.ndarray,
    temperature: float,
    X: csr_array,
    denied: csr_array,
    Y: csr_array,
) -> Weights:
    """Logistic regression that starts from naive Bayes, and mends its mistakes.

    `left_out` has each text's sums from a `bayes` that had not seen it. We learn a
    scale for naive Bayes' weights, starting at 1 / `temperature`; the negation; an
    extra weight for each feature in each class that has seen it; and a shift of all
    the weights of a class, which with few texts mostly curbs the largest classes.
    """
    from scipy.optimize import minimize  # slow to import
    from scipy.special import log_softmax

    # Left out, a text has no feature that only it holds, and no class of its own.
    shared = np.flatnonzero(document_frequency(X) > 1)
    rows = np.flatnonzero(Y @ (document_frequency(Y) == 1) == 0)
    truth = Y[rows].toarray()
    X, denied, table = X[rows][:, shared], denied[rows], bayes.table[shared]
    roots = root(X.sum(axis=1) + denied.sum(axis=1))
    stated_bayes, denied_bayes = (
        (sums - sums.mean(axis=1, keepdims=True)) / roots / temperature
        for sums in (left_out[rows], bayes.sums(denied))
    )
    both = vstack([X / roots, denied[:, shared] / roots], format="csr")
    lengths = both.sum(axis=1)

    # As in NBSVM, a feature that naive Bayes finds telling may move further.
    telling = np.ptp(table.toarray(), axis=1) + 0.1
    freedom = telling * np.sqrt(
        max(X.nnz, 1) / max(np.sum(telling[X.indices] ** 2), 0.1)
    )
    both.data *= freedom[both.indices]
    cells, W = table.tocoo().coords, np.zeros(table.shape)
    # The scale, the negation and the shifts touch every text. Small units even out
    # their slopes.
    touched = [stated_bayes, denied_bayes, *[lengths] * Y.shape[1]]
    units = 1 / np.sqrt([np.sum(t**2) / Y.shape[1] / 10 + PULL for t in touched])

    def loss_and_gradient(x: np.ndarray) -> tuple[float, np.ndarray]:
        moves, extras = x[: len(units)] * units, x[len(units) :]
        scale, negation, W[cells] = np.exp(moves[0]), bayes.negation + moves[1], extras
        stated_extra, denied_extra = np.split(
            both @ W + np.outer(lengths, moves[2:]), 2
        )
        of_denied = scale * denied_bayes + denied_extra
        scores = (
            bayes.prior + scale * stated_bayes + stated_extra + negation * of_denied
        )
        log_p = log_softmax(scores, axis=1)
        penalty = np.sum(extras**2) / (2 * C) + PULL * np.sum(moves**2)

        errors = np.exp(log_p) * truth.sum(axis=1, keepdims=True) - truth
        of_both = np.r_[errors, negation * errors]
        by_scale = scale * np.sum(errors * (stated_bayes + negation * denied_bayes))
        by_moves = np.r_[by_scale, np.sum(errors * of_denied), lengths @ of_both]
        by_extras = (both.T @ of_both)[cells] + extras / C
        gradient = np.r_[(by_moves + 2 * PULL * moves) * units, by_extras]
        return penalty - np.sum(truth * log_p), gradient

    x, options = np.zeros(len(units) + table.nnz), {"maxiter": STEPS, "maxcor": 5}
    x = minimize(loss_and_gradient, x, jac=True, method="L-BFGS-B", options=options).x
    moves, extras = x[: len(units)] * units, x[len(units) :] * freedom[cells[0]]
    scale = np.exp(moves[0]) / temperature
    places = shared[cells[0]].astype(cells[1].dtype), cells[1]
    return replace(
        bayes,
        start=bayes.prior,
        offset=scale * (bayes.offset - bayes.offset.mean()) + moves[2:],
        table=scale * bayes.table + csr_array((extras, places), bayes.table.shape),
        negation=float(bayes.negation + moves[1]),
        plain=False,
    )
