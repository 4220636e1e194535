from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array

from nbtext import MultinomialNB, tuning
from nbtext.classifier import counts, search
from nbtext.models import softmax


def refit_without(row, X, copies, weights, alpha, refined):
    """The textbook formulas, on a model counted again from the other rows."""
    others = np.arange(len(X)) != row
    seen = X[others].sum(axis=0) > 0
    counts = (copies * weights[:, None])[others].T @ X[others][:, seen]

    whole, left = (copies * weights[:, None]).T @ X.sum(axis=1), counts.sum(axis=1)
    counts *= (whole / np.where(left > 0, left, 1))[:, None]

    def log_p(counts):
        return np.log((counts + alpha) / (counts + alpha).sum(axis=1, keepdims=True))

    log_weights = log_p(counts)
    if refined:
        log_weights = (log_weights - log_p(counts.sum(axis=0) - counts)) / 2
    with np.errstate(divide="ignore"):
        log_prior = np.log(copies[others].sum(axis=0))
    return softmax(log_prior + log_weights @ X[row, seen]), X[row, seen].sum()


@given(st.integers(0, 10**6), st.booleans(), st.sampled_from(tuning.ALPHAS))
def test_subtraction_equals_refitting(seed, refined, alpha):
    # Sparse enough for empty rows, words in one row and classes of one example.
    rng = np.random.default_rng(seed)
    X = rng.poisson(0.3, (7, 9)) + np.eye(7, 9, 3, dtype=int)
    X = X[:, X.any(axis=0)]
    copies = rng.poisson(0.2, (7, 3)) + np.eye(3)[[0, 1, 2, 0, 0, 1, 0]]
    training = counts.count(csr_array(X), csr_array(copies), refined)
    [scores], known = tuning.leave_one_out(training, np.arange(7), [alpha])
    for row in range(7):
        expected = refit_without(row, X, copies, training.scales, alpha, refined)
        assert softmax(scores[row]) == pytest.approx(expected[0], abs=1e-9)
        assert known[row] == expected[1]


def test_refined_documents_all_weigh_the_mean_length():
    X, copies = csr_array([[1, 0, 0], [1, 1, 1]]), csr_array(np.eye(2))
    assert counts.count(X, copies, True).counts.class_totals.tolist() == [2, 2]
    assert counts.count(X, copies, False).counts.class_totals.tolist() == [1, 3]


def test_the_temperature_recovers_a_known_exaggeration():
    rng = np.random.default_rng(0)
    true, known = rng.normal(size=(20_000, 3)), rng.integers(1, 50, 20_000)
    labels = (true + rng.gumbel(size=true.shape)).argmax(axis=1)
    scores = true * 3 * np.sqrt(known)[:, None]
    trial = tuning.judge(scores, known, csr_array(np.eye(3)[labels]))
    assert trial.temperature == pytest.approx(3, rel=0.03)


def test_a_large_corpus_is_sampled():
    training = counts.count(
        csr_array(np.ones((50, 4))), csr_array(np.ones((50, 2))), False
    )
    assert len(search.sample(training, 1, 99, 10**6)) == 50
    assert len(search.sample(training, 1, 99, 100)) == 10
    assert len(search.sample(training, 25, 99, 100)) == 25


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
    plain = counts.count(csr_array(X), csr_array(np.eye(classes)[y]), False).counts
    for contrast, expected in [(False, taught.feature_log_prob_), (True, contrasted)]:
        weights = replace(plain, contrast=contrast).weights(alpha)
        scores = weights.prior + weights.sums([np.arange(9).repeat(x).tolist()])[0]
        prior = np.log(taught.class_count_)
        assert softmax(scores) == pytest.approx(softmax(prior + expected @ x), abs=1e-9)


def test_wrong_labels_tame_the_surest_answers():
    rng = np.random.default_rng(0)
    scores, known = rng.normal(0, 4, (20_000, 2)), np.ones(20_000)
    labels = (scores + rng.gumbel(size=scores.shape)).argmax(axis=1)
    claims = []
    for y in (labels, labels ^ (rng.random(20_000) < 0.03)):
        trial = tuning.judge(scores, known, csr_array(np.eye(2)[y]), tamed=True)
        sure = np.array([[0, 10 / trial.temperature]])
        claims.append(softmax(tuning.tame(sure, trial.tail))[0, 1])
    assert claims[0] > 0.999 and 0.96 < claims[1] < 0.99
