import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array

from nbtext import MultinomialNB, calibration, linear, tuning
from nbtext.models import softmax


def refit_without(row, X, copies, weights, alpha, balanced):
    """The textbook formulas, on a model counted again from the other rows."""
    others = np.arange(len(X)) != row
    seen = X[others].sum(axis=0) > 0
    counts = (copies * weights[:, None])[others].T @ X[others][:, seen]

    whole, left = (copies * weights[:, None]).T @ X.sum(axis=1), counts.sum(axis=1)
    counts *= (whole / np.where(left > 0, left, 1))[:, None]

    def log_p(counts):
        return np.log((counts + alpha) / (counts + alpha).sum(axis=1, keepdims=True))

    log_weights = log_p(counts)
    if balanced:
        log_weights = (log_weights - log_p(counts.sum(axis=0) - counts)) / 2
    return softmax(log_weights @ X[row, seen])


@given(st.integers(0, 10**6), st.booleans(), st.sampled_from(tuning.ALPHAS))
def test_subtraction_equals_refitting(seed, balanced, alpha):
    # Sparse enough for empty rows, words in one row and classes of one example.
    rng = np.random.default_rng(seed)
    X = rng.poisson(0.3, (7, 9)) + np.eye(7, 9, 3, dtype=int)
    X = X[:, X.any(axis=0)]
    copies = rng.poisson(0.2, (7, 3)) + np.eye(3)[[0, 1, 2, 0, 0, 1, 0]]
    matrices = csr_array(X), csr_array(copies)
    [sums] = tuning.LeaveOneOut(*matrices, balanced).sums(np.arange(7), [alpha])
    weights = linear.text_weights(*matrices, balanced)
    for row in range(7):
        expected = refit_without(row, X, copies, weights, alpha, balanced)
        assert softmax(sums[row]) == pytest.approx(expected, abs=1e-9)


@given(st.integers(0, 10**6), st.booleans())
def test_a_group_is_left_out_as_copies_in_one_row_are(seed, balanced):
    rng = np.random.default_rng(seed)
    X = rng.poisson(0.5, (6, 9)) + np.eye(6, 9, dtype=int)
    X, Y, alphas = X[:, X.any(axis=0)], np.eye(2)[[0, 1, 0, 1, 0, 1]], [0.1, 1]
    groups = np.array([0, 1, 2, 3, 4, 5, 0, 0, 3])
    apart = tuning.LeaveOneOut(
        *map(csr_array, (X[groups], Y[groups])), balanced, groups
    )
    copies = Y * np.bincount(groups)[:, None]
    merged = tuning.LeaveOneOut(csr_array(X), csr_array(copies), balanced)
    assert apart.sums(np.arange(9), alphas) == pytest.approx(
        merged.sums(groups, alphas)
    )


def test_with_equal_weights_every_text_adds_the_mean_length():
    X, copies = csr_array([[1, 0, 0], [1, 1, 1]]), csr_array(np.eye(2))
    assert linear.count(X, copies, True).sum(axis=0).tolist() == [2, 2]
    assert linear.count(X, copies, False).sum(axis=0).tolist() == [1, 3]


def test_the_temperature_recovers_a_known_exaggeration():
    rng = np.random.default_rng(0)
    true = rng.normal(size=(20_000, 3))
    truth = np.eye(3)[(true + rng.gumbel(size=true.shape)).argmax(axis=1)]
    temperature, _ = calibration.best_temperature(3 * true, truth)
    assert temperature == pytest.approx(3, rel=0.03)


def test_each_winning_class_gets_its_own_temperature():
    rng = np.random.default_rng(0)
    gaps = rng.normal(0, 1.5, 20_000)
    truth = np.eye(2)[(gaps + rng.logistic(size=20_000) > 0).astype(int)]
    fitted = calibration.calibrate(np.c_[0 * gaps, gaps * (1 + 3 * (gaps > 0))], truth)
    P = softmax(fitted.gaps(np.array([[0, -1], [0, 4]])))
    assert P[:, 1] == pytest.approx([1 / (1 + np.e), 1 / (1 + 1 / np.e)], abs=0.02)


@given(st.integers(0, 10**6), st.sampled_from(tuning.ALPHAS), st.integers(2, 5))
def test_the_sparse_weights_are_those_of_the_taught_model(seed, alpha, classes):
    rng = np.random.default_rng(seed)
    X, y = rng.poisson(0.3, (10, 9)) + np.eye(10, 9, dtype=int), np.arange(10) % classes
    x = rng.poisson(1, 9)
    taught = MultinomialNB(alpha).fit(X, y)
    rest = [
        MultinomialNB(alpha).fit(X, y == c).feature_log_prob_[0] for c in y[:classes]
    ]
    contrasted = (taught.feature_log_prob_ - rest) / 2
    counts = linear.count(csr_array(X), csr_array(np.eye(classes)[y]), False)
    for contrast, expected in [(False, taught.feature_log_prob_), (True, contrasted)]:
        weights = linear.naive_bayes(counts, taught.class_count_, alpha, contrast)
        scores = weights.prior + weights.sums(csr_array([x]))[0]
        prior = np.log(taught.class_count_)
        assert softmax(scores) == pytest.approx(softmax(prior + expected @ x), abs=1e-9)


def test_wrong_labels_tame_the_surest_answers():
    rng = np.random.default_rng(0)
    scores = rng.normal(0, 4, (20_000, 2))
    labels = (scores + rng.gumbel(size=scores.shape)).argmax(axis=1)
    claims = []
    for y in (labels, labels ^ (rng.random(20_000) < 0.03)):
        fitted = calibration.calibrate(scores, np.eye(2)[y])
        claims.append(softmax(fitted.gaps(np.array([[0, 10]])))[0, 1])
    assert claims[0] > 0.999 and 0.96 < claims[1] < 0.99
