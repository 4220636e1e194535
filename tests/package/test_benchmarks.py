"""The benchmark's own arithmetic, on cases that can be worked by hand."""

import numpy as np
import pytest

from benchmarks.corpora import blocks, in_folder
from benchmarks.quality import mcnemar
from benchmarks.rare import claimed_precision


def test_mcnemar_counts_only_disagreements():
    ours = np.array([True] * 5 + [False] + [True] * 50)
    theirs = np.array([False] * 5 + [True] + [True] * 50)
    assert mcnemar(ours, theirs) == (5, 1, pytest.approx(14 / 64))
    assert mcnemar(ours, ours) == (0, 0, 1)


def test_blocks_are_runs_within_each_class():
    assert blocks([0, 0, 1, 0, 0, 1], count=2) == [0, 0, 0, 1, 1, 1]


def test_claimed_precision_weighs_the_flagged_texts_to_the_share():
    p, truth = np.array([0.9, 0.6, 0.1]), np.array([True, False, False])
    expected = (0.2 * 0.9 + 0.4 * 0.6) / (0.2 + 0.4)
    assert claimed_precision(p, truth, 0.2, 0.5) == pytest.approx(expected)
    assert np.isnan(claimed_precision(p, truth, 0.2, 0.95))


def test_a_folder_without_corpora_is_named(tmp_path):
    with pytest.raises(ValueError, match="holds no train.csv"):
        in_folder(tmp_path)
