"""The smaller of two classes: its precision, and what happens when it is rare."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from benchmarks.corpora import Split
from nbtext import TextClassifier, decisions, metrics
from nbtext.corpus import Corpus
from nbtext.notebook import Table

SHARE, PRECISION, DRAWS = 0.02, 0.95, 5


def claimed_precision(
    p: np.ndarray, truth: np.ndarray, share: float, level: float
) -> float:
    """The mean probability of the flagged texts, with the class weighted to `share`."""
    weights = np.where(truth, share / truth.sum(), (1 - share) / (~truth).sum())
    flagged = p >= level
    if not flagged.any():
        return np.nan
    return float(np.average(p[flagged], weights=weights[flagged]))


def tables(splits: Mapping[str, Split]) -> Iterator[Table]:
    for name, split in splits.items():
        counts = Counter(split.train.labels)
        if len(counts) != 2:
            continue
        label = min(counts, key=counts.__getitem__)
        # Its test part is validation data, which comes from the training file.
        inner = Split(*metrics.split(split.train))
        yield Table(
            [
                f"{name}: {label} at {SHARE:.0%}",
                *["shares=", "threshold", "flagged", "claimed", "true", "gap"],
                "recall",
            ],
            [*_claims("test", split, label), *_claims("validation", inner, label)],
        )
        yield Table(
            [f"{name}: estimate_shares", "true", "mean", "lowest", "highest"],
            [_estimates("test", split, label), _estimates("validation", inner, label)],
        )
        yield Table(
            [f"{name}: {label} at its own share", "threshold", "precision", "recall"],
            _thresholds(split, inner, label),
        )


def _claims(part: str, split: Split, label: Any) -> Iterator[list[str]]:
    for shares in (None, {label: SHARE}):
        p, truth = _column(split.model, split.test, label, shares)
        for row in decisions.thresholds(p, truth, SHARE, [0.5, 0.9]):
            claimed = claimed_precision(p, truth, SHARE, row.threshold)
            yield [
                part,
                "yes" if shares else "no",
                f"{row.threshold:g}",
                f"{row.flagged:,}",
                f"{100 * claimed:.1f}",
                _precision(row),
                f"{100 * (claimed - row.precision):.1f}",
                f"{100 * row.recall:.1f}",
            ]


def _estimates(part: str, split: Split, label: Any) -> list[str]:
    """From all the other class's texts, and a draw of enough of this one's."""
    truth = np.array(split.test.labels) == label
    members, others = np.flatnonzero(truth), np.flatnonzero(~truth)
    size = min(round(len(others) * SHARE / (1 - SHARE)), len(members))
    found = []
    for seed in range(DRAWS):
        drawn = np.random.default_rng(seed).permutation(members)[:size]
        texts = split.test.take([*others, *drawn]).texts
        found.append(split.model.estimate_shares(texts)[label])
    row = size / (size + len(others)), np.mean(found), min(found), max(found)
    return [part, *(f"{100 * share:.1f}" for share in row)]


def _thresholds(split: Split, inner: Split, label: Any) -> Iterator[list[str]]:
    def row(name: str, model: TextClassifier, texts: Corpus, level: float) -> list[str]:
        (found,) = decisions.thresholds(*_column(model, texts, label), levels=[level])
        return [name, f"{level:g}", _precision(found), f"{100 * found.recall:.1f}"]

    yield row("default, on test", split.model, split.test, 0.5)
    asked, validation = f"for {PRECISION:.0%}", _column(inner.model, inner.test, label)
    try:
        level = decisions.threshold_for(PRECISION, *validation).threshold
    except ValueError as refusal:
        yield [f"{asked}: {refusal}", "", "", ""]
    else:
        yield row(f"{asked}, on validation", inner.model, inner.test, level)
        yield row(f"{asked}, on test", inner.model, split.test, level)


def _column(
    model: TextClassifier,
    corpus: Corpus,
    label: Any,
    shares: Mapping[Any, float] | None = None,
) -> tuple[np.ndarray, np.ndarray]:
    """Each text's probability of the class, and whether it is in it."""
    P = model.predict_proba(corpus.texts, shares=shares)
    return P[:, model.classes_.tolist().index(label)], np.array(corpus.labels) == label


def _precision(row: decisions.Threshold) -> str:
    low, high = row.precision_interval
    return f"{100 * row.precision:.1f} ({100 * low:.1f} to {100 * high:.1f})"
