"""Each figure draws the numbers that it is given, and shows nbval when they change."""

import warnings

import numpy as np
import pytest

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
