"""Each class as a bag, with a slip of paper for every word that it has counted."""

from collections.abc import Mapping, Sequence
from functools import cache

from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import PathPatch, Rectangle
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

from nbtext.plots.canvas import finish, start
from nbtext.plots.style import WIDTH, colours, styled
from nbtext.support.wording import say

# Lengths are in points, and y runs down the page.
_PAGE, _MARGIN, _GAP = 72 * WIDTH, 22, 4
_TYPE, _SLIP, _ROW = 10.5, 17, 21
_TOP, _BOTTOM = 58, 18  # of a bag, above and below its rows of slips
_LONGEST_WORD = 20

_Row = list[tuple[str, bool]]  # each slip's word, and whether it was added


@styled
def bags(slips: Mapping[str, Mapping[str, int]], *, added: int = 0) -> Figure:
    """A bag for each class, holding each word as many times as its count.

    Every bag also gets `added` dashed slips of each word that any class lists.
    """
    words = sorted({word for bag in slips.values() for word in bag})
    counts = [count for bag in slips.values() for count in bag.values()]
    if not words:
        raise ValueError("slips holds no words: give each class's word counts.")
    for name, count in [("added", added), *(("A count", n) for n in counts)]:
        if not (count >= 0 and count % 1 == 0):
            raise ValueError(f"{name} must be a whole number of slips, not {count}.")
    if (total := sum(counts) + added * len(words) * len(slips)) > 500:
        raise ValueError(
            say("{n:,.0f} slips are too many to draw: the most is 500.", n=total)
        )
    extra = _rows([word for word in words for _ in range(int(added))], added=True)
    rows = {
        name: _rows([w for w in bag for _ in range(int(bag[w]))], added=False) + extra
        for name, bag in slips.items()
    }
    heights = {name: _TOP + _ROW * len(rows[name]) + _BOTTOM for name in slips}
    height = sum(heights.values())
    figure, ax = start(height / 72, counts, [added])
    figure.set_layout_engine("none")
    ax.set_position((0, 0, 1, 1))
    ax.set(xlim=(0, _PAGE), ylim=(height, 0))
    ax.axis("off")
    top = 0
    for name, colour in colours(slips).items():
        title = _title(name, int(sum(slips[name].values())), int(added) * len(words))
        figure.note([title, *slips[name]])
        _draw_bag(ax, title, colour, top, top + heights[name])
        for i, row in enumerate(rows[name]):
            _draw_row(ax, row, colour, top + _TOP + _ROW * i)
        top += heights[name]
    return finish(figure, ax, "", "")


def _title(name: str, counted: int, added: int) -> str:
    if added:
        return say(
            "{name}: {counted} + {added} added = {total} slips",
            name=name,
            counted=counted,
            added=added,
            total=counted + added,
        )
    if counted == 1:
        return say("{name}: 1 slip", name=name)
    return say("{name}: {counted} slips", name=name, counted=counted)


@cache
def _width(word: str) -> float:
    font = FontProperties(size=_TYPE)
    return text_to_path.get_text_width_height_descent(word, font, False)[0] + 10


def _span(row: _Row) -> float:
    return sum(_width(word) + _GAP for word, _ in row) - _GAP


def _rows(words: Sequence[str], added: bool) -> list[_Row]:
    """The slips in order, with as many to a row as fit."""
    rows: list[_Row] = []
    for word in words:
        short = word if len(word) <= _LONGEST_WORD else word[: _LONGEST_WORD - 1] + "…"
        if not rows or _span([*rows[-1], (short, added)]) > _PAGE - 2 * _MARGIN:
            rows.append([])
        rows[-1].append((short, added))
    return rows


def _draw_bag(ax: Axes, title: str, colour: str, top: float, bottom: float) -> None:
    """A sack tied at the neck. Its left half is four curves, then mirrored."""
    middle, neck, floor = _PAGE / 2, top + 19, bottom - 6
    half = [
        (middle, top + 7),
        *[(middle - 40, top + 1), (middle - 16, neck)],
        *[(8, neck + 4), (8, top + _TOP - 2)],
        *[(2, floor), (34, floor)],
        *[(middle, floor), (middle, floor)],
    ]
    outline = half + [(_PAGE - x, y) for x, y in half[-2::-1]]
    path = Path(outline, [Path.MOVETO] + [Path.CURVE3] * (len(outline) - 1))
    ax.add_patch(PathPatch(path, fc=to_rgba(colour, 0.13), ec=colour, lw=1.8))
    ax.plot([middle - 18, middle + 18], [neck, neck], c=colour, lw=4)
    ax.text(middle, top + _TOP - 12, title, size=12, ha="center")


def _draw_row(ax: Axes, row: _Row, colour: str, y: float) -> None:
    x = (_PAGE - _span(row)) / 2
    for word, added in row:
        width = _width(word)
        slip = ax.add_patch(Rectangle((x, y), width, _SLIP, lw=0.9, fc="w", ec=colour))
        if added:
            slip.set(fc="#FFF6C8", ec="#555555", ls="--")
        ax.text(x + width / 2, y + 12.3, word, size=_TYPE, ha="center")
        x += width + _GAP
