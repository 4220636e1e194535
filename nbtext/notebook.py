"""Tables and answer checks for the chapters."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any

import numpy as np

# Control codes, line separators, direction overrides and halves of surrogate pairs.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Table:
    """Rows under a header: HTML in a notebook, aligned text in a terminal.

    Floats are shown to three decimal places.
    """

    def __init__(self, header: Sequence[str], rows: Iterable[Iterable[Any]]) -> None:
        self._rows = [[_format(cell) for cell in row] for row in [header, *rows]]

    def __repr__(self) -> str:
        widths = [max(map(_width, column)) for column in zip(*self._rows, strict=True)]
        lines = (
            "  ".join(
                c + " " * (w - _width(c)) for c, w in zip(row, widths, strict=True)
            )
            for row in self._rows
        )
        return "\n".join(line.rstrip() for line in lines)

    def _repr_html_(self) -> str:
        def cells(tag: str, row: list[str]) -> str:
            style = 'style="text-align: left"'
            return "".join(f"<{tag} {style}>{escape(cell)}</{tag}>" for cell in row)

        header, *rows = self._rows
        body = "".join(f"<tr>{cells('td', row)}</tr>" for row in rows)
        # The classes stop MathJax from reading a text's dollar signs as maths.
        return (
            '<table class="tex2jax_ignore mathjax_ignore">'
            f"<thead><tr>{cells('th', header)}</tr></thead>"
            f"<tbody>{body}</tbody></table>"
        )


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


def printable(text: str) -> str:
    """The text with control characters spelled out, so a terminal obeys none."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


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


def _format(cell: Any) -> str:
    return f"{cell:.3f}" if isinstance(cell, float) else printable(str(cell))


def _width(text: str) -> int:
    """Columns in a terminal, where a Han character takes two."""
    return sum(
        2 if unicodedata.east_asian_width(c) in "WF" else not unicodedata.combining(c)
        for c in text
    )
