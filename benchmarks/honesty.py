"""Whether the estimate and the probabilities claim more than is true, in points."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress

import numpy as np

from benchmarks.corpora import Split
from nbtext import TextClassifier, metrics
from nbtext.corpus import Corpus
from nbtext.notebook import Table

SIZES, DRAWS, TESTED, COPIED = (20, 50, 100), 10, 500, 600


def tables(splits: Mapping[str, Split]) -> Iterator[Table]:
    """The texts to judge by come from the training file, so they are like the rest."""
    few = {name: _overclaims(split.train) for name, split in splits.items()}
    few["mean"] = np.mean(list(few.values()), axis=0)
    yield Table(
        ["20 to 100 texts", "estimate overclaims", "probabilities overclaim"],
        ([name, *(f"{100 * x:+.1f}" for x in row)] for name, row in few.items()),
    )
    yield Table(
        ["with near copies", "estimate", "truth"],
        ([name, *_near_copies(split.train)] for name, split in splits.items()),
    )
    yield Table(
        ["estimate_shares", "texts", "draws answered", "of those, within 10 points"],
        (
            [name, size, *_shares(split.train, size)]
            for name, split in splits.items()
            if len(set(split.train.labels)) == 2
            for size in (30, 300)
        ),
    )


def rarest_class(splits: Mapping[str, Split]) -> Table:
    """The test texts that get a probability of 0.5 or more for the rarest class."""
    rows = []
    for name, split in splits.items():
        label = Counter(split.train.labels).most_common()[-1][0]
        p = split.probabilities[:, split.model.classes_.tolist().index(label)]
        right = np.array(split.test.labels)[p >= 0.5] == label
        if len(right):
            shares = p[p >= 0.5].mean(), right.mean()
            interval = metrics.wilson_interval(right.mean(), len(right))
            figures = (f"{100 * x:.1f}" for x in (*shares, *interval))
            rows.append([f"{name}: {label}", len(right), *figures])
    return Table(["rarest class", "flagged", "claimed", "true", "from", "to"], rows)


def _draw(corpus: Corpus, size: int, seed: int) -> tuple[Corpus, Corpus]:
    rows = np.random.default_rng([size, seed]).permutation(len(corpus))
    return corpus.take(rows[:size]), corpus.take(rows[size : size + TESTED])


def _models(corpus: Corpus, size: int) -> Iterator[tuple[TextClassifier, Corpus]]:
    for train, test in (_draw(corpus, size, seed) for seed in range(DRAWS)):
        if len(set(train.labels)) > 1:
            yield TextClassifier().fit(train.texts, train.labels), test


def _overclaims(corpus: Corpus) -> np.ndarray:
    found = []
    for model, test in (pair for size in SIZES for pair in _models(corpus, size)):
        P = model.predict_proba(test.texts)
        truth = np.mean(model.classes_[P.argmax(axis=1)] == test.labels)
        found.append([model.held_out_accuracy_ - truth, P.max(axis=1).mean() - truth])
    return np.mean(found, axis=0)


def _near_copies(corpus: Corpus) -> list[str]:
    train, test = _draw(corpus, COPIED, 0)
    twins = [f"{text} Ticket #{7919 * i}" for i, text in enumerate(train.texts)]
    model = TextClassifier().fit(train.texts + twins, train.labels * 2)
    both = model.held_out_accuracy_, model.score(test.texts, test.labels)
    return [f"{100 * share:.1f}" for share in both]


def _shares(corpus: Corpus, size: int) -> tuple[int, int]:
    """Two thirds of one class's test texts are dropped, to change its share."""
    errors = []
    for model, test in _models(corpus, size):
        label = model.classes_[0]
        new = test.take(
            i for i, y in enumerate(test.labels) if y != label or i % 3 == 0
        )
        with suppress(ValueError):
            share = model.estimate_shares(new.texts)[label]
            errors.append(abs(share - new.labels.count(label) / len(new)))
    return len(errors), sum(error <= 0.1 for error in errors)
