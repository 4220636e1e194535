"""What models in file format 1 need, so that they go on giving the same answers.

That format holds `sizes` and `spread`, as in `Counts`, and `data`, `indices` and
`indptr`, the counts as a CSR matrix. For "ngrams" they are already scaled by
length, and the mean length is not stored, so they can give weights but can
never be added to.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from nbtext._model.counts import Counts
from nbtext._model.splitter import Splitter, lifter
from nbtext._plumbing import cutting, spelling
from nbtext.linear import Weights


class FirstSplitter(Splitter):
    """The tokens that these models' vocabularies were made of.

    Regional characters stay, a zero-width space parts a word, every user word is
    lifted out before jieba sees the text, and a stop word is one whole token.
    """

    version = 1

    def __init__(self, stop_words: Iterable[str], user_words: Iterable[str]) -> None:
        super().__init__([], [])
        self._stops = set(self._tidied(stop_words))
        self._lifted = lifter(self._tidied(user_words))

    def tidy(self, text: str) -> str:
        text = spelling.lower(spelling.standard_form(text))
        return spelling.simplified(text) if cutting.has_han(text) else text


def completed(header: dict[str, Any]) -> dict[str, Any]:
    """The header, with what format 2 adds to it."""
    return header | {
        "settings": header["settings"] | {"correct": "auto"},
        "choices": header["choices"]
        | {"tail_": None, "negation_": 1.0, "corrected_": False, "text_column_": None},
        "splitter": FirstSplitter.version,
        "held out": None,
    }


def migrate(
    header: dict[str, Any], table: csr_array, sizes: np.ndarray, spread: np.ndarray
) -> tuple[Weights, csr_array]:
    """The weights and the leads that format 2 would have stored."""
    numbers = np.r_[table.data, sizes, spread]
    if spread.shape + sizes.shape != table.shape or not np.all(numbers > 0):
        raise ValueError("impossible counts")
    contrast = {"words": False, "ngrams": True}[header["choices"]["features_"]]
    counts = Counts(table, sizes, spread, contrast)
    return counts.weights(header["choices"]["alpha_"]), counts.leads()
