"""The book's figures. A chapter works out the numbers, and these draw them."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from io import BytesIO
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib import font_manager, rc_context
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch
from numpy.typing import ArrayLike

from nbtext._plumbing.packages import data_file

Series = Mapping[str, ArrayLike]
Surface = Callable[[np.ndarray], np.ndarray]  # a row per point -> a value per point

# Okabe and Ito's colour-blind-safe palette. A series named after a class takes
# that class's colour; the others take the rest in turn.
_CLASS_COLOURS = {
    "fine": "#0072B2",
    "abusive": "#D55E00",
    "negative": "#CC79A7",
    "positive": "#009E73",
}
_OTHER_COLOURS = ["#333333", "#E69F00", "#56B4E9", "#999999"]
_BOARD_CLASSES = [("fine", "o"), ("abusive", "^")]
_DASHES = ["-", "--", "-.", ":"]

_fonts = ["DejaVu Sans"]
with suppress(ModuleNotFoundError):  # the Chinese font comes with nbtext[book]
    _font = data_file("pylopdf_fonts_zh_cn", "NotoSansSC-Regular.otf")
    font_manager.fontManager.addfont(_font)
    _fonts.append("Noto Sans SC")

# Type this large on a figure this narrow can still be read on a phone.
_WIDTH = 5.0
_STYLE: Any = {
    "font.family": _fonts,
    "font.size": 11.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "legend.columnspacing": 1.2,
    "lines.linewidth": 2,
    "text.parse_math": False,
}


class _Picture(Figure):
    """A figure whose text form is a checksum of the numbers that it shows.

    nbval ignores pixels but compares text, so a change in the numbers fails.
    """

    checksum = 0.0

    def __repr__(self) -> str:
        return f"<Figure with checksum {self.checksum:.5g}>"

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        png = BytesIO()
        with rc_context(_STYLE):
            self.savefig(png, dpi=180, facecolor="white", metadata={"Software": None})
        return png.getvalue(), {"width": 520}


@rc_context(_STYLE)
def bars(
    names: Sequence[str], series: Series, xlabel: str, form: str = "{:.3g}"
) -> Figure:
    """Horizontal bars: a group for each name, and in it a bar for each series."""
    count = len(series)
    figure, ax = _start(1.1 + len(names) * (0.1 + 0.22 * count), *series.values())
    for i, (name, colour) in enumerate(_colours(series).items()):
        rows = np.arange(len(names)) + (i - (count - 1) / 2) * 0.8 / count
        drawn = ax.barh(rows, series[name], 0.8 / count, color=colour, label=name)
        ax.bar_label(drawn, fmt=form, padding=3, fontsize=10.5)
    ax.set_yticks(range(len(names)), names)
    ax.margins(x=0.22, y=0.02)
    ax.invert_yaxis()
    return _finish(figure, ax, xlabel, "")


@rc_context(_STYLE)
def curves(
    x: ArrayLike,
    series: Series,
    xlabel: str,
    ylabel: str,
    log_x: bool = False,
    marks: Mapping[str, float] | None = None,
) -> Figure:
    """A line for each series, and a named vertical line at each of `marks`."""
    marks = marks or {}
    figure, ax = _start(3.6, x, *series.values(), list(marks.values()))
    marker = "o" if np.size(x) <= 15 else ""
    for (name, colour), dash in zip(_colours(series).items(), cycle(_DASHES)):
        ax.plot(x, series[name], color=colour, ls=dash, marker=marker, label=name)
    if log_x:
        ax.set_xscale("log")
        ax.xaxis.set_major_formatter("{x:,g}")
        ax.minorticks_off()
    ax.grid(axis="y", color="#e8e8e8")
    return _finish(figure, ax, xlabel, ylabel, marks)


@rc_context(_STYLE)
def reliability(series: Mapping[str, np.ndarray]) -> Figure:
    """A reliability diagram, with a line for each result of `metrics.reliability`."""
    figure, ax = _start(4.2, *(bins[:, :2] for bins in series.values()))
    low = min(0.5, *(bins[:, :2].min() for bins in series.values()))
    ax.plot([low, 1], [low, 1], color="#555555", ls=":", lw=1.5, label="perfect")
    for (name, colour), dash in zip(_colours(series).items(), cycle(_DASHES)):
        claimed, observed, _ = series[name].T
        ax.plot(claimed, observed, color=colour, ls=dash, marker="o", label=name)
    return _finish(figure, ax, "probability claimed", "share that were right")


@rc_context(_STYLE)
def histogram(
    series: Series, xlabel: str, bins: Any, marks: Mapping[str, float] | None = None
) -> Figure:
    """How many texts of each series fall between each pair of edges in `bins`."""
    marks = marks or {}
    counts = {name: np.histogram(values, bins)[0] for name, values in series.items()}
    figure, ax = _start(3.4, bins, *counts.values(), list(marks.values()))
    for name, colour in _colours(series).items():
        ax.stairs(counts[name], bins, fill=True, color=colour, alpha=0.6, label=name)
    return _finish(figure, ax, xlabel, "number of texts", marks)


@rc_context(_STYLE)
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
    figure, ax = _start((1.7 if upright else 1.3) + 0.3 * len(rows), matrix)
    ax.pcolormesh(matrix, cmap="Greys", vmin=0, vmax=1.3 * matrix.max(), ec="#dddddd")
    for (row, column), count in np.ndenumerate(matrix):
        if count:
            ink = "white" if count > 0.7 * matrix.max() else "black"
            ax.text(column + 0.5, row + 0.5, count, c=ink, ha="center", va="center")
    ax.set_xticks(np.arange(len(columns)) + 0.5, columns, rotation=90 * upright)
    ax.set_yticks(np.arange(len(rows)) + 0.5, rows)
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    ax.invert_yaxis()
    return _finish(figure, ax, xlabel, ylabel)


@rc_context(_STYLE)
def crowd(labels: ArrayLike, ringed: ArrayLike, ring_name: str) -> Figure:
    """A marker for each post, twenty to a row, with a ring around some."""
    labels, ringed = np.asarray(labels), np.asarray(ringed, dtype=bool)
    figure, ax = _start(1.9, labels, ringed)
    row, column = np.divmod(np.arange(len(labels)), 20)
    _scatter(ax, np.column_stack([column, -row]), labels, size=50)
    ax.scatter(column[ringed], -row[ringed], 220, "none", ec="k", label=ring_name)
    ax.margins(0.03, 0.15)
    ax.axis("off")
    return _finish(figure, ax, "", "")


@rc_context(_STYLE)
def plane(
    X: np.ndarray,
    y: np.ndarray,
    densities: Sequence[Surface] = (),
    posterior: Surface | None = None,
    boundaries: Mapping[str, Surface] | None = None,
) -> Figure:
    """Chapter 2's points, over a choice of layers.

    `densities` draws contours for each class, `posterior` shades P(abusive), and
    each of `boundaries` is a line where that function equals one half.
    """
    boundaries = boundaries or {}
    xs, ys = np.meshgrid(np.linspace(-3, 5, 161), np.linspace(-3, 4, 141))

    def heights(surface: Surface) -> np.ndarray:
        return surface(np.column_stack([xs.ravel(), ys.ravel()])).reshape(xs.shape)

    surfaces = [*densities, *boundaries.values(), *filter(None, [posterior])]
    figure, ax = _start(4.5, X, y, *map(heights, surfaces))
    if posterior:
        shades = LinearSegmentedColormap.from_list("", ["#80b8d8", "w", "#eaae80"])
        mesh = ax.pcolormesh(xs, ys, heights(posterior), cmap=shades, vmin=0, vmax=1)
        figure.colorbar(mesh, label="probability of abusive", shrink=0.75)
    _scatter(ax, X, y, size=12)
    for density, (name, _) in zip(densities, _BOARD_CLASSES, strict=False):
        levels = [0.02, 0.07, 0.12]
        ax.contour(xs, ys, heights(density), levels, colors=_CLASS_COLOURS[name])
    for (name, surface), dash in zip(boundaries.items(), cycle(_DASHES)):
        ax.contour(xs, ys, heights(surface), [0.5], colors="k", linestyles=[dash])
        ax.plot([], [], color="k", ls=dash, label=name)
    ax.set(xlim=(-3, 5), ylim=(-3, 4), aspect="equal")
    return _finish(figure, ax, "x (shouting)", "y (complaints)")


@rc_context(_STYLE)
def word_paths(
    text: str, scores: Mapping[tuple[int, int], float], best: Sequence[str]
) -> Figure:
    """Each candidate word `text[start:end]` as an arc, the `best` path above."""
    ends = np.cumsum([len(word) for word in best]).tolist()
    chosen = set(zip([0, *ends], ends, strict=False))
    figure, ax = _start(3.0, list(scores), list(scores.values()), ends)
    for (start, end), score in scores.items():
        side, colour = (1, "k") if (start, end) in chosen else (-1, "#666666")
        arc = FancyArrowPatch(
            (start, 0), (end, 0), arrowstyle="-", color=colour, lw=1.7 + 0.7 * side
        )
        arc.set_connectionstyle("arc3", rad=-0.9 * side)
        ax.add_patch(arc)
        where = ((start + end) / 2, side * (0.45 * (end - start) + 0.14))
        label = f"{score:.1f}".replace("-", "−")
        paper = {"fc": "w", "ec": "none", "pad": 0}
        ax.text(*where, label, c=colour, ha="center", va="center", bbox=paper)
    for i, character in enumerate(text):
        ax.text(i + 0.5, 0, character, size=18, ha="center", va="center")
    ax.plot([], [], c="k", lw=2.4, label="best path")
    ax.plot([], [], c="#666666", lw=1, label="other candidates")
    ax.plot(range(len(text) + 1), np.zeros(len(text) + 1), "ko", ms=5)
    ax.set(xlim=(-0.1, len(text) + 0.1), ylim=(-1.7, 1.3), aspect="equal")
    ax.axis("off")
    return _finish(figure, ax, "", "")


def _start(height: float, *data: ArrayLike) -> tuple[Figure, Axes]:
    figure = _Picture((_WIDTH, height), layout="constrained")
    for position, values in enumerate(data, start=1):
        flat = np.nan_to_num(np.ravel(values).astype(float), posinf=0, neginf=0)
        # Uneven weights notice a swap. Dividing by the size of the values keeps
        # a series of large numbers from hiding a change in a series of small ones.
        weighted = flat @ np.cos(position + np.arange(flat.size))
        size = float(np.linalg.norm(flat))
        figure.checksum += weighted / size + np.log(size) if size else 0
    return figure, figure.subplots()


def _finish(
    figure: Figure,
    ax: Axes,
    xlabel: str,
    ylabel: str,
    marks: Mapping[str, float] | None = None,
) -> Figure:
    for (name, x), dash in zip((marks or {}).items(), cycle([":", "-."])):
        ax.axvline(x, color="#555555", ls=dash, lw=1.5, label=name)
    ax.set(xlabel=xlabel, ylabel=ylabel)
    names = ax.get_legend_handles_labels()[1]
    if len(names) > 1:
        across = len(names) if len("".join(names)) + 7 * len(names) < 50 else 2
        figure.legend(loc="outside upper center", ncols=across)
    return figure


def _colours(series: Series) -> dict[str, str]:
    others = cycle(_OTHER_COLOURS)
    return {name: _CLASS_COLOURS.get(name) or next(others) for name in series}


def _scatter(ax: Axes, X: np.ndarray, y: np.ndarray, size: int) -> None:
    for label, (name, marker) in enumerate(_BOARD_CLASSES):
        x1, x2 = X[y == label].T
        ax.scatter(x1, x2, size, _CLASS_COLOURS[name], marker=marker, lw=0, label=name)
