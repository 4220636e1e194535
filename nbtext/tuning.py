"""Leave-one-out scores, and the choices made from them (chapter 10).

These are the insides of `TextClassifier`. Texts with the same tokens form one
row of `X`, and `copies` counts that row's texts in each class. They are left
out together, so that no text is judged by its own duplicate.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from nbtext._tally import Tally, look_up

ALPHAS = (0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0)

# Beyond this much work, a random sample of the rows is left out and not each one.
_MOST_ROWS = 20_000
_MOST_LOOKUPS = 8_000_000


@dataclass
class Training:
    """A document matrix, ready to be counted with or without any one row.

    `refined` turns on both refinements of chapter 10: every document weighs the
    same whatever its length, and each class is contrasted with the others.
    """

    X: csr_array
    copies: csr_array
    refined: bool

    def __post_init__(self) -> None:
        lengths = self.X.sum(axis=1)
        self.weights = np.ones(len(lengths))
        if self.refined:
            mean = np.average(lengths, weights=self.copies.sum(axis=1))
            self.weights = mean / np.maximum(lengths, 1)
        counts = csr_array(self.X.T @ self.copies.multiply(self.weights[:, None]))
        spread = np.bincount(self.X.indices, minlength=self.X.shape[1])
        self.tally = Tally(counts, self.copies.sum(axis=0), spread, self.refined)

    def sample(self) -> np.ndarray:
        """The rows to leave out: all of them, if time and memory allow."""
        classes_seen = np.diff(self.tally.counts.indptr)
        lookups = self.X.sign() @ classes_seen + len(self.tally.sizes)
        order = np.random.default_rng(0).permutation(len(lookups))[:_MOST_ROWS]
        affordable = np.searchsorted(lookups[order].cumsum(), _MOST_LOOKUPS)
        return np.sort(order[: affordable + 1])

    def leave_one_out(
        self, rows: np.ndarray, alphas: Sequence[float]
    ) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """For each alpha, each row's scores from a model that never saw that row.

        With them comes the number of the row's features that the model knew.
        """
        tally, X, copies = self.tally, self.X[rows], self.copies[rows].toarray()
        removed = copies * self.weights[rows, None]  # from each class, per sighting

        # A feature that no other row has is unknown, and leaves the vocabulary.
        V, shared = len(tally.spread), tally.spread > 1
        sizes_of_V = np.maximum(V - X.sign() @ (1 - shared), 1)[:, None]
        totals = np.maximum(tally.class_totals - removed * X.sum(axis=1)[:, None], 0)
        X.data *= shared[X.indices]
        X.eliminate_zeros()
        known = X.sum(axis=1)

        entry, label, count = look_up(tally.counts, X.indices)
        row, x = X.tocoo().row[entry], X.data[entry]
        count = np.maximum(count - x * removed[row, label], 0)
        total = tally.feature_totals[X.indices[entry]] - x * removed.sum(axis=1)[row]

        sizes = tally.sizes - copies
        with np.errstate(divide="ignore"):  # a class may lose its only example
            log_prior = np.log(sizes / np.maximum(sizes.sum(axis=1, keepdims=True), 1))
        for alpha in alphas:
            evidence = x * tally.evidence(count, total, alpha)
            offset = known[:, None] * tally.offset(totals, sizes_of_V, alpha)
            yield (
                log_prior + offset + tally.add_up(evidence, row, label, len(rows)),
                known,
            )


@dataclass(frozen=True)
class Trial:
    """How one setting did on the texts left out."""

    accuracy: float
    temperature: float
    loss: float


def try_all(
    trainings: Mapping[str, Training], alphas: Sequence[float]
) -> tuple[dict[tuple[str, float], Trial], int]:
    """A trial of each setting on the same texts, and the number of those texts."""
    rows = min((training.sample() for training in trainings.values()), key=len)
    trials = {}
    for kind, training in trainings.items():
        copies = training.copies[rows]
        results = training.leave_one_out(rows, alphas)
        for alpha, (scores, known) in zip(alphas, results, strict=True):
            trials[kind, alpha] = judge(scores, known, copies)
    return trials, copies.nnz


def best(trials: Mapping[tuple[str, float], Trial]) -> tuple[str, float]:
    """The setting with the least loss, and a pull towards alpha 1 for tiny corpora.

    Accuracy is a noisier guide: it moves only when a text changes sides.
    """
    return min(trials, key=lambda s: trials[s].loss + np.log10(s[1]) ** 2)


def judge(scores: np.ndarray, known: np.ndarray, copies: csr_array) -> Trial:
    """Measure leave-one-out scores, and find the temperature that suits them."""
    from scipy.optimize import minimize_scalar  # slow to import, and only fit needs it

    row, label = copies.nonzero()
    scores, known = scores[row], known[row]
    # A class's only example cannot be got right, and says nothing about the rest.
    possible = np.isfinite(scores[np.arange(len(row)), label])
    accuracy = np.mean(possible & (scores.argmax(axis=1) == label))
    scores, known, label = scores[possible], known[possible], label[possible]
    scores -= scores.max(axis=1, keepdims=True)

    def loss(log_temperature: float) -> float:
        """The sum of -log P(true class), and a pull towards a temperature of 1.

        Without that pull, six texts all judged right would ask for certainty.
        """
        cooled = soften(scores, known, np.exp(log_temperature))
        surprise = (
            np.log(np.exp(cooled).sum(axis=1)) - cooled[np.arange(len(label)), label]
        )
        return surprise.sum() + log_temperature**2

    best = minimize_scalar(loss, bounds=(-7, 7), options={"xatol": 1e-3})
    return Trial(float(accuracy), float(np.exp(best.x)), float(best.fun))


def soften(scores: np.ndarray, known: np.ndarray, temperature: float) -> np.ndarray:
    """Scores divided by the temperature and the root of the known features' number.

    A text with none keeps its scores, which are the log priors.
    """
    return scores / np.where(known > 0, temperature * np.sqrt(known), 1)[:, None]
