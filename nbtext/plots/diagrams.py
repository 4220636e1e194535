"""Figures whose content is written in: a matrix of counts, and a cut sentence."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch
from numpy.typing import ArrayLike

from nbtext.plots.canvas import finish, start
from nbtext.plots.style import STYLE


@rc_context(STYLE)
def grid(
    matrix: ArrayLike,
    rows: Sequence[str],
    columns: Sequence[str],
    xlabel: str,
    ylabel: str,
) -> Figure:
    """A matrix of counts as shaded cells, with every count but 0 written in."""
    matrix = np.asarray(matrix)
    upright = len(columns) * max(map(len, columns)) > 30
    figure, ax = start((1.7 if upright else 1.3) + 0.3 * len(rows), matrix)
    ax.pcolormesh(matrix, cmap="Greys", vmin=0, vmax=1.3 * matrix.max(), ec="#dddddd")
    for (row, column), count in np.ndenumerate(matrix):
        if count:
            ink = "white" if count > 0.7 * matrix.max() else "black"
            ax.text(column + 0.5, row + 0.5, count, c=ink, ha="center", va="center")
    ax.set_xticks(np.arange(len(columns)) + 0.5, columns, rotation=90 * upright)
    ax.set_yticks(np.arange(len(rows)) + 0.5, rows)
    figure.note(rows)
    figure.note(columns)
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    ax.invert_yaxis()
    return finish(figure, ax, xlabel, ylabel)


@rc_context(STYLE)
def word_paths(
    text: str, scores: Mapping[tuple[int, int], float], best: Sequence[str]
) -> Figure:
    """Each candidate word `text[start:end]` as an arc, the `best` path above."""
    ends = np.cumsum([len(word) for word in best]).tolist()
    chosen = set(zip([0, *ends], ends, strict=False))
    figure, ax = start(3.0, list(scores), list(scores.values()), ends)
    for (left, right), score in scores.items():
        side, colour = (1, "k") if (left, right) in chosen else (-1, "#666666")
        arc = FancyArrowPatch(
            (left, 0), (right, 0), arrowstyle="-", color=colour, lw=1.7 + 0.7 * side
        )
        arc.set_connectionstyle("arc3", rad=-0.9 * side)
        ax.add_patch(arc)
        where = ((left + right) / 2, side * (0.45 * (right - left) + 0.14))
        label = f"{score:.1f}".replace("-", "−")
        paper = {"fc": "w", "ec": "none", "pad": 0}
        ax.text(*where, label, c=colour, ha="center", va="center", bbox=paper)
    figure.note(text)
    for i, character in enumerate(text):
        ax.text(i + 0.5, 0, character, size=18, ha="center", va="center")
    ax.plot([], [], c="k", lw=2.4, label="best path")
    ax.plot([], [], c="#666666", lw=1, label="other candidates")
    ax.plot(range(len(text) + 1), np.zeros(len(text) + 1), "ko", ms=5)
    ax.set(xlim=(-0.1, len(text) + 0.1), ylim=(-1.7, 1.3), aspect="equal")
    ax.axis("off")
    return finish(figure, ax, "", "")
