"""What the random sample in a partly labelled sheet says about all of its rows."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from nbtext import metrics, sampling
from nbtext.classifier.folds import accuracy_and_size, tally
from nbtext.classifier.model import Model
from nbtext.corpus.sheet import Entry
from nbtext.jobs.reports import span
from nbtext.support.wording import say


class Sample:
    """Of the `entries` that have a text. A label counts for all of its text's copies.

    `texts` numbers each row's text, `order` is the rows' random order, and `rows`
    is the start of it that makes the sample.
    """

    def __init__(self, entries: Sequence[Entry], labels: list[str]) -> None:
        keys = [" ".join(entry.text.split()) for entry in entries]
        numbers = {key: i for i, key in enumerate(dict.fromkeys(keys))}
        self.texts = np.array([numbers[key] for key in keys])
        self.own = np.flatnonzero([bool(entry.label.strip()) for entry in entries])
        self.classes = sorted(set(labels))
        self.y = np.array([*map(self.classes.index, labels)], dtype=int)
        votes = np.zeros((len(numbers), len(self.classes)))
        np.add.at(votes, (self.texts[self.own], self.y), 1)
        votes = votes[self.texts]
        self._truth = votes / votes.sum(axis=1, keepdims=True).clip(1)
        self.labelled = votes.sum(axis=1) > 0
        self.order = sampling.random_order(keys)
        self.rows = self.order[: sampling.sample_length(self.labelled[self.order])]
        self.holes = int(np.sum(~self.labelled[self.rows]))

    def by_row(self, held_out: np.ndarray) -> np.ndarray:
        """The probabilities of the rows with their own label, given to their copies."""
        P = np.zeros(self._truth.shape)
        P[self.texts[self.own]] = held_out
        return P[self.texts]

    def finals(self, predicted: list[Any]) -> list[Any]:
        """Each row's own label, or else that of its copies, or else the model's."""
        finals = list(predicted)
        for i in np.flatnonzero(self.labelled):
            finals[i] = self.classes[self._truth[i].argmax()]
        for i, number in zip(self.own, self.y, strict=True):
            finals[i] = self.classes[number]
        return finals

    def counts(self, model: Model, held_out: np.ndarray) -> np.ndarray | None:
        """As the classifier's `held_out_counts_`, but for the sample's texts alone."""
        if not len(self.rows):
            return None
        if self.labelled.all():
            return model.held_out_counts  # where near copies count once too
        rows = self.rows[np.unique(self.texts[self.rows], return_index=True)[1]]
        return tally(self.by_row(guessed(held_out, model))[rows], self._truth[rows])

    def accuracy(self, counts: np.ndarray) -> dict[str, Any]:
        """The interval allows each hole to be right or wrong."""
        value, size = accuracy_and_size(counts)
        low, high = (size * end for end in metrics.wilson_interval(value, size))
        total = size + self.holes
        interval = [low / total, (high + self.holes) / total]
        return {"value": value, "interval": interval, "texts": size}

    def shares(self, P: np.ndarray) -> dict[str, Any] | None:
        if not len(self.rows):
            return None
        found = sampling.shares(P, self.rows, self._truth[self.rows])
        return {
            name: {"value": value, "interval": interval}
            for name, (value, *interval) in zip(
                self.classes, found.tolist(), strict=True
            )
        }


def guessed(P: np.ndarray, model: Model) -> np.ndarray:
    """With the classes' shares in training for the texts that had no evidence."""
    return np.where(np.isnan(P), np.exp(model.weights.prior), P)


def accuracy_line(accuracy: dict[str, Any]) -> str:
    return say(
        "Accuracy: {figure}, on a random sample of {size:,} texts.",
        figure=span(accuracy["value"], accuracy["interval"]),
        size=accuracy["texts"],
    )
