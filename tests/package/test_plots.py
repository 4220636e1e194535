"""Each figure draws what it is given, and shows nbval when that changes."""

import warnings
import zlib

import numpy as np
import pytest
from matplotlib.colors import to_hex

from nbtext import datasets, plots


def test_bars():
    ax = plots.bars(["a", "b"], {"fine": [1, 2], "abusive": [3, 4]}, "x").axes[0]
    assert [bar.get_width() for bar in ax.patches] == [1, 2, 3, 4]
    alone = plots.bars(["a"], {"abusive": [1]}, "x").axes[0]
    assert alone.patches[0].get_facecolor() == ax.patches[2].get_facecolor()


def test_curves():
    ax = plots.curves([1, 2], {"a": [3, 4]}, "x", "y", marks={"m": 1.5}).axes[0]
    assert ax.lines[0].get_xydata().tolist() == [[1, 3], [2, 4]]
    assert ax.lines[1].get_xdata() == [1.5, 1.5]


@pytest.mark.parametrize("least", [0, -1])
def test_a_point_that_a_logarithmic_axis_would_lose_is_refused(least):
    drawn = [1, least], {"a": [3, 4]}, "alpha", "y"
    assert plots.curves(*drawn).axes[0].lines[0].get_xdata().tolist() == [1, least]
    with pytest.raises(ValueError, match=f"alpha = {least} cannot be drawn"):
        plots.curves(*drawn, log_x=True)


def test_a_band_spans_its_interval():
    bands = {"a": [(2, 5), (1, 6)]}
    ax = plots.curves([1, 2], {"a": [3, 4]}, "x", "y", bands=bands).axes[0]
    corners = {tuple(xy) for xy in ax.collections[0].get_paths()[0].vertices}
    assert corners == {(1, 2), (1, 5), (2, 1), (2, 6)}


def test_intervals():
    ax = plots.intervals({"a": (2, 1, 4)}, "x").axes[0]
    assert [list(line.get_xdata()) for line in ax.lines] == [[1, 4], [2]]


def test_histogram():
    ax = plots.histogram({"a": [0.5, 1.5, 1.6]}, "x", [0, 1, 2]).axes[0]
    assert ax.patches[0].get_data().values.tolist() == [1, 2]


def test_grid():
    ax = plots.grid([[0, 2], [5, 0]], ["a", "b"], ["c", "d"], "x", "y").axes[0]
    cells = {text.get_position(): text.get_text() for text in ax.texts}
    assert cells == {(1.5, 0.5): "2", (0.5, 1.5): "5"}


def test_crowd():
    ax = plots.crowd([0, 0, 1], [False, True, True], "ring").axes[0]
    assert [c.get_offsets()[:, 0].tolist() for c in ax.collections] == [
        [0, 1],
        [2],
        [1, 2],
    ]


def test_a_boundary_lies_where_its_function_is_one_half():
    lines = {"line": lambda p: (p[:, 0] + p[:, 1]) / 4}
    ax = plots.plane(*datasets.points(10), boundaries=lines).axes[0]
    vertices = ax.collections[-1].get_paths()[0].vertices
    assert vertices.sum(axis=1) == pytest.approx(np.full(len(vertices), 2))


def test_word_paths_draw_the_best_path_above_in_a_font_with_chinese():
    figure = plots.word_paths("研究", {(0, 1): -3, (1, 2): -4, (0, 2): -5}, ["研究"])
    above = [t.get_text() for t in figure.axes[0].texts if t.get_position()[1] > 0]
    assert above == ["−5.0"]
    with warnings.catch_warnings(action="error"):  # a missing glyph warns
        assert figure._repr_png_()[0].startswith(b"\x89PNG")


@pytest.mark.parametrize("changed", [[0.5, 0.71], [0.7, 0.5]])
def test_the_text_form_changes_with_the_numbers(changed):
    def text(values):
        return repr(plots.curves([1, 10_000], {"a": values}, "x", "y"))

    assert text([0.5, 0.7]) == text([0.5, 0.7 + 1e-13]) != text(changed)


