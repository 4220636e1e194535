"""Tokens to a vocabulary and a sparse document matrix (chapters 3 and 7)."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

import numpy as np
from scipy.sparse import csr_array

Documents = Iterable[Sequence[str]]


def build_vocabulary(documents: Documents) -> dict[str, int]:
    """Each distinct token, in sorted order, with the number of its column."""
    tokens = {token for document in _checked(documents) for token in document}
    return {token: column for column, token in enumerate(sorted(tokens))}


def bag_of_words(documents: Documents, vocabulary: Mapping[str, int]) -> csr_array:
    """A row per document that counts each token. Unknown tokens are left out."""
    rows = ([vocabulary[t] for t in d if t in vocabulary] for d in _checked(documents))
    return _count(rows, vocabulary)


def set_of_words(documents: Documents, vocabulary: Mapping[str, int]) -> csr_array:
    """A row per document with 1 for each token that it holds, however often."""
    return bag_of_words(documents, vocabulary).sign()


def _learn(documents: Documents) -> tuple[dict[str, int], csr_array]:
    """The vocabulary, in order of first appearance, and the bag matrix, in one pass."""
    vocabulary: defaultdict[str, int] = defaultdict(count().__next__)
    matrix = _count((map(vocabulary.__getitem__, d) for d in documents), vocabulary)
    vocabulary.default_factory = None
    return vocabulary, matrix


def _count(rows: Iterable[Iterable[int]], vocabulary: Mapping[str, int]) -> csr_array:
    """The matrix that counts how often each row names each column."""
    columns, ends = array("i"), array("i", [0])
    for row in rows:
        columns.fromlist(list(row))
        ends.append(len(columns))
    ones = np.ones(len(columns), dtype=np.int32)
    shape = (len(ends) - 1, len(vocabulary))
    matrix = csr_array((ones, np.asarray(columns), np.asarray(ends)), shape=shape)
    matrix.sum_duplicates()
    return matrix


def _checked(documents: Documents) -> Iterator[Sequence[str]]:
    """Refuse raw text, which would otherwise be counted letter by letter."""
    for document in documents:
        if isinstance(document, str):
            raise TypeError("Expected a list of token lists: pass [tokenize(text)].")
        yield document
