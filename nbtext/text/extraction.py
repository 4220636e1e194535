"""One model's route from a text to its words, and from those to its features."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, TypeVar

import numpy as np
from scipy.sparse import csr_array

from nbtext import features
from nbtext.text import cutting, signs, spelling
from nbtext.text.splitter import Splitter
from nbtext.tokens import ngrams, normalize

KINDS = ("words", "ngrams", "rich")
_BATCH = 50_000  # characters
_T = TypeVar("_T")


class Reading(NamedTuple):
    text: str
    tidy: str
    words: list[str]  # the tokens or, for rich features, what `features.rich` takes

    def places(self) -> tuple[str, list[tuple[int, int]]]:
        """The text, and where each word is in it.

        It is the tidied text if that cannot be matched to the typed one, character
        by character, as where an accent was typed apart from its letter.
        """
        plain = [word.removeprefix(features.NOT) for word in self.words]
        places = list(signs.locate(self.tidy, plain))
        if len(self.text) == len(self.tidy):
            return self.text, places
        origin = [i for i, c in enumerate(self.text) for _ in _tidied(c)]
        if len(origin) != len(self.tidy):
            return self.tidy, places
        origin.append(len(self.text))
        return self.text, [(origin[start], origin[end]) for start, end in places]

    def spans(self, values: list[float]) -> list[tuple[str, float]]:
        """The text in parts, given a value for each word. The rest of it gets 0."""
        (shown, places), spans, done = self.places(), [], 0
        for (start, end), value in zip(places, values, strict=True):
            spans += [(shown[done:start], 0.0), (shown[start:end], value)]
            done = end
        return [span for span in [*spans, (shown[done:], 0.0)] if span[0]]


@dataclass(frozen=True, eq=False)
class Sightings:
    """Where some texts' known features are: the last six have an entry for each."""

    documents: list[list[str]]
    words: list[str]  # all the documents' words, with "" after each document
    features: list[str]  # known or not
    kept: np.ndarray  # which of those are sightings
    column: np.ndarray  # the feature's number
    row: np.ndarray  # the document's number
    first: np.ndarray  # the place in `words` of its first word
    last: np.ndarray
    denied: np.ndarray
    share: np.ndarray  # in a set, the sightings of one feature share a count of 1

    def matrix(self, values: np.ndarray, width: int) -> csr_array:
        """The sum of the sightings' values, for each document and feature."""
        shape = len(self.documents), width
        return csr_array((values, (self.row, self.column)), shape=shape)


@dataclass(frozen=True)
class Extractor:
    splitter: Splitter
    kind: str
    counts: str

    def read(self, text: str) -> Reading:
        if self.kind != "rich":
            return Reading(text, *self.splitter.split(text))
        tidy, tokens = self.splitter.split(signs.keep_punctuation(text))
        words = signs.with_signs(tidy, tokens)
        if spelling.foldable(tidy):
            tidy, words = spelling.folded(tidy), [spelling.folded(w) for w in words]
        return Reading(text, tidy, features.mark_negation(words))

    def sightings(
        self,
        documents: list[list[str]],
        numbers: Callable[[list[str]], Iterable[int]],
        negation: float | None = None,
    ) -> Sightings:
        """`numbers` gives the features' columns, with -1 for an unknown one.

        At a `negation` of 0 a denied word is not read, and at 1 it is stated.
        """
        words = [*chain.from_iterable([*document, ""] for document in documents)]
        alone, between = _MAKERS[self.kind]
        parts = [*map(alone, words)]
        if between:
            parts += map(between, words, [*words[1:], ""])
        if self.kind == "rich" and negation != 0:
            parts += map(features.denied, words)
        found = [*chain.from_iterable(parts)]
        column = np.fromiter(numbers(found), np.int32, len(found))
        part = np.arange(len(parts), dtype=np.int32).repeat([*map(len, parts)])
        source, first = np.divmod(part, max(len(words), 1))
        lengths = [len(document) + 1 for document in documents]
        row = np.arange(len(documents), dtype=np.int32).repeat(lengths)[first]
        denied = (source == 2) & (negation != 1)

        # A feature that a text both states and denies counts as stated.
        _, same = np.unique(
            row.astype(np.int64) << 32 | column + 1, return_inverse=True
        )
        keep = (column >= 0) & ~(denied & (np.bincount(same, ~denied) > 0)[same])
        share = np.ones(keep.sum())
        if self.counts == "set":
            share /= np.bincount(same, keep)[same[keep]]
        row, first, last = row[keep], first[keep], (first + (source == 1))[keep]
        column, denied = column[keep], denied[keep]
        return Sightings(
            documents, words, found, keep, column, row, first, last, denied, share
        )


def batches(items: Iterable[_T], size: Callable[[_T], int]) -> Iterator[list[_T]]:
    """The items, a few at a time, so that memory stays level."""
    batch: list[_T] = []
    work = 0
    for item in items:
        if work > _BATCH:
            yield batch
            batch, work = [], 0
        batch.append(item)
        work += size(item) + 1
    yield batch


@lru_cache(maxsize=10_000)
def _tidied(character: str) -> str:
    return spelling.folded(normalize(character))


def _ngrams_between(a: str, b: str) -> Sequence[str]:
    """What `ngrams` makes of two neighbours, beyond what it makes of each."""
    if not (a and b):
        return ()
    joint = a[-1] + b[0]
    return (f"{a} {b}", joint) if cutting.HAN_RUN.fullmatch(joint) else (f"{a} {b}",)


_Maker = Callable[..., Sequence[str]]
_MAKERS: dict[str, tuple[_Maker, _Maker | None]] = {
    "words": (lambda word: (word,) if word else (), None),
    "ngrams": (lru_cache(50_000)(lambda w: ngrams([w]) if w else ()), _ngrams_between),
    "rich": (features.alone, features.between),
}
