"""The rounds of a cross-validation: which texts train, and which are held out."""

from collections.abc import Mapping, Sequence
from itertools import groupby

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from nbtext.plots.canvas import finish, start
from nbtext.plots.style import STYLE
from nbtext.support.wording import say

Folds = Sequence[tuple[ArrayLike, ArrayLike]]


@rc_context(STYLE)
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
