import pickle
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.base import clone, is_classifier
from sklearn.model_selection import GridSearchCV, cross_val_score

from nbtext import MultinomialNB, TextClassifier, datasets, metrics, tokenize, vectors
from nbtext.copies import near_copies

BOARD = datasets.board()
NEW = ["You stupid, stupid cook!", "Thanks for the bread.", "sourdough", ""]


@pytest.fixture(scope="module")
def reviews():
    return metrics.split(datasets.short_reviews())


@pytest.mark.parametrize("counts", ["set", "bag"])
def test_words_is_the_textbook_model(counts):
    vectorise = getattr(vectors, f"{counts}_of_words")
    words = vectors.build_vocabulary(map(tokenize, BOARD.texts))
    texts, labels = BOARD.texts + BOARD.texts[:2], BOARD.labels + BOARD.labels[:2]
    plain = MultinomialNB(0.5).fit(vectorise(map(tokenize, texts), words), labels)
    model = TextClassifier("words", counts, 0.5, calibrate=False).fit(texts, labels)
    expected = plain.predict_proba(vectorise(map(tokenize, NEW), words))
    assert model.predict_proba(NEW) == pytest.approx(expected, abs=1e-12)


def test_ngrams_follow_the_formula_of_chapter_10():
    # Features a, b, "a b", c. Every document weighs the mean length, 5/3.
    counts = np.array([[5 / 9, 5 / 9, 5 / 9, 0], [5 / 3, 0, 0, 0], [0, 0, 0, 5 / 3]])
    own, rest = counts + 1, counts.sum(axis=0) - counts + 1
    ratio = (own / own.sum(axis=1)[:, None]) / (rest / rest.sum(axis=1)[:, None])
    scores = np.sqrt(ratio[:, :3].prod(axis=1))
    model = TextClassifier("ngrams", alpha=1, calibrate=False)
    model.fit(["a b", "a", "c"], [0, 1, 2])
    assert model.predict_proba(["a b"])[0] == pytest.approx(scores / scores.sum())


def test_calibration_helps_and_changes_no_class(reviews):
    train, test = reviews
    model = TextClassifier().fit(train.texts, train.labels)
    raw = TextClassifier("rich", alpha=model.alpha_, calibrate=False, correct=True)
    raw.fit(train.texts, train.labels)
    p, q = model.predict_proba(test.texts), raw.predict_proba(test.texts)
    assert np.array_equal(p.argmax(axis=1), raw.predict(test.texts))
    right = model.predict(test.texts) == test.labels
    errors = [metrics.calibration_error(x.max(axis=1), right) for x in (p, q)]
    assert errors[0] < 0.04
    assert model.held_out_accuracy_ == pytest.approx(right.mean(), abs=0.02)
    assert len(model.trials_) == 8


def test_the_order_of_the_rows_and_the_names_of_the_classes_change_nothing(reviews):
    texts = [*reviews[0].texts[:150], "Good, fun!", "good fun", "same", "same"]
    labels = np.array([*reviews[0].labels[:140], *[2] * 10, 1, 1, 0, 2])
    order = np.random.default_rng(0).permutation(len(texts))
    one = TextClassifier().fit(texts, labels)
    two = TextClassifier().fit([texts[i] for i in order], -labels[order])
    P, Q = (model.predict_proba(reviews[1].texts[:200]) for model in (one, two))
    assert pytest.approx(Q[:, ::-1], abs=1e-12) == P
    assert one.held_out_accuracy_ == pytest.approx(two.held_out_accuracy_)


@pytest.mark.parametrize("form", ["{text} #{number}", "Ticket T-{number}: {text}"])
def test_near_copies_are_held_out_together(reviews, form):
    train, test = reviews[0].take(range(400)), reviews[1]
    twins = [form.format(text=t, number=7919 * i) for i, t in enumerate(train.texts)]
    model = TextClassifier().fit(train.texts + twins, train.labels * 2)
    assert model.held_out_size_ == pytest.approx(400, abs=5)
    truth = model.score(test.texts, test.labels)
    assert model.held_out_accuracy_ == pytest.approx(truth, abs=0.05)
    # Judged by their twins, the texts would ask for the least smoothing.
    assert model.alpha_ >= TextClassifier().fit(train.texts, train.labels).alpha_


