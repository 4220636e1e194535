"""Texts that are nearly the same, and say little more than one does (chapter 14)."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count

import numpy as np
from scipy.sparse import csr_array

from nbtext.vectors import count_columns, document_frequency

__all__ = ["damp_copies", "near_copies"]

ALIKE = 0.85  # the cosine from which two texts are near copies


def near_copies(documents: Iterable[Iterable[str]]) -> np.ndarray:
    """For each list of words, the place of the first among its near copies.

    Words with digits are ignored, since an id or a date makes no new text. The
    others weigh their inverse document frequency. Sorted by their rarest shared
    words, near copies become neighbours, so only neighbours are compared.

    >>> near_copies([["call", "me"], ["thanks"], ["call", "me", "1042"]]).tolist()
    [0, 1, 0]
    """
    seen: defaultdict[str, int] = defaultdict(count().__next__)
    X = count_columns((map(seen.__getitem__, words) for words in documents), seen)
    frequency = document_frequency(X).tolist()
    words = [word for word in seen if word and not any(map(str.isdigit, word))]
    words.sort(key=lambda word: (frequency[seen[word]], word))
    X = X[:, [seen[word] for word in words]].sign().sorted_indices()
    idf = np.log((X.shape[0] + 1) / document_frequency(X))

    shared = X[:, document_frequency(X) > 1]
    keys = [*zip(_rows(shared), np.diff(X.indptr).tolist(), _rows(X), strict=True)]
    order = np.array(sorted(range(len(keys)), key=keys.__getitem__))
    X = csr_array(X[order] * idf)
    sizes = np.sqrt((X * X).sum(axis=1))
    alike = (X[1:] * X[:-1]).sum(axis=1) > ALIKE * sizes[1:] * sizes[:-1]
    group = np.r_[0, np.cumsum(~alike)][np.argsort(order)]
    return np.unique(group, return_index=True)[1][group]


def damp_copies(Y: csr_array, groups: np.ndarray) -> tuple[csr_array, np.ndarray]:
    """`Y`, as in `linear`, with n copies or near copies counting as 1 + log2(n).

    Counted in full, a flood of one message swamps its class. Counted once, a class
    that is all one message is never chosen. The groups come back too, with any that
    has several labels taken apart: what differs between its texts, such as an error
    code, may be what decides their class.
    """
    rows = np.arange(len(groups))
    labels = csr_array((np.ones(len(rows)), (groups, rows))) @ Y
    groups = np.where(np.diff(labels.indptr)[groups] == 1, groups, -1 - rows)
    groups = np.unique(groups, return_inverse=True)[1]
    sizes = np.bincount(groups, Y.sum(axis=1))[groups]
    return csr_array(Y * ((1 + np.log2(sizes)) / sizes)[:, None]), groups


def _rows(X: csr_array) -> list[bytes]:
    """Each row's columns, in a form that sorts as they do."""
    return [row.tobytes() for row in np.split(X.indices.astype(">u4"), X.indptr[1:-1])]
