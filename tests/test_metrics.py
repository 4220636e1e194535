import pytest

from nbtext import metrics
from nbtext.corpus import Corpus


def test_split_keeps_each_text_once_with_its_label():
    corpus = Corpus([str(i) for i in range(50)], list(range(50)))
    rest, held_out = metrics.split(corpus)
    assert len(held_out) == 10
    assert sorted(rest.labels + held_out.labels) == corpus.labels
    assert held_out.texts == [str(label) for label in held_out.labels]
    assert held_out == metrics.split(corpus)[1] != metrics.split(corpus, seed=1)[1]
    with pytest.raises(ValueError, match="empty"):
        metrics.split(corpus, 0.001)


def test_accuracy_and_its_margin():
    assert metrics.accuracy(list("aabb"), list("abbb")) == 0.75
    assert metrics.margin_of_error(0.5, 100) == pytest.approx(0.1)
    with pytest.raises(ValueError, match="one length"):
        metrics.accuracy([1, 1], [1])