BINS = np.array([[0.6, 0.5, 10], [0.9, 0.8, 10]])
ENDS = (2, 1, 4)
# A figure of each kind, made from as many words as its function takes.
WORDED = {
    "bars": lambda a, b, c, d, e: plots.bars([a, b], {c: [1, 2]}, d, "{}" + e),
    "intervals": lambda a, b, c, d: plots.intervals({a: ENDS}, b, "{}" + c, {d: 1}),
    "bags": lambda a, b: plots.bags({a: {b: 1}}),
    "rounds": lambda a, b, c, d: plots.rounds([a, a], {b: [([0], [1])]}, c, d),
    "waterfall": lambda a, b, c: plots.waterfall(0, {a: 1}, [b, c]),
    "curves": lambda a, b, c, d: plots.curves([1], {a: [2]}, b, c, marks={d: 1}),
    "reliability": lambda a, b: plots.reliability({a: BINS, b: BINS}),
    "histogram": lambda a, b, c: plots.histogram({a: [1]}, b, [0, 2], {c: 1}),
    "grid": lambda a, b, c, d: plots.grid([[1]], [a], [b], c, d),
    "crowd": lambda a: plots.crowd([0, 1], [True, False], a),
    "plane": lambda a: plots.plane(
        *datasets.points(4), boundaries={a: lambda p: p[:, 0]}
    ),
    "word_paths": lambda a, b: plots.word_paths(a + b, {(0, 2): -1}, [a + b]),
}


@pytest.mark.parametrize("name", sorted({*plots.__all__} - {"places"}))
def test_the_text_form_changes_with_each_word_and_with_their_order(name):
    draw = WORDED[name]
    words = "abcde"[: draw.__code__.co_argcount]
    variants = {words, words[::-1], *(words.replace(word, "字") for word in words)}
    assert len({repr(draw(*variant)) for variant in variants}) == len(variants)


def test_the_text_form_changes_with_the_scale():
    linear, log = (
        plots.curves([1, 2], {"a": [3, 4]}, "x", "y", s) for s in (False, True)
    )
    assert repr(linear) != repr(log)


def test_the_checksum_of_the_words_depends_on_nothing_else():
    figure = plots.grid([[1]], np.array(["字"]), ["b"], "x", "y")
    expected = zlib.crc32(rb'["\u5b57"]["b"]["x", "y"]')
    before = repr(figure)
    figure._repr_png_()
    assert repr(figure) == before == f"<Figure with checksum 0.5403 {expected:08x}>"


@pytest.mark.parametrize("classes", [[], ["fine", "positive"]])
def test_no_two_series_share_a_colour(classes):
    names = [*"abcdefghijkl", *classes]
    series = dict.fromkeys(names, [1])
    lines = [
        plots.curves([1], series, "x", "y").axes[0].lines,
        plots.reliability(dict.fromkeys(names, BINS)).axes[0].lines[1:],
    ]
    patches = [
        plots.bars(["a"], series, "x").axes[0].patches,
        plots.histogram(series, "x", [0, 2]).axes[0].patches,
    ]
    for drawn in lines:
        assert len({to_hex(line.get_color()) for line in drawn}) == len(names)
    for drawn in patches:
        assert len({patch.get_facecolor() for patch in drawn}) == len(names)


def test_no_two_curves_marks_or_boundaries_share_a_dash():
    names = "abcdefg"
    boundaries = dict.fromkeys(names, lambda p: p[:, 0])
    for figure in [
        plots.curves([1], dict.fromkeys(names, [1]), "x", "y"),
        plots.histogram({"h": [1]}, "x", [0, 2], dict.fromkeys(names, 1)),
        plots.plane(*datasets.points(4), boundaries=boundaries),
    ]:
        # get_linestyle() calls every custom pattern "--".
        patterns = {str(line._dash_pattern) for line in figure.axes[0].lines}
        assert len(patterns) == len(names)


def test_a_fuller_bin_gets_a_larger_dot_and_another_checksum():
    even, uneven = ([[0.6, 0.5, 10], [0.9, 0.8, size]] for size in (10, 100))
    figures = [plots.reliability({"a": np.array(bins)}) for bins in (even, uneven)]
    (a, b), (c, d) = (f.axes[0].collections[0].get_sizes() for f in figures)
    assert a == b
    assert d > 5 * c
    assert repr(figures[0]) != repr(figures[1])
