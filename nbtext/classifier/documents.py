"""A corpus as matrices, in an order that owes nothing to the order of its rows."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from hashlib import blake2b
from itertools import compress, count

import numpy as np
from scipy.sparse import csr_array, vstack

from nbtext.copies import near_copies
from nbtext.support.errors import InputError
from nbtext.support.progress import progress
from nbtext.support.wording import say
from nbtext.text.extraction import Extractor, batches
from nbtext.vectors import count_columns, document_frequency

_LONGEST_FEATURE = 100  # characters; anything longer is ignored


def fingerprint(words: list[str]) -> int:
    """Texts that differ only in case, spacing or punctuation get the same number."""
    digest = blake2b("\n".join(filter(None, words)).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big")


class Documents:
    """The distinct texts, in the order of their `fingerprints`.

    `rows` has the document of each text.
    """

    def __init__(self, texts: Iterable[str], size: int, extractor: Extractor) -> None:
        lines: dict[int, str] = {}  # a word to a line, which is smaller than a list
        keys = []
        for text in progress(say("reading"), texts, size):
            words = extractor.read(text).words
            key, line = fingerprint(words), "\n".join(words)
            keys.append(key)
            lines[key] = min(line, lines.get(key, line))  # so that order cannot matter
        if len(keys) != size:
            raise ValueError(
                f"There are {len(keys):,} texts and {size:,} labels: give one label "
                "each."
            )
        numbers = np.array(keys, dtype=np.uint64)
        self.fingerprints, self.rows = np.unique(numbers, return_inverse=True)
        self._lines = [lines[key] for key in self.fingerprints.tolist()]
        self._extractor = extractor

    def matrices(self) -> tuple[dict[str, int], csr_array, csr_array]:
        """The vocabulary, and the features that each document states and denies."""
        seen: defaultdict[str, int] = defaultdict(count().__next__)
        X, denied = self._count(seen)
        keep = np.fromiter(map(len, seen), int) <= _LONGEST_FEATURE
        keep &= document_frequency(X) > 0
        if not keep.any():
            raise InputError(
                "The texts hold no words: check the column and any stop words."
            )
        return dict(zip(compress(seen, keep), count())), X[:, keep], denied[:, keep]

    def _count(self, seen: defaultdict[str, int]) -> tuple[csr_array, csr_array]:
        if self._extractor.kind == "words":  # they are their own features
            rows = (map(seen.__getitem__, line.splitlines()) for line in self._lines)
            X = count_columns(rows, seen).astype(float)
            X = X.sign() if self._extractor.counts == "set" else X
            return X, csr_array(X.shape)
        stated: list[csr_array] = []
        denied: list[csr_array] = []
        for batch in batches(progress(say("counting"), self._lines), len):
            documents = [*map(str.splitlines, batch)]
            found = self._extractor.sightings(documents, partial(map, seen.__getitem__))
            for parts, chosen in [(stated, ~found.denied), (denied, found.denied)]:
                parts.append(found.matrix(found.share * chosen, len(seen)).rint())
                parts[-1].eliminate_zeros()
        for part in stated + denied:
            part.resize(part.shape[0], len(seen))
        return vstack(stated, format="csr"), vstack(denied, format="csr")

    def near_copies(self) -> np.ndarray:
        return near_copies(map(str.split, self._lines))


def distinctiveness(counts: csr_array, frequency: np.ndarray) -> csr_array:
    """How far a class's share of each feature lies above its usual share.

    That counts in full only for a feature that well over twenty documents hold,
    which keeps accidents out of `top_features`.
    """
    table = counts.sorted_indices()
    feature = table.tocoo().row
    share = table.data / table.sum(axis=1)[feature]
    usual = (table.sum(axis=0) / table.sum())[table.indices]
    excess = (share - usual) * frequency[feature] / (frequency[feature] + 20)
    table.data = np.where(excess.round(12) > 1e-12, excess.round(12), 0)
    return table
