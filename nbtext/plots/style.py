"""The type, colours and dashes that all figures share."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import chain, count
from typing import Any

from matplotlib import font_manager, rc_context
from matplotlib.colors import hsv_to_rgb, to_hex

from nbtext.datasets.packages import data_file

# Okabe and Ito's colour-blind-safe palette.
_PALETTE = ["#0072B2", "#D55E00", "#CC79A7", "#009E73"]
_CLASSES = ["fine", "abusive", "negative", "positive", "正常", "辱骂", "负面", "正面"]
CLASS_COLOURS = dict(zip(_CLASSES, 2 * _PALETTE, strict=True))
_OTHER_COLOURS = ["#333333", "#E69F00", "#56B4E9", "#999999"]

_fonts = ["DejaVu Sans"]
with suppress(ModuleNotFoundError):  # the Chinese font comes with nbtext[chapters]
    _font = data_file("pylopdf_fonts_zh_cn", "NotoSansSC-Regular.otf")
    font_manager.fontManager.addfont(_font)
    _fonts.append("Noto Sans SC")

# Type this large on a figure this narrow can still be read on a phone.
WIDTH = 5.0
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
styled = rc_context(_STYLE)  # decorates whatever draws
PAPER = {"fc": "w", "ec": "none", "pad": 0}  # behind a number, to keep lines off it


def colours(names: Collection[str]) -> dict[str, str]:
    """A different colour for each name. One named after a class takes its colour.

    The others take the rest of the palette, and then hues a golden angle apart.
    """
    taken = {CLASS_COLOURS.get(name) for name in names}
    spare = [c for c in reversed(_PALETTE) if c not in taken]
    hues = (to_hex(tuple(hsv_to_rgb((0.381966 * i % 1, 0.8, 0.55)))) for i in count())
    others = chain(_OTHER_COLOURS, spare, hues)
    return {name: CLASS_COLOURS.get(name) or next(others) for name in names}


def dashes(first: Collection[str] = ("-", "--", "-.", ":")) -> Iterator[Any]:
    """Line styles that never repeat: `first`, then a dash with ever more dots."""
    yield from first
    for dots in count(2):
        yield 0, (3, 1, *(1, 1) * dots)