def test_a_flood_of_one_template_hardly_moves_other_answers(reviews):
    train, test = reviews[0].take(range(300)), reviews[1].texts
    flood = [f"This film is number {1000 + i} on our list" for i in range(900)]
    one, many = (
        TextClassifier().fit(train.texts + texts, train.labels + [1] * len(texts))
        for texts in (flood[:1], flood)
    )
    assert np.mean(one.predict(test) == many.predict(test)) > 0.95


def test_near_copies_with_different_labels_teach_what_differs():
    rng, codes = np.random.default_rng(0), ["E404", "E500", "E401", "E507"]
    y = rng.choice(4, 140, p=[0.5, 0.3, 0.1, 0.1])
    texts = [f"Job {rng.integers(10**5)} failed with error {codes[c]}" for c in y]
    model = TextClassifier().fit(texts[:40], y[:40])
    assert max(model.trials_.values()) > 0.9 and model.score(texts[40:], y[40:]) == 1


@pytest.mark.parametrize("step", [0, 1], ids=["copies", "near copies"])
def test_a_class_that_is_all_one_message_is_still_learned(reviews, step):
    train = reviews[0].take(range(200))
    notices = [f"Your order {77 + step * i} has left the warehouse" for i in range(30)]
    labels = [*map(str, train.labels), *["notice"] * 30]
    model = TextClassifier().fit(train.texts + notices, labels)
    assert model.predict(["Your order 77 has left the warehouse"]) == ["notice"]
    assert np.mean(model.predict(reviews[1].texts) == "notice") < 0.01


def test_near_copies_do_not_depend_on_the_order(reviews):
    words = [text.split() for text in reviews[0].texts[:200]]
    words += [text[:-1] for text in words] + [[], ["7"]]
    groups, backwards = near_copies(words), near_copies(words[::-1])[::-1]
    assert 202 <= len(set(groups)) < 300
    assert ((groups[:, None] == groups) == (backwards[:, None] == backwards)).all()


def test_each_doubling_of_a_text_counts_as_one_more():
    texts, labels = ["dull", "slow", *["Great!"] * 512], [0, 0, *[1] * 512]
    [prior] = TextClassifier().fit(texts, labels).predict_proba([""])
    assert prior == pytest.approx([2 / 12, 10 / 12])


def test_the_prior_is_the_same_for_every_text():
    model = TextClassifier().fit(BOARD.texts, BOARD.labels)
    for shares in (None, {1: 0.02}):
        for text in [*NEW, *BOARD.texts, " ".join(BOARD.texts)]:
            why = model.explain(text, shares=shares)
            assert why.prior == pytest.approx(np.log(3 / 4 if why.label else 4 / 3))
            assert why.prior + sum(why.pushes.values()) == pytest.approx(why.difference)
            assert why.difference >= 0


def test_what_was_learned_cannot_be_changed_behind_the_models_back():
    model = TextClassifier().fit(BOARD.texts, BOARD.labels)
    with pytest.raises(AttributeError):
        model.negation_ = 1


def test_no_known_word_gives_the_priors():
    model = TextClassifier().fit(BOARD.texts, BOARD.labels)
    assert model.predict_proba(NEW[2:]) == pytest.approx(np.array([[4, 3], [4, 3]]) / 7)
    assert model.predict_proba([]).shape == (0, 2)


def test_duplicates_do_not_fool_the_estimate(reviews):
    texts = reviews[0].texts[:400]
    noise = np.random.default_rng(0).integers(2, size=400).tolist()
    model = TextClassifier().fit(
        texts * 2 + [t.upper() + "!" for t in texts], noise * 3
    )
    assert model.held_out_accuracy_ < 0.6
    assert model.held_out_size_ == 400
    assert model.predict_proba(reviews[1].texts).max(axis=1).mean() < 0.6


