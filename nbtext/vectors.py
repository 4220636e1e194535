"""Tokens to a vocabulary and a sparse document matrix (chapters 3 and 7)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from scipy.sparse import csr_array

from nbtext._plumbing.sparse import count_columns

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


def _checked(documents: Documents) -> Iterator[Sequence[str]]:
    """Refuse raw text, which would otherwise be counted letter by letter."""
    for document in documents:
        if isinstance(document, str):
            raise TypeError("Expected a list of token lists: pass [tokenize(text)].")
        yield document
