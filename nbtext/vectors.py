"""Tokens to a vocabulary and a sparse document matrix (chapters 3 and 7)."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np
from scipy.sparse import csr_array

__all__ = ["bag_of_words", "build_vocabulary", "document_frequency", "set_of_words"]

Documents = Iterable[Sequence[str]]


def build_vocabulary(documents: Documents) -> dict[str, int]:
    """Each distinct token, in sorted order, with the number of its column."""
    tokens = {token for document in _checked(documents) for token in document}
    return {token: column for column, token in enumerate(sorted(tokens))}


def bag_of_words(documents: Documents, vocabulary: Mapping[str, int]) -> csr_array:
    """A row per document that counts each token. Unknown tokens are left out."""
    rows = ([vocabulary[t] for t in d if t in vocabulary] for d in _checked(documents))
    return count_columns(rows, vocabulary)


def set_of_words(documents: Documents, vocabulary: Mapping[str, int]) -> csr_array:
    """A row per document with 1 for each token that it holds, however often."""
    return bag_of_words(documents, vocabulary).sign()


def document_frequency(X: csr_array) -> np.ndarray:
    """The number of rows that hold each column."""
    return np.bincount(X.indices[X.data != 0], minlength=X.shape[1])


def count_columns(
    rows: Iterable[Iterable[int]], vocabulary: Mapping[str, int]
) -> csr_array:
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
