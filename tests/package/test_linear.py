import numpy as np
import pytest
from scipy import optimize
from scipy.optimize import minimize

from nbtext import TextClassifier, datasets


@pytest.mark.parametrize("seed", range(3))
def test_the_gradient_is_the_slope_of_the_loss(seed, monkeypatch):
    errors, rng = [], np.random.default_rng(seed)

    def checked(function, x, **options):
        near = x + rng.normal(0, 0.2, len(x))
        loss, gradient = (lambda x, i=i: function(x)[i] for i in (0, 1))
        errors.append(optimize.check_grad(loss, gradient, near))
        return minimize(function, x, **options)

    monkeypatch.setattr(optimize, "minimize", checked)
    words = ["good", "bad", "not", "fun", "dull", "film"]
    texts = [" ".join(rng.choice(words, 4)) for _ in range(20)]
    TextClassifier().fit(texts, np.arange(20) % 3)
    assert len(errors) == 7 and max(errors) < 1e-4  # six corrections, one calibration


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
    monkeypatch.setattr("nbtext.classifier.fitting.MOST_CELLS", 10)
    board = datasets.board()
    with pytest.warns(match="too large for 7 texts in 2 classes"):
        model = TextClassifier().fit(board.texts, board.labels)
    assert not model.corrected_ and model.held_out_size_ == 7