@pytest.mark.parametrize(
    ("texts", "labels"),
    [
        (BOARD.texts[:6], BOARD.labels[:6]),
        ([*BOARD.texts, "buy pills"], [*BOARD.labels, 2]),
        (["good", "bad"], ["yes", "no"]),
        (["好", "差"], [True, False]),
    ],
)
@pytest.mark.filterwarnings("error")
def test_tiny_corpora(texts, labels):
    model = TextClassifier().fit(texts, labels)
    assert model.predict(texts).tolist() == labels
    assert model.predict_proba(texts).sum(axis=1) == pytest.approx(1)


@pytest.mark.filterwarnings("error")
def test_one_text_under_two_labels():
    model = TextClassifier().fit(["same", "same"], [0, 1])
    assert model.predict_proba(["same"]).tolist() == [[0.5, 0.5]]


@pytest.mark.parametrize("wrap", [tuple, iter, np.array])
def test_any_kind_of_list(wrap):
    model = TextClassifier().fit(wrap(BOARD.texts), wrap(BOARD.labels))
    assert model.predict(wrap(NEW[:2])).tolist() == [1, 0]
    assert model.score(wrap(NEW[:2]), wrap([1, 1])) == 0.5


def test_pandas_columns():
    frame = pd.DataFrame({"t": BOARD.texts, "l": BOARD.labels}, index=range(70, 0, -10))
    model = TextClassifier().fit(frame.t, frame.l.astype("category"))
    assert model.predict(frame.t).tolist() == BOARD.labels
    with pytest.raises(TypeError, match="one column"):
        model.predict(frame[["t"]])
    with pytest.raises(ValueError, match=r"texts\[1\] is missing"):
        model.predict(pd.Series(["a", None], dtype="string"))


