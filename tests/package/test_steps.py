from fractions import Fraction as F

import numpy as np
import pytest

from nbtext import datasets, steps, tokenize
from nbtext.vectors import build_vocabulary, set_of_words


def on_board(train, score, text, language="en"):
    board = datasets.board(language)
    documents = [tokenize(post) for post in board.texts]
    words = build_vocabulary(documents)
    model = train(set_of_words(documents, words), board.labels)
    return score(model, set_of_words([tokenize(text)], words).toarray()[0])


def exactly(*fractions):
    return pytest.approx([float(f) for f in fractions], rel=1e-12, abs=0)


# "you", "stupid" and "idiot" are in 2, 0, 0 fine posts and 1, 2, 2 abusive ones.
# The classes hold 23 and 13 words, of a vocabulary of 20.
@pytest.mark.parametrize(
    ("train", "score", "fine", "abusive"),
    [
        (steps.train_unsmoothed, steps.product_scores, 0, F(4, 13**3)),
        (steps.train_unsmoothed, steps.nonzero_product_scores, F(2, 23), F(4, 13**3)),
        (steps.train_plus_two, steps.product_scores, F(3, 25**3), F(18, 15**3)),
        (steps.train_laplace, steps.product_scores, F(3, 43**3), F(18, 33**3)),
    ],
)
def test_exact_scores(train, score, fine, abusive):
    scores = on_board(train, score, "You stupid idiot!")
    assert scores == exactly(F(4, 7) * fine, F(3, 7) * abusive)


def test_log_scores_are_the_logs_of_the_exact_product():
    scores = on_board(steps.train_laplace, steps.log_scores, "You stupid idiot!")
    assert np.exp(scores) == exactly(F(12, 7 * 43**3), F(54, 7 * 33**3))


def test_a_class_with_no_factor_left_scores_zero():
    scores = on_board(steps.train_unsmoothed, steps.nonzero_product_scores, "idiot")
    assert scores == exactly(0, F(3, 7) * F(2, 13))


@pytest.mark.parametrize(
    ("train", "score", "english", "chinese", "label"),
    [
        (
            steps.train_unsmoothed,
            steps.product_scores,
            "Are you a cook?",
            "你是厨师",
            0,
        ),
        (
            steps.train_unsmoothed,
            steps.nonzero_product_scores,
            "You idiot",
            "你笨蛋",
            1,
        ),
        (
            steps.train_plus_two,
            steps.product_scores,
            "Is your oven great for bread?",
            "你的烤箱是面包烤箱吗",
            0,
        ),
    ],
)
def test_each_flaw_shows_in_both_languages(train, score, english, chinese, label):
    for language, text in [("en", english), ("zh", chinese)]:
        assert steps.decide(on_board(train, score, text, language)) != label


def test_the_product_underflows_and_the_sum_does_not():
    model = steps.train_laplace([[3, 1], [1, 3]], [0, 1])
    assert steps.product_scores(model, [900, 1000]).tolist() == [0, 0]
    assert steps.decide(steps.product_scores(model, [900, 1000])) == 0
    assert steps.decide(steps.log_scores(model, [900, 1000])) == 1


def test_errors():
    with pytest.raises(ValueError, match="0 or 1"):
        steps.train_laplace([[1], [1]], [1, 2])
    with pytest.raises(ValueError, match="alpha"):
        steps.train_laplace([[1], [1]], [0, 1], alpha=0)
    model = steps.train_unsmoothed([[1, 0], [0, 1]], [0, 1])
    with pytest.raises(ValueError, match="logarithm"):
        steps.log_scores(model, [1, 0])
    with pytest.raises(ValueError, match="2 counts"):
        steps.product_scores(model, [1])
