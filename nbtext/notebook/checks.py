"""Checks of a reader's answers to the exercises."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np


def check(function: Callable[..., Any], cases: Sequence[tuple[Any, ...]]) -> None:
    """Say whether a function passes its cases: arguments, then the right answer.

    Numbers need to agree to about three decimal places, and small ones to about
    three significant figures.
    """
    for number, (*arguments, expected) in enumerate(cases, start=1):
        answer = function(*arguments)
        if answer is None or answer is ...:
            print(f"{function.__name__} returns nothing yet.")
            return
        if not _agree(answer, expected):
            print(f"Not yet: case {number} gives {answer}, but should give {expected}.")
            return
    print(f"Correct: {function.__name__} passes every case.")


def _agree(answer: Any, expected: Any) -> bool:
    try:
        a, b = np.asarray(answer), np.asarray(expected)
    except ValueError:  # lists of uneven lengths
        return bool(answer == expected)
    if a.shape == b.shape and a.dtype.kind in "biuf" and b.dtype.kind in "biuf":
        return bool(
            np.all(abs(1.0 * a - b) <= 2e-3 * np.minimum(abs(1.0 * b), 1) + 1e-12)
        )
    return bool(a.tolist() == b.tolist())
