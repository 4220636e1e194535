"""Figures whose content is written in: a matrix, a cut sentence, rounds of folds."""

from collections.abc import Mapping, Sequence
from itertools import groupby

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from nbtext.plots.canvas import finish, start
from nbtext.plots.style import PAPER, styled
from nbtext.support.wording import say

Folds = Sequence[tuple[ArrayLike, ArrayLike]]


@styled
def grid(
    matrix: ArrayLike,
    rows: Sequence[str],
    columns: Sequence[str],
    xlabel: str,
    ylabel: str,
    *,
    by_row: bool = False,
) -> Figure:
    """A matrix of counts as shaded cells, with every count but 0 written in.

    With `by_row`, a cell is shaded by its share of its row, so that a small class
    shows as clearly as a large one.
    """
    matrix = np.asarray(matrix)
    totals = matrix.sum(axis=1, keepdims=True)
    shade = matrix / np.where(totals > 0, totals, 1) if by_row else matrix
    upright = len(columns) * max(map(len, columns)) > 30
    height = (1.7 if upright else 1.3) + 0.3 * len(rows)
    figure, ax = start(height, matrix, shade if by_row else [])
    ax.pcolormesh(shade, cmap="Greys", vmin=0, vmax=1.3 * shade.max(), ec="#dddddd")
    for (row, column), count in np.ndenumerate(matrix):
        if count:
            ink = "white" if shade[row, column] > 0.7 * shade.max() else "black"
            ax.text(column + 0.5, row + 0.5, count, c=ink, ha="center", va="center")
    ax.set_xticks(np.arange(len(columns)) + 0.5, columns, rotation=90 * upright)
    ax.set_yticks(np.arange(len(rows)) + 0.5, rows)
    figure.note(rows)
    figure.note(columns)
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    ax.invert_yaxis()
    return finish(figure, ax, xlabel, ylabel)


@styled
def word_paths(
    text: str, scores: Mapping[tuple[int, int], float], best: Sequence[str]
) -> Figure:
    """Each candidate word `text[start:end]` as an arc, the `best` path above.

    A word of `best` that has no score, such as a number, gets a bare arc.
    """
    if not text:
        raise ValueError(say("The text to draw is empty: give a short sentence."))
    if "".join(best) != text or any(end > len(text) for _, end in scores):
        raise ValueError(f"These words or scores are not those of {text!r}.")
    ends = np.cumsum([len(word) for word in best]).tolist()
    chosen = set(zip([0, *ends], ends, strict=False))
    # Heights are in inches. Each length of word on a side has a level to itself,
    # so that no two labels meet.
    heights = {}
    for side, hops in [(1, chosen), (-1, set(scores) - chosen)]:
        lengths = sorted({right - left for left, right in hops})
        for left, right in sorted(hops):
            heights[left, right] = side * 0.38 * (1 + lengths.index(right - left))
    low, high = min(0, *heights.values()) - 0.3, max(heights.values()) + 0.3
    figure, ax = start(0.5 + high - low, list(scores), list(scores.values()), ends)
    figure.set_figwidth(max(figure.get_figwidth(), 0.58 * len(text)))
    angles = np.linspace(0, np.pi, 60)
    for (left, right), height in heights.items():
        colour, width = ("k", 2.4) if height > 0 else ("#666666", 1)
        middle = (left + right) / 2
        across = middle + (right - middle) * np.cos(angles)
        ax.plot(across, height * np.sin(angles), c=colour, lw=width)
        if (left, right) in scores:
            where = (middle, height + 0.12 * np.sign(height))
            label = f"{scores[left, right]:.1f}".replace("-", "−")
            ax.text(*where, label, c=colour, ha="center", va="center", bbox=PAPER)
    figure.note(text)
    for i, character in enumerate(text):
        ax.text(i + 0.5, 0, character, size=18, ha="center", va="center")
    ax.plot([], [], c="k", lw=2.4, label=say("best path"))
    ax.plot([], [], c="#666666", lw=1, label=say("other candidates"))
    ax.plot(range(len(text) + 1), np.zeros(len(text) + 1), "ko", ms=5)
    spare = 0.1 + max(0, 5 - len(text)) / 2
    ax.set(xlim=(-spare, len(text) + spare), ylim=(low, high))
    ax.axis("off")
    return finish(figure, ax, "", "")


@styled
def rounds(
    groups: Sequence[object], dealings: Mapping[str, Folds], xlabel: str, ylabel: str
) -> Figure:
    """A block for each named result of `metrics.folds`, with a row for each round.

    Each text is a column, and neighbours with the same value in `groups` stand
    together over that value.
    """
    runs = [(str(name), len(list(run))) for name, run in groupby(groups)]
    sizes = [size for _, size in runs]
    x = np.arange(len(groups)) + 0.5 * np.repeat(range(len(runs)), sizes)
    trained, held_out, ticks, titles, y = [], [], {}, {}, 0.0
    for title, folds in dealings.items():
        titles[y] = title
        for number, (rows, held) in enumerate(folds, start=1):
            trained += [(left, y + number) for left in x[np.asarray(rows)]]
            held_out += [(left, y + number) for left in x[np.asarray(held)]]
            ticks[y + number] = str(number)
        y += len(folds) + 1.5

    figure, ax = start(1.0 + 0.24 * y, trained, held_out)
    for name, colour, cells in [
        (say("trained on"), "#d9d9d9", trained),
        (say("held out"), "#333333", held_out),
    ]:
        left, row = np.transpose(cells)
        ax.barh(row, 0.85, 0.8, left, color=colour, label=name)
    for top, title in titles.items():
        ax.text(0, top, title, va="center")
    middles = [run.mean() + 0.425 for run in np.split(x, np.cumsum(sizes)[:-1])]
    ax.set_xticks(middles, [name for name, _ in runs])
    ax.set_yticks(list(ticks), list(ticks.values()))
    ax.set_ylim(y - 0.9, -0.6)
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    figure.note([*dealings, *groups])
    return finish(figure, ax, xlabel, ylabel)
