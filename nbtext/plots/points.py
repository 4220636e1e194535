"""The message board's posts, as a marker each."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from nbtext.plots.canvas import finish, start
from nbtext.plots.style import CLASS_COLOURS, dashes, styled
from nbtext.support.wording import say

# A value for each row of `places()`, or a function that works them out from the rows.
Surface = np.ndarray | Callable[[np.ndarray], np.ndarray]
_XS, _YS = np.meshgrid(np.linspace(-3, 5, 161), np.linspace(-3, 4, 141))


@styled
def crowd(labels: ArrayLike, ringed: ArrayLike, ring_name: str) -> Figure:
    """A marker for each post, twenty to a row, with a ring around some."""
    labels, ringed = np.asarray(labels), np.asarray(ringed, dtype=bool)
    figure, ax = start(1.9, labels, ringed)
    row, column = np.divmod(np.arange(len(labels)), 20)
    _scatter(ax, np.column_stack([column, -row]), labels, size=50)
    ax.scatter(column[ringed], -row[ringed], 220, "none", ec="k", label=ring_name)
    ax.margins(0.03, 0.15)
    ax.axis("off")
    return finish(figure, ax, "", "")


def places() -> np.ndarray:
    """A fine grid over the page that `plane` draws: a row of (x, y) for each place."""
    return np.column_stack([_XS.ravel(), _YS.ravel()])


@styled
def plane(
    X: np.ndarray,
    y: np.ndarray,
    densities: Sequence[Surface] = (),
    posterior: Surface | None = None,
    boundaries: Mapping[str, Surface] | None = None,
    *,
    star: Sequence[float] = (),
) -> Figure:
    """Chapter 2's points, over a choice of layers.

    `densities` draws contours for each class, `posterior` shades P(abusive), and
    each of `boundaries` is a line where its values cross one half. A layer is a
    value for each row of `places()`, or a function that takes those rows.
    `star` is the (x, y) of a new post.
    """
    boundaries = boundaries or {}

    def heights(layer: Surface) -> np.ndarray:
        return np.reshape(layer(places()) if callable(layer) else layer, _XS.shape)

    shading = [] if posterior is None else [posterior]
    surfaces = [*densities, *boundaries.values(), *shading]
    figure, ax = start(4.5, X, y, *map(heights, surfaces))
    if posterior is not None:
        shades = LinearSegmentedColormap.from_list("", ["#80b8d8", "w", "#eaae80"])
        mesh = ax.pcolormesh(_XS, _YS, heights(posterior), cmap=shades, vmin=0, vmax=1)
        figure.colorbar(mesh, label=say("probability of abusive"), shrink=0.75)
    _scatter(ax, X, y, size=12)
    for density, colour in zip(densities, CLASS_COLOURS.values(), strict=False):
        ax.contour(_XS, _YS, heights(density), [0.02, 0.07, 0.12], colors=colour)
    for (name, surface), dash in zip(boundaries.items(), dashes(), strict=False):
        ax.contour(_XS, _YS, heights(surface), [0.5], colors="k", linestyles=[dash])
        ax.plot([], [], color="k", ls=dash, label=name)
    if len(star):
        ax.plot(star[0], star[1], "k*", ms=16, mec="w", label=say("new post"))
        figure.note([f"{value:g}" for value in star])
    ax.set(xlim=(-3, 5), ylim=(-3, 4), aspect="equal")
    return finish(figure, ax, say("x (shouting)"), say("y (complaints)"))


def _scatter(ax: Axes, X: np.ndarray, y: np.ndarray, size: int) -> None:
    for label, (name, marker) in enumerate([(say("fine"), "o"), (say("abusive"), "^")]):
        x1, x2 = X[y == label].T
        ax.scatter(x1, x2, size, CLASS_COLOURS[name], marker=marker, lw=0, label=name)
