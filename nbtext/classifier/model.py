"""All that training leaves behind, and the one way from a text to its answer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import compress, islice, repeat
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from scipy.special import log_softmax

from nbtext.calibration import Calibration
from nbtext.classifier.documents import fingerprint
from nbtext.decisions import all_shares
from nbtext.explanation import Explanation
from nbtext.features import PIECE
from nbtext.linear import Weights, root
from nbtext.support.wording import say
from nbtext.text.extraction import Extractor, Reading, Sightings, batches

Shares = Mapping[Any, float] | None


@dataclass(frozen=True, eq=False)
class Model:
    settings: dict[str, Any]
    classes: np.ndarray
    extractor: Extractor
    vocabulary: dict[str, int]
    weights: Weights
    alpha: float
    corrected: bool
    trials: dict[tuple[str, float], float]
    distinctiveness: csr_array  # features by classes, for `most_telling`
    fingerprints: np.ndarray  # of the training texts
    # These come from the folds, if any were run.
    calibration: Calibration | None = None
    held_out_accuracy: float | None = None
    held_out_size: int = 0
    held_out_counts: np.ndarray | None = None

    @property
    def temperature(self) -> float | None:
        return self.calibration.temperature if self.calibration else None

    @property
    def tail(self) -> float | None:
        return self.calibration.tail if self.calibration else None

    def answers(self, texts: Iterable[str], shares: Shares) -> Iterator["Answers"]:
        shift = np.zeros(len(self.classes))
        if shares is not None:
            trained = np.exp(self.weights.prior)
            shift = np.log(all_shares(shares, self.classes.tolist(), trained) / trained)
        weights, column = self.weights, self.vocabulary.get
        for batch in batches(texts, lambda text: len(text) + len(shift)):
            readings = [*map(self.extractor.read, batch)]
            found = self.extractor.sightings(
                [reading.words for reading in readings],
                lambda names: map(column, names, repeat(-1)),
                weights.negation,
            )
            values = found.share * np.where(found.denied, weights.negation, 1)
            known = np.bincount(found.row, found.share, len(batch)).round()
            scores = weights.scores(found.matrix(values, weights.table.shape[0]), known)
            log_p = log_softmax(self.calibrated(scores, known) + shift, axis=1)
            yield Answers(self, shift, readings, found, values, known, scores, log_p)

    def calibrated(self, scores: np.ndarray, known: np.ndarray) -> np.ndarray:
        """The log probabilities, but for a constant in each row."""
        if self.calibration is None:
            return scores * self.unit(known)
        return np.where(known[:, None] > 0, self.calibration.gaps(scores), scores)

    def unit(self, known: np.ndarray) -> np.ndarray:
        """Plain naive Bayes needs the root only to calibrate. This takes it back."""
        return root(known) if self.weights.plain else np.ones((len(known), 1))

    def most_telling(self, count: int) -> list[list[str]]:
        """Each class's most distinctive features, bar pieces of words."""
        names, table = list(self.vocabulary), self.distinctiveness.tocsc()
        ranked = []
        for start, end in zip(table.indptr, table.indptr[1:], strict=False):
            features, values = table.indices[start:end], table.data[start:end]
            order = np.argsort(-values, kind="stable")[: np.count_nonzero(values)]
            best = (names[i] for i in features[order] if not names[i].startswith(PIECE))
            ranked.append(list(islice(best, count)))
        return ranked


@dataclass(frozen=True, eq=False)
class Answers:
    """What a model makes of a batch of texts. The last three have a row for each."""

    model: Model
    shift: np.ndarray  # the log of each class's share in use over that in training
    readings: list[Reading]
    sightings: Sightings
    values: np.ndarray  # what each sighting counts for
    known: np.ndarray  # the number of known features: at 0 there is no evidence
    scores: np.ndarray
    log_p: np.ndarray

    def fingerprints(self) -> np.ndarray:
        """A number for each text, which its copies share."""
        return np.array([*map(fingerprint, self.sightings.documents)], dtype=np.uint64)

    def pushes(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """What each sighting adds to its text's `first` class over its `second`."""
        weights, row = self.model.weights, self.sightings.row
        if len(row) == 0:
            return np.zeros(0)
        a, b = (
            weights.offset[side[row]] + weights.table[self.sightings.column, side[row]]
            for side in (first, second)
        )
        scale = self.model.unit(self.known) / root(self.known)
        return self.values * (a - b) * scale[row, 0]

    def by_word(self, pushes: np.ndarray) -> list[list[float]]:
        """Those pushes for each word of each text. A pair's two words share its."""
        found = self.sightings
        places = np.r_[found.first, found.last]
        sums = iter(
            np.bincount(places, np.r_[pushes, pushes] / 2, len(found.words)).tolist()
        )
        return [[*islice(sums, len(words) + 1)][:-1] for words in found.documents]

    def explanation(self) -> Explanation:
        """For a batch of one text: the gap between its two best scores, in parts."""
        model, found, (log_p,) = self.model, self.sightings, self.log_p
        pair = np.argsort(-log_p, kind="stable")[:2]
        each = self.pushes(pair[:1], pair[1:])
        pushes: dict[str, float] = defaultdict(float)
        for name, start, end, push in zip(
            compress(found.features, found.kept),
            found.first,
            found.last,
            each.tolist(),
            strict=True,
        ):
            if model.extractor.kind == "rich":  # a word speaks for its pieces
                name = " ".join(found.words[start : end + 1])
            pushes[name] += push

        def gap(row: np.ndarray) -> float:
            return float(row.flat[pair[0]] - row.flat[pair[1]])

        difference = gap(self.scores * model.unit(self.known))
        prior = gap(model.weights.prior)
        if model.weights.plain:  # the start is 0, unless format 2 corrected it
            prior += gap(model.weights.start) * float(self.known[0]) ** 0.5
        if self.shift.any():
            # Shares act after calibration, so we scale them back as it scaled the gap.
            calibrated = gap(log_p - self.shift)
            moved = gap(self.shift) * (
                difference / calibrated if abs(calibrated) > 1e-9 else 1
            )
            pushes[say("(shares)")], difference = moved, difference + moved

        label, runner_up = model.classes[pair].tolist()
        return Explanation(
            self.readings[0].text,
            label,
            runner_up,
            probability=float(np.exp(log_p)[pair[0]]),
            prior=prior,
            pushes=dict(sorted(pushes.items(), key=lambda p: -round(abs(p[1]), 9))),
            difference=difference,
            known=int(self.known[0]),
            spans=self.readings[0].spans(self.by_word(each)[0]),
        )
