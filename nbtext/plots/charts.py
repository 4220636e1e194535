"""Named series of numbers, as bars or lines."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from nbtext.plots.canvas import finish, start
from nbtext.plots.style import CLASS_COLOURS, PAPER, colours, dashes, styled
from nbtext.support.wording import say

Series = Mapping[str, ArrayLike]


@styled
def bars(
    names: Sequence[str], series: Series, xlabel: str, form: str = "{:.3g}"
) -> Figure:
    """Horizontal bars: a group for each name, and in it a bar for each series."""
    count = len(series)
    figure, ax = start(1.1 + len(names) * (0.1 + 0.22 * count), *series.values())
    for i, (name, colour) in enumerate(colours(series).items()):
        rows = np.arange(len(names)) + (i - (count - 1) / 2) * 0.8 / count
        drawn = ax.barh(rows, series[name], 0.8 / count, color=colour, label=name)
        ax.bar_label(drawn, fmt=form, padding=3, fontsize=10.5)
    ax.set_yticks(range(len(names)), names)
    figure.note([*names, form])
    ax.margins(x=0.22, y=0.02)
    ax.invert_yaxis()
    return finish(figure, ax, xlabel, "")


@styled
def intervals(
    rows: Mapping[str, Sequence[float]],
    xlabel: str,
    form: str = "{:.1f}",
    marks: Mapping[str, float] | None = None,
) -> Figure:
    """A dot with whiskers for each name's `(value, low, high)`."""
    marks, numbers = marks or {}, np.array(list(rows.values()), dtype=float)
    figure, ax = start(1.0 + 0.48 * len(rows), numbers, list(marks.values()))
    for y, (name, (value, low, high)) in enumerate(zip(rows, numbers, strict=True)):
        colour = CLASS_COLOURS.get(name, "#333333")
        ax.plot([low, high], [y, y], color=colour, marker="|", ms=7, mew=1.5, lw=1.5)
        ax.plot(value, y, "o", color=colour, ms=7)
        label = form.format(value).replace("-", "−")
        ax.text(value, y - 0.2, label, ha="center", size=10.5, bbox=PAPER)
    ax.set_yticks(range(len(rows)), list(rows))
    ax.set_ylim(len(rows) - 0.6, -0.7)
    ax.margins(x=0.1)
    figure.note([*rows, form])
    return finish(figure, ax, xlabel, "", marks)


@styled
def curves(
    x: ArrayLike,
    series: Series,
    xlabel: str,
    ylabel: str,
    log_x: bool = False,
    marks: Mapping[str, float] | None = None,
    *,
    bands: Series | None = None,
) -> Figure:
    """A line for each series, and a named vertical line at each of `marks`.

    `bands` gives some series a shaded interval, as a `(low, high)` for each x.
    """
    marks, bands = marks or {}, bands or {}
    if log_x and (least := np.min(np.asarray(x), initial=1)) <= 0:
        raise ValueError(
            say(
                "{name} = {value:g} cannot be drawn: each step along a logarithmic "
                "axis multiplies, so it holds only numbers above 0.",
                name=xlabel,
                value=least,
            )
        )
    figure, ax = start(3.6, x, *series.values(), list(marks.values()), *bands.values())
    marker = "o" if np.size(x) <= 15 else ""
    for (name, colour), dash in zip(colours(series).items(), dashes(), strict=False):
        ax.plot(x, series[name], color=colour, ls=dash, marker=marker, label=name)
        if name in bands:
            low, high = np.transpose(bands[name])
            ax.fill_between(np.asarray(x), low, high, color=colour, alpha=0.15, lw=0)
    if log_x:
        ax.set_xscale("log")
        ax.xaxis.set_major_formatter("{x:,g}")
        ax.minorticks_off()
    figure.note([ax.get_xscale()])
    ax.grid(axis="y", color="#e8e8e8")
    return finish(figure, ax, xlabel, ylabel, marks)


@styled
def reliability(series: Mapping[str, np.ndarray]) -> Figure:
    """A reliability diagram, with a line for each result of `metrics.reliability`.

    A dot's area grows with the number of answers in its bin.
    """
    figure, ax = start(4.2, *(part for b in series.values() for part in b.T))
    largest = max(bins[:, 2].max() for bins in series.values())
    low = min(0.5, *(bins[:, :2].min() for bins in series.values()))
    ax.plot([low, 1], [low, 1], color="#555555", ls=":", lw=1.5, label=say("perfect"))
    for (name, colour), dash in zip(colours(series).items(), dashes(), strict=False):
        claimed, observed, sizes = series[name].T
        ax.plot(claimed, observed, color=colour, ls=dash, lw=1.2, label=name)
        ax.scatter(claimed, observed, 6 + 300 * sizes / largest, colour, alpha=0.7)
    return finish(figure, ax, say("probability claimed"), say("share that were right"))


@styled
def histogram(
    series: Series, xlabel: str, bins: Any, marks: Mapping[str, float] | None = None
) -> Figure:
    """How many texts of each series fall between each pair of edges in `bins`."""
    marks = marks or {}
    counts = {name: np.histogram(values, bins)[0] for name, values in series.items()}
    figure, ax = start(3.4, bins, *counts.values(), list(marks.values()))
    for name, colour in colours(series).items():
        ax.stairs(counts[name], bins, fill=True, color=colour, alpha=0.6, label=name)
    return finish(figure, ax, xlabel, say("number of texts"), marks)


@styled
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
