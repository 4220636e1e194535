"""A random sample inside a sheet, and the figures that it supports (chapter 16)."""

from collections import Counter
from collections.abc import Iterable
from hashlib import blake2b

import numpy as np

__all__ = ["random_order", "sample_length", "shares"]

FEWEST = 30  # labelled rows, below which a sample gives no figures


def random_order(texts: Iterable[str]) -> np.ndarray:
    """The rows in the order of a hash, which no sorting or added row can disturb.

    A text's copies are numbered, so that every row has the same chance of each place.
    """
    copies: Counter[str] = Counter()
    hashes = []
    for text in texts:
        copies[text] += 1
        hashes.append(
            blake2b(f"{copies[text]} {text!a}".encode(), digest_size=8).digest()
        )
    return np.array(sorted(range(len(hashes)), key=hashes.__getitem__), dtype=int)


def sample_length(labelled: np.ndarray) -> int:
    """How many rows from the start of that order make the sample, or 0 if too few.

    It may run past a row with no label, if the rows beyond narrow an interval by more
    than that hole widens it.

    >>> sample_length(np.array([True] * 9 + [False] + [True] * 40 + [False, True]))
    50
    """
    rows, known = np.arange(1, len(labelled) + 1), np.cumsum(labelled)
    if known[-1] == len(labelled):
        return len(labelled)
    widths = 2 / np.sqrt(known.clip(1)) + (rows - known) / rows
    usable = (known >= FEWEST) & (2 * known >= rows)
    return int(rows[usable][widths[usable].argmin()]) if usable.any() else 0


def shares(P: np.ndarray, sample: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """Each class's share of all the rows, and the two ends of its 95% interval.

    It is the mean probability, corrected by the mean error on the `sample`. `P` has
    a row for each text, and must be held out wherever the model had a label. `truth`
    has a row for each of the sample: a 1 under its class, or all 0 for a hole. A hole
    could be in any class, and the interval allows for the worst.
    """
    known = truth.any(axis=1)
    errors, n = (truth - P[sample])[known], known.sum()
    # Two imagined errors, of +1 and -1, allow for a class that the sample has missed.
    variance = errors.var(axis=0) + 2 / n
    margin = 2 * np.sqrt(variance / n * (1 - n / len(P)))
    in_holes = P[sample][~known]
    low = n * (errors.mean(axis=0) - margin) - in_holes.sum(axis=0)
    high = n * (errors.mean(axis=0) + margin) + (1 - in_holes).sum(axis=0)
    corrections = np.c_[errors.mean(axis=0), low / len(sample), high / len(sample)]
    return (P.mean(axis=0)[:, None] + corrections).clip(0, 1)
