import numpy as np
import pytest

from nbtext import TextClassifier, datasets, decisions, metrics

TEXTS, LABELS = ["x a", "x b", "x c", "y a", "y b", "z c"], list("xxxyyz")


def simulate(size, share, seed=0):
    """True probabilities at equal shares, for two bell curves three apart."""
    rng = np.random.default_rng(seed)
    truth = rng.random(size) < share
    return 1 / (1 + np.exp(-3 * rng.normal(3 * truth - 1.5))), truth


def test_shares_are_the_prior_of_bayes_rule():
    model = TextClassifier().fit(TEXTS, LABELS)
    assert model.predict_proba([""], shares={"x": 0.1})[0] == pytest.approx(
        [0.1, 0.6, 0.3]
    )
    joint = model.predict_proba(["x"])[0] * [0.1 / 3, 0.6 / 2, 0.3 / 1]
    log_p = model.predict_log_proba(["x"], shares={"x": 0.1, "y": 0.6, "z": 0.3})
    assert np.exp(log_p[0]) == pytest.approx(joint / joint.sum())
    assert model.predict(["x"])[0] == "x" != model.predict(["x"], shares={"x": 1e-6})[0]


@pytest.mark.parametrize(
    ("shares", "message"),
    [
        ({"w": 0.1}, "no class 'w'"),
        ({"x": 2}, "between 0 and 1"),
        ({"x": np.nan}, "between 0 and 1"),
        ({"x": 0.5, "y": 0.5}, "add up to 1"),
        ({"x": 0.2, "y": 0.2, "z": 0.2}, "add up to 0.6"),
        (0.02, "must be a dict"),
    ],
)
def test_bad_shares_are_named(shares, message):
    with pytest.raises((ValueError, TypeError), match=message):
        TextClassifier().fit(TEXTS, LABELS).predict(["x"], shares=shares)


def test_a_rare_share_is_recovered_where_counting_answers_fails():
    p, _ = simulate(20_000, 0.02)
    found = decisions.estimate_shares(np.c_[1 - p, p], np.array([0.5, 0.5]))
    assert found[1] == pytest.approx(0.02, abs=0.004) and np.mean(p > 0.5) > 0.08


def test_shares_are_estimated_only_by_a_model_that_can_pin_them():
    train, test = metrics.split(datasets.chinese_reviews())
    new = test.take([i for i, y in enumerate(test.labels[:1500]) if y or i % 3 == 0])
    model = TextClassifier().fit(train.texts[:1500], train.labels[:1500])
    share = model.estimate_shares(new.texts)[1]
    assert share == pytest.approx(np.mean(new.labels), abs=0.1)
    with pytest.raises(ValueError, match="only 30 texts"):
        model.fit(train.texts[:30], train.labels[:30]).estimate_shares(new.texts)


def test_thresholds_by_hand():
    row, none = decisions.thresholds(
        [0.9, 0.8, 0.5, 0.2], [1, 0, 1, 1], levels=[0.5, 1]
    )
    assert (row.flagged, row.precision, row.recall) == (3, 2 / 3, 2 / 3)
    assert row.per_thousand == 750
    assert row.precision_interval == metrics.wilson_interval(2 / 3, 3)
    assert np.isnan(none.precision) and none.precision_interval == (0, 1)


def test_a_balanced_sample_foretells_a_rare_share():
    [told] = decisions.thresholds(*simulate(4000, 0.5), share=0.02, levels=[0.9])
    [seen] = decisions.thresholds(*simulate(400_000, 0.02, 1), levels=[0.9])
    for name in ("precision", "recall", "per_thousand"):
        low, high = getattr(told, f"{name}_interval")
        assert low < getattr(seen, name) < high < 2 * low


def test_a_precision_is_vouched_for_or_refused():
    future = simulate(100_000, 0.3, 999)
    levels = [
        decisions.threshold_for(0.9, *simulate(500, 0.3, s)).threshold
        for s in range(50)
    ]
    kept = [
        row.precision >= 0.9 for row in decisions.thresholds(*future, levels=levels)
    ]
    assert sum(kept) >= 47
    with pytest.raises(ValueError, match="cannot support a precision of 90.0%.*71.4%"):
        decisions.threshold_for(0.9, [1] * 10 + [0] * 10, [True] * 10 + [False] * 10)
