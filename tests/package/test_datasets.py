from collections import Counter

import numpy as np
import pytest

from nbtext import datasets


@pytest.mark.parametrize(
    ("load", "size"),
    [
        (datasets.short_reviews, 8530),
        (datasets.long_reviews, 24904),
        (datasets.chinese_reviews, 17363),
    ],
)
def test_reviews_are_distinct_and_about_balanced(load, size):
    corpus = load()
    assert len(corpus) == len(set(corpus.texts)) == size
    assert 0.45 < np.mean(corpus.labels) < 0.55
    assert not any("<br />" in text for text in corpus.texts)


def test_speeches():
    corpus, years = datasets.speeches()
    assert len(corpus) == len(years) == 2132
    assert len(set(corpus.labels)) == 5
    assert (min(years), max(years)) == (1982, 2016)


def test_points_have_the_stated_distribution():
    X, y = datasets.points(100_000, correlation=0.6, prior=0.2)
    assert y.mean() == pytest.approx(0.2, abs=0.01)
    for label, mean in enumerate([(0, 0), (2, 1)]):
        cloud = X[y == label]
        np.testing.assert_allclose(cloud.mean(axis=0), mean, atol=0.03)
        np.testing.assert_allclose(np.cov(cloud.T), [[1, 0.6], [0.6, 1]], atol=0.03)


def test_a_missing_package_says_what_to_install(monkeypatch):
    monkeypatch.setattr("nbtext.datasets.packages.find_spec", lambda name: None)
    with pytest.raises(ModuleNotFoundError, match=r"\[chapters\]"):
        datasets.short_reviews()


def test_a_films_reviews_mostly_share_a_number_whatever_their_label():
    reviews, films = datasets.long_reviews_by_film()
    assert reviews == datasets.long_reviews()
    assert max(Counter(films).values()) < 70
    for title in ["Zombi 3", "Bell Book and Candle", "Fido"]:
        rows = [i for i, text in enumerate(reviews.texts) if title in text]
        [(film, count)] = Counter(films[i] for i in rows).most_common(1)
        assert count >= 0.8 * len(rows)
        if title == "Zombi 3":
            assert {reviews.labels[i] for i in rows if films[i] == film} == {0, 1}