@pytest.mark.parametrize(
    ("texts", "labels", "error", "message"),
    [
        ("ab", [0, 1], TypeError, "not one string"),
        (["a", "b"], "01", TypeError, "not one string"),
        (["a", None], [0, 1], ValueError, r"texts\[1\] is missing"),
        (["a", "b"], [0, np.nan], ValueError, r"labels\[1\] is missing"),
        (["a", "b"], ["x", " "], ValueError, r"labels\[1\] is missing"),
        (["a", 5], [0, 1], TypeError, r"texts\[1\] is int"),
        (["a", "b"], [0, "1"], TypeError, "the same type"),
        (["a", "b"], [0, 0.5], TypeError, "str or an int"),
        ([], [], ValueError, "nothing to learn"),
        (["a", "b"], [1, 1], ValueError, "two classes"),
        (["a"], [0, 1], ValueError, "1 texts and 2 labels"),
        (["!", ""], [0, 1], ValueError, "no words"),
        (["a"] * 1001, range(1001), ValueError, "limit is 1,000"),
        (["a", "b" * 5_000_001], [0, 1], ValueError, "5,000,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_data_is_named_and_leaves_the_model_whole(texts, labels, error, message):
    model = TextClassifier().fit(BOARD.texts, BOARD.labels)
    with pytest.raises(error, match=message):
        model.fit(texts, labels)
    assert model.predict(NEW[:2]).tolist() == [1, 0]


@pytest.mark.parametrize(
    "setting",
    [
        {"features": "chars"},
        {"counts": "tfidf"},
        {"alpha": 0},
        {"alpha": "1"},
        {"stop_words": "english"},
        {"user_words": iter("a")},
    ],
)
def test_bad_settings_are_named(setting):
    with pytest.raises((ValueError, TypeError), match=next(iter(setting))):
        TextClassifier(**setting).fit(BOARD.texts, BOARD.labels)


def test_use_before_fitting_and_labels_of_another_type():
    with pytest.raises(ValueError, match="not fitted"):
        TextClassifier().predict(NEW)
    with pytest.raises(TypeError, match="same type"):
        TextClassifier().fit(BOARD.texts, BOARD.labels).score(["a"], ["1"])


def test_user_and_stop_words_stay_with_their_model():
    text = "The 空氣炸鍋很好 for C++ in New York, not newer yorks"

    def words(**settings):
        model = TextClassifier("words", **settings).fit([text, "x"], [0, 1])
        return set(pickle.loads(pickle.dumps(model)).explain(text).pushes)

    ours = words(
        user_words=["空气炸锅", "空气", "c++", "New  York", "new"], stop_words={"THE"}
    )
    assert ours == {
        "空气炸锅",
        "很",
        "好",
        "for",
        "c++",
        "in",
        "new york",
        "not",
        "newer",
        "yorks",
    }
    assert words() == set(tokenize(text)) > {"the", "空气", "c"}


def test_top_features(reviews):
    top = (
        TextClassifier("words").fit(reviews[0].texts, reviews[0].labels).top_features()
    )
    assert {"bad", "dull"} < set(top[0]) and "powerful" in top[1]


def test_scikit_learn_tools(reviews):
    texts, labels = reviews[0].texts[:600], reviews[0].labels[:600]
    model = TextClassifier(stop_words=["the"])
    assert is_classifier(model) and clone(model).get_params() == model.get_params()
    assert cross_val_score(model, texts, labels, cv=3, scoring="roc_auc").min() > 0.6
    search = GridSearchCV(TextClassifier("words"), {"alpha": [1, 1e6]}, cv=3).fit(
        texts, labels
    )
    assert search.best_params_ == {"alpha": 1}


def test_stray_copies_hardly_move_the_estimate():
    texts = [
        f"{word} {n}" for word in ("good", "bad") for n in "xyz" for _ in range(100)
    ]
    labels = [text[0] == "g" for text in texts]
    noisy = [label != (i % 100 == 0) for i, label in enumerate(labels)]
    clean, model = (TextClassifier().fit(texts, y) for y in (labels, noisy))
    assert (clean.held_out_accuracy_, model.held_out_size_) == (1, 6)
    assert model.held_out_accuracy_ == pytest.approx(0.99)
    p, q = (m.predict_proba(["good"])[0, 1] for m in (clean, model))
    assert q == pytest.approx(p, abs=0.03)


def test_many_long_texts_are_scored_as_one_is_in_level_memory():
    words = [f"w{i}" for i in range(100)]
    texts = [" ".join(words[: 50 + i % 50]) for i in range(300)]
    model = TextClassifier("words", alpha=1, calibrate=False).fit(texts, range(300))
    tracemalloc.start()
    together = model.predict_proba(texts * 2)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10_000_000  # holding every cell that is added would take 300 MB
    assert together[300] == pytest.approx(model.predict_proba(texts[:1])[0])


def test_huge_integer_labels_stay_apart(tmp_path):
    labels = [2**63, 2**63 + 1, -1]
    TextClassifier().fit(["a", "b", "c"], labels).save(tmp_path / "m")
    assert TextClassifier.load(tmp_path / "m").predict(list("abc")).tolist() == labels


def test_the_estimate_holds_for_many_small_classes_of_long_texts():
    rng = np.random.default_rng(0)
    labels = np.arange(1500) % 50
    texts = [
        " ".join(f"w{n}" for n in rng.zipf(1.2, 200) % 5000)
        + "".join(
            f" k{c if rng.random() < 0.6 else rng.integers(50)}{x}" for x in "abcdef"
        )
        for c in labels
    ]
    model = TextClassifier("ngrams", alpha=10).fit(texts[:500], labels[:500])
    truth = model.score(texts[500:], labels[500:])
    assert 0.3 < truth == pytest.approx(model.held_out_accuracy_, abs=0.08)


BITS = ["good", "not", "bad", "不好", "很", ":(", ",", "", "x", "no good"]
ROWS = st.tuples(
    st.lists(st.sampled_from(BITS), max_size=4).map(" ".join), st.integers(0, 3)
)


@given(st.lists(ROWS, max_size=8), st.sampled_from(["set", "bag"]))
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_any_tiny_corpus_gives_probabilities(rows, counts):
    texts, labels = zip(*rows, ("good", 0), ("not", 1), strict=True)
    model = TextClassifier(counts=counts).fit(texts, labels)
    assert model.predict_proba(BITS).sum(axis=1) == pytest.approx(1)
    why = model.explain("not good, 不好 not bad bad :(")
    assert why.prior + sum(why.pushes.values()) == pytest.approx(why.difference)
