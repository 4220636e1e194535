"""How every figure starts and ends, and the checksum that is its text form."""

import json
from collections.abc import Iterable, Mapping
from io import BytesIO
from zlib import crc32

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike
from wcwidth import wcswidth

from nbtext.plots.style import WIDTH, dashes, styled


class Picture(Figure):
    """A figure whose text form is a checksum of its numbers, and one of its words.

    nbval ignores pixels but compares text, so a change in either fails. The numbers
    are rounded, and the words leave out the ticks that matplotlib chooses, so that
    every platform agrees.
    """

    numbers = 0.0
    words = 0

    def note(self, words: Iterable[object]) -> None:
        """Add to the checksum of the words."""
        self.words = crc32(json.dumps([*map(str, words)]).encode(), self.words)

    def __repr__(self) -> str:
        return f"<Figure with checksum {self.numbers:.5g} {self.words:08x}>"

    @styled
    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        png = BytesIO()
        self.savefig(png, dpi=180, facecolor="white", metadata={"Software": None})
        return png.getvalue(), {"width": 520}


def start(height: float, *data: ArrayLike) -> tuple[Picture, Axes]:
    """An empty figure, with `data` in its checksum."""
    figure = Picture((WIDTH, height), layout="constrained")
    for position, values in enumerate(data, start=1):
        flat = np.nan_to_num(np.ravel(values).astype(float), posinf=0, neginf=0)
        # Uneven weights notice a swap. Dividing by the size of the values keeps
        # a series of large numbers from hiding a change in a series of small ones.
        weighted = flat @ np.cos(position + np.arange(flat.size))
        size = float(np.linalg.norm(flat))
        figure.numbers += weighted / size + np.log(size) if size else 0
    return figure, figure.subplots()


def finish(
    figure: Picture,
    ax: Axes,
    xlabel: str,
    ylabel: str,
    marks: Mapping[str, float] | None = None,
) -> Figure:
    """Add the marks, axis labels and legend, with their words in the checksum."""
    marks = marks or {}
    for name, dash in zip(marks, dashes([":", "-."]), strict=False):
        ax.axvline(marks[name], color="#555555", ls=dash, lw=1.5, label=name)
    ax.set(xlabel=xlabel, ylabel=ylabel)
    names = ax.get_legend_handles_labels()[1]
    figure.note([xlabel, ylabel, *names])
    if len(names) > 1 or marks:
        across = len(names) if wcswidth("".join(names)) + 7 * len(names) < 50 else 2
        figure.legend(loc="outside upper center", ncols=across)
    return figure
