import numpy as np
import pytest
from sklearn import metrics as reference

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


def test_confusions_and_their_shares_match_scikit_learn():
    labels, predicted = list("aaabbbcca"), list("abbbbdaaa")
    classes, matrix = metrics.confusion_matrix(labels, predicted)
    assert classes == list("abcd")
    assert matrix.tolist() == reference.confusion_matrix(labels, predicted).tolist()
    expected = reference.precision_recall_fscore_support(
        labels, predicted, average=None, zero_division=0
    )
    assert (
        pytest.approx(np.array(expected[:3])) == metrics.precision_recall_f1(matrix).T
    )


def test_folds_hold_out_each_row_once_and_keep_groups_whole():
    groups = np.array(list("aabbbcdeef"))
    rounds = metrics.folds(groups, 3)
    assert sorted(row for _, held in rounds for row in held) == list(range(10))
    for train, held in rounds:
        assert len(train) + len(held) == 10
        assert set(groups[train]).isdisjoint(groups[held])
    with pytest.raises(ValueError, match="6 groups"):
        metrics.folds(groups, 7)


def test_calibration_error_by_hand():
    # Three answers near 0.95 with two right, and one at 0.55 that is right.
    error = metrics.calibration_error([0.9, 0.95, 1.0, 0.55], [True, True, False, True])
    assert error == pytest.approx((3 * (0.95 - 2 / 3) + 0.45) / 4)
