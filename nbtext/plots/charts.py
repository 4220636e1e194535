"""Named series of numbers, as bars or lines."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from nbtext.plots.canvas import finish, start
from nbtext.plots.style import CLASS_COLOURS, STYLE, colours, dashes
from nbtext.support.wording import say

Series = Mapping[str, ArrayLike]


@rc_context(STYLE)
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


@rc_context(STYLE)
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
        paper = {"fc": "w", "ec": "none", "pad": 0}
        ax.text(value, y - 0.2, label, ha="center", size=10.5, bbox=paper)
    ax.set_yticks(range(len(rows)), list(rows))
    ax.set_ylim(len(rows) - 0.6, -0.7)
    ax.margins(x=0.1)
    figure.note([*rows, form])
    return finish(figure, ax, xlabel, "", marks)


@rc_context(STYLE)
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


@rc_context(STYLE)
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


@rc_context(STYLE)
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
