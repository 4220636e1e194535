import numpy as np
import pytest
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression

from nbtext import TextClassifier, datasets, linear


def test_from_no_scores_the_correction_is_logistic_regression(monkeypatch):
    monkeypatch.setattr(linear, "STEPS", 500)
    rng = np.random.default_rng(0)
    X, y = rng.poisson(0.5, (80, 6)), rng.integers(3, size=80)
    W = linear.correction(np.zeros((80, 3)), csr_array(X), np.eye(3)[y], list)
    theirs = LogisticRegression(C=linear.C, fit_intercept=False, tol=1e-10).fit(X, y)
    assert pytest.approx(theirs.coef_.T, abs=1e-4) == W


def echoes(size, seed):
    """One good clue, and a poor one that is said eight times over."""
    rng = np.random.default_rng(seed)
    y = rng.integers(2, size=size)
    good, poor = y ^ (rng.random(size) < 0.05), y ^ (rng.random(size) < 0.3)
    texts = [
        f"g{g} n{i} " + " ".join(f"p{p}{c}" for c in "abcdefgh")
        for i, (g, p) in enumerate(zip(good, poor, strict=True))
    ]
    return texts, y


def test_it_mends_double_counting_and_the_estimate_knows():
    for correct, expected in [(False, 0.7), (True, 0.95), ("auto", 0.7)]:
        model = TextClassifier("words", correct=correct).fit(*echoes(1000, 0))
        assert model.corrected_ == (correct is True)
        assert model.score(*echoes(1000, 1)) == pytest.approx(expected, abs=0.04)
        assert model.held_out_accuracy_ == pytest.approx(expected, abs=0.04)


def test_a_correction_that_is_too_large_is_skipped_aloud(monkeypatch):
    monkeypatch.setattr("nbtext.classifier.correcting.MOST_SCORES", 10)
    board = datasets.board()
    with pytest.warns(match="too large for 7 texts in 2 classes"):
        model = TextClassifier().fit(board.texts, board.labels)
    assert not model.corrected_ and model.held_out_size_ == 7


def test_a_known_scale_and_lean_are_recovered():
    rng = np.random.default_rng(0)
    scores = rng.normal(size=(20_000, 2))
    y = (2 * scores + [1.5, -1.5] + rng.gumbel(size=scores.shape)).argmax(axis=1)
    scale, _, intercept = linear.scale_and_lean(
        scores, np.zeros(2), np.ones((20_000, 1)), np.eye(2)[y]
    )
    assert [scale, *intercept] == pytest.approx([2, 1.5, -1.5], abs=0.1)
