"""Tables, for a notebook or a terminal."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from nbtext.support.terminal import printable


class Table:
    """Rows under a header: HTML in a notebook, aligned text in a terminal.

    Floats are shown to three decimal places.
    """

    def __init__(self, header: Sequence[str], rows: Iterable[Iterable[Any]]) -> None:
        self._rows = [[_format(cell) for cell in row] for row in [header, *rows]]

    def __repr__(self) -> str:
        from wcwidth import wcswidth  # here, so that check_answer needs only NumPy

        widths = [
            max(map(wcswidth, column)) for column in zip(*self._rows, strict=True)
        ]
        lines = (
            "  ".join(
                c + " " * (w - wcswidth(c)) for c, w in zip(row, widths, strict=True)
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


def _format(cell: Any) -> str:
    return f"{cell:.3f}" if isinstance(cell, float) else printable(str(cell))
