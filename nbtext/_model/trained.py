"""All that training leaves behind, and how it scores a text."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from nbtext._model.extraction import Extractor
from nbtext.decisions import all_shares
from nbtext.features import PIECE
from nbtext.linear import Weights
from nbtext.models import log_softmax
from nbtext.tuning import soften, tame

Columns = tuple[list[int], list[int]]
_BATCH = 100_000  # features and scores to hold at a time


@dataclass(frozen=True, eq=False)
class Trained:
    settings: dict[str, Any]
    choices: dict[str, Any]  # the classifier's attributes, such as "alpha_"
    extractor: Extractor
    vocabulary: dict[str, int]
    weights: Weights
    leads: csr_array  # see `Counts.leads`
    shift: np.ndarray | float = 0.0  # the log of each class's new share over its old

    def with_shares(self, shares: Mapping[Any, float] | None) -> "Trained":
        if shares is None:
            return self
        trained = np.exp(self.weights.prior)
        wanted = all_shares(shares, self.choices["classes_"].tolist(), trained)
        return replace(self, shift=np.log(wanted / trained))

    def log_posterior(self, scores: np.ndarray, known: np.ndarray) -> np.ndarray:
        if (temperature := self.choices["temperature_"]) is not None:
            scores = soften(scores, known, temperature)
        if (tail := self.choices["tail_"]) is not None:
            scores = np.where(known[:, None] > 0, tame(scores, tail), scores)
        return log_softmax(scores + self.shift)

    def columns(self, words: list[str]) -> Columns:
        """The numbers of the known features that the words state, and deny."""
        stated, denied = self.extractor.features(words)
        number = self.vocabulary
        return (
            [number[f] for f in stated if f in number],
            [number[f] for f in denied if f in number],
        )

    def score(self, batch: list[Columns]) -> tuple[np.ndarray, np.ndarray]:
        """Log scores, a row per document, and each one's number of known features."""
        known = np.array([len(stated) + len(denied) for stated, denied in batch])
        scores = self.weights.start(known) + self.weights.sums(
            [stated for stated, _ in batch]
        )
        if any(denied for _, denied in batch):
            scores += self.extractor.negation * self.weights.sums([d for _, d in batch])
        return scores, known

    def scores(self, texts: Iterable[str]) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """`score`, for a few texts at a time."""
        batch: list[Columns] = []
        work = 0
        for text in texts:
            if work > _BATCH:
                yield self.score(batch)
                batch, work = [], 0
            batch.append(self.columns(self.extractor.words(text)))
            work += sum(map(len, batch[-1])) + len(self.weights.prior)
        yield self.score(batch)

    def most_telling(self, count: int) -> list[list[str]]:
        """For each class, the features with the largest leads, bar pieces of words."""
        names, leads = list(self.vocabulary), self.leads.tocsc()
        ranked = []
        for start, end in zip(leads.indptr, leads.indptr[1:], strict=False):
            features, lead = leads.indices[start:end], leads.data[start:end]
            order = np.argsort(-lead, kind="stable")[: np.count_nonzero(lead)]
            best = (names[i] for i in features[order] if not names[i].startswith(PIECE))
            ranked.append(list(islice(best, count)))
        return ranked
