"""Each older model file, turned into the next format with the same answers."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from nbtext.classifier.documents import distinctiveness
from nbtext.linear import naive_bayes
from nbtext.text import cutting, spelling
from nbtext.text.splitter import Splitter, lifter

Arrays = dict[str, np.ndarray]
_CSR = ("data", "indices", "indptr")


def parts(prefix: str, table: csr_array) -> Arrays:
    """A sparse matrix as every format stores it."""
    return {prefix + part: getattr(table, part) for part in _CSR}


def matrix(prefix: str, arrays: Arrays, shape: tuple[int, int]) -> csr_array:
    data, *places = (arrays[prefix + part] for part in _CSR)
    # SciPy would convert wider indices again for every text that is scored.
    table = csr_array((data, *(p.astype(np.int32) for p in places)), shape=shape)
    table.check_format(full_check=True)
    return table


class FirstSplitter(Splitter):
    """The tokens that the vocabularies of format 1 were made of.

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


def _from_1(header: dict[str, Any], arrays: Arrays) -> None:
    """It holds counts, the classes' `sizes`, and document frequencies as `spread`."""
    choices, sizes, frequency = header["choices"], arrays["sizes"], arrays["spread"]
    counts = matrix("", arrays, (len(frequency), len(sizes)))
    if not np.all(np.r_[counts.data, sizes, frequency] > 0):
        raise ValueError("impossible counts")
    contrast = {"words": False, "ngrams": True}[choices["features_"]]
    weights = naive_bayes(counts, sizes, choices["alpha_"], contrast)
    arrays.update(prior=weights.prior, offset=weights.offset, intercept=weights.start)
    arrays.update(parts("table_", weights.table))
    arrays.update(parts("leads_", distinctiveness(counts, frequency)))
    choices.update(tail_=None, negation_=1.0, corrected_=False, text_column_=None)
    header["settings"]["correct"] = "auto"
    header.update({"splitter": FirstSplitter.version, "held out": None})


def _from_2(header: dict[str, Any], arrays: Arrays) -> None:
    """Its prior is always in the sum, and all classes share one calibration."""
    header["plain"] = True
    arrays.update({f"distinctiveness_{part}": arrays[f"leads_{part}"] for part in _CSR})
    arrays["start"] = arrays["intercept"]
    arrays["factors"] = np.ones((len(header["classes"]), 2))
    arrays["fingerprints"] = np.array([], dtype=np.uint64)


STEPS = {1: _from_1, 2: _from_2}
