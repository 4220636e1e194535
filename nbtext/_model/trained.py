"""All that training leaves behind, and how it scores a text."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from nbtext._model.splitter import Splitter
from nbtext.linear import Weights
from nbtext.tokens import ngrams

FEATURES: dict[str, Callable[[list[str]], list[str]]] = {
    "words": list,
    "ngrams": ngrams,
}
_BATCH = 100_000  # features and scores to hold at a time


@dataclass(frozen=True, eq=False)
class Trained:
    settings: dict[str, Any]
    choices: dict[str, Any]  # the classifier's attributes, such as "alpha_"
    splitter: Splitter
    vocabulary: dict[str, int]
    weights: Weights
    leads: csr_array  # see `Counts.leads`

    def features(self, tokens: list[str]) -> list[str]:
        return FEATURES[self.choices["features_"]](tokens)

    def known(self, tokens: list[str]) -> list[str]:
        known = [f for f in self.features(tokens) if f in self.vocabulary]
        return list(dict.fromkeys(known)) if self.settings["counts"] == "set" else known

    def scores(self, texts: Iterable[str]) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Scores and numbers of known features, for a few texts at a time."""
        batch: list[list[int]] = []
        work = 0
        for text in texts:
            if work > _BATCH:
                yield self._score(batch)
                batch, work = [], 0
            batch.append([self.vocabulary[f] for f in self.known(self.splitter(text))])
            work += len(batch[-1]) + len(self.weights.prior)
        yield self._score(batch)

    def most_telling(self, count: int) -> list[list[str]]:
        """For each class, the features with the largest leads."""
        names, leads = list(self.vocabulary), self.leads.tocsc()
        ranked = []
        for start, end in zip(leads.indptr, leads.indptr[1:], strict=False):
            features, lead = leads.indices[start:end], leads.data[start:end]
            best = np.argsort(-lead, kind="stable")[:count]
            ranked.append([names[i] for i in features[best[lead[best] > 0]]])
        return ranked

    def _score(self, batch: list[list[int]]) -> tuple[np.ndarray, np.ndarray]:
        return self.weights.scores(batch), np.array([len(row) for row in batch])
