"""A verdict as a walk: from the prior, one push at a time."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure

from nbtext.plots.canvas import finish, start
from nbtext.plots.style import STYLE, colours
from nbtext.support.wording import say


@rc_context(STYLE)
def waterfall(
    prior: float, pushes: Mapping[str, float], classes: Sequence[str]
) -> Figure:
    """A bar for the prior's log odds, then each push from where the last one ended.

    Numbers above 0 favour the second of the two `classes`. The last bar is the total.
    """
    if len(classes) != 2 or classes[0] == classes[1]:
        raise ValueError(f"classes must be two different names, not {classes!r}.")
    names = [say("(prior)"), *pushes]
    moves = np.array([prior, *pushes.values()], float)
    for name, move in zip(names, moves, strict=True):
        if not np.isfinite(move):
            raise ValueError(
                say(
                    "The push of {name!r} is {move}: smooth the counts.",
                    name=name,
                    move=move,
                )
            )
    ends = np.cumsum(moves)
    widths, lefts = np.r_[moves, ends[-1]], np.r_[0, ends[:-1], 0]
    rows, palette = np.arange(len(widths)), colours(classes)

    figure, ax = start(1.2 + 0.29 * len(rows), widths)
    ax.axvline(0, color="#555555", lw=1)
    ax.vlines(ends, rows[:-1] - 0.35, rows[1:] + 0.35, color="#999999", lw=0.8)
    fills = [palette[classes[int(width > 0)]] for width in widths]
    ax.barh(rows, widths, 0.7, lefts, color=fills)
    ax.axhspan(rows[-1] - 0.5, rows[-1] + 0.5, color="#eeeeee", zorder=0)
    left, right = classes
    ax.set_title(f"← {left}", loc="left", color=palette[left], size=11.5)
    ax.set_title(f"{right} →", loc="right", color=palette[right], size=11.5)
    low, high = min(0, ends.min()), max(0, ends.max())
    room = 0.08 * (high - low) or 1
    ax.set(xlim=(low - room, high + room), ylim=(len(rows) - 0.5, -0.6))
    ax.set_yticks(rows, [*names, say("(total)")])
    amounts = ax.secondary_yaxis("right")
    amounts.set_yticks(rows, [f"{w:+z.2f}".replace("-", "−") for w in widths])
    amounts.tick_params(length=0)
    amounts.spines["right"].set_visible(False)
    figure.note([*names, say("(total)"), *classes])
    return finish(figure, ax, say("difference of log scores"), "")
