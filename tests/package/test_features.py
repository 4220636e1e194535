import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nbtext import TextClassifier, features, tokenize
from nbtext.text import signs
from nbtext.text.extraction import Extractor
from nbtext.text.splitter import Splitter
from nbtext.tokens import ngrams

RICH = Extractor(Splitter(["the"], ["Yahoo!"]), "rich", "set")


def clauses(text):
    return "|".join(
        filter(None, " ".join(w or "|" for w in RICH.read(text).words).split("|"))
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("干净，服务", "干净 | 服务"),
        ("干净 服务", "干净 | 服务"),
        (
            "Yahoo! costs 3.5 at www.a.example/b?c. Ok",
            "yahoo! costs 3.5 at www.a.example/b?c | ok",
        ),
        ("so sad :( ok", "so sad | :( | ok"),
        ("好：）坏", "好 | :) | 坏"),
        ("fun :D <3 ok", "fun | :d | <3 | ok"),
        ("note:(see) type:dog", "note | see | type | dog"),
        ("a ★★☆☆☆ b ⭐⭐ c 🇹🇷🇯🇵 d", "a | ★★☆☆☆ | b | ⭐⭐ | c | 🇹🇷 | 🇯🇵 | d"),
        ("isn't very good at all", "isn't NOT_very NOT_good NOT_at all"),
        ("not the best, fun", "not NOT_best | fun"),
        ("not only good", "not only good"),
        ("not good 😞", "not NOT_good 😞"),
        ("房间不干净，服务不错", "房间 不 NOT_干净 | 服务 不错"),
    ],
)
def test_words(text, expected):
    assert clauses(text).replace("| |", "|").strip(" |") == expected


@pytest.mark.parametrize(
    ("a", "b"),
    [("İstanbul", "istanbul"), ("IŞIK", "ışık"), ("كَتَبَ", "كتب"), ("أحمـد", "احمد")],
)
def test_spellings_are_folded(a, b):
    assert RICH.read(a).words == RICH.read(b).words


def test_pairs_stop_at_a_clause_and_pieces_suit_the_script():
    assert "净服" not in features.rich(RICH.read("干净，服务").words)
    assert "净服" in features.rich(RICH.read("干净服务").words)
    for word, sizes in [
        ("อร่อยมาก", {2, 3, 4}),
        ("맛있어요", {1, 2, 3}),
        ("вкусно", {4}),
    ]:
        cuts = [piece.removeprefix(features.PIECE) for piece in features.pieces(word)]
        assert set(map(len, cuts)) == sizes


ODD = [*"aD3 ,.:;()<-^_★⭐🇹İıـَ不好，（!\n\u200b", "not ", "www.", "http://", "the "]


@given(st.lists(st.sampled_from(ODD), max_size=12).map("".join))
def test_keeping_punctuation_changes_no_token_and_loses_no_text(text):
    plain = Extractor(Splitter([], []), "rich", "set")
    assert plain.splitter.split(signs.keep_punctuation(text))[1] == tokenize(text)
    reading = plain.read(text)
    spans = reading.spans([0] * len(reading.words))
    assert "".join(part for part, _ in spans) in (text, reading.tidy)


def corpus(flips):
    """Texts in which a denied word speaks for the other class, or for its own."""
    rng = np.random.default_rng(0)
    labels, denials = rng.integers(2, size=600), rng.random(600) < 0.4
    sides = labels ^ denials if flips else labels
    texts = [
        f"w{rng.integers(50)}, {'not' * int(denial)} {'ab'[side]}{rng.integers(100)}"
        for side, denial in zip(sides, denials, strict=True)
    ]
    return [*texts, "bravo", "bravo too"], [*labels, 1, 1]


@pytest.mark.parametrize(
    ("flips", "strength", "answer"), [(True, -1, 0), (False, 1, 1)]
)
def test_the_training_data_decides_what_negation_does(flips, strength, answer):
    model = TextClassifier().fit(*corpus(flips))
    assert np.sign(model.negation_) == strength
    assert model.predict(["bravo", "not bravo"]).tolist() == [1, answer]


def test_with_no_denials_to_learn_from_two_classes_are_opposites():
    model = TextClassifier().fit(["good film", "good", "bad film", "bad"], [1, 1, 0, 0])
    assert model.predict(["not good", "not bad"]).tolist() == [0, 1]


@given(
    st.lists(st.sampled_from([*ODD, "很好", "房间", "good "]), max_size=9).map("".join)
)
def test_the_classifier_sees_the_features_that_the_lessons_make(text):
    for kind, make in [("words", list), ("ngrams", ngrams), ("rich", features.rich)]:
        extractor = Extractor(Splitter([], []), kind, "bag")
        words = extractor.read(text).words
        found = extractor.sightings([words], lambda names: range(len(names)), 0)
        assert sorted(found.features) == sorted(make(words))


def test_signs_and_misspellings_are_evidence_named_by_their_word():
    texts = ["wonderful :)", "wonderful ★★★★★", "terrible :(", "terrible ★☆☆☆☆"]
    model = TextClassifier().fit(texts, [1, 1, 0, 0])
    assert model.predict([":-)", ":(", "★★★★★", "★☆☆☆☆", "terribel"]).tolist() == [
        1,
        0,
        1,
        0,
        0,
    ]
    assert list(model.explain("So wonderfull").pushes) == ["wonderfull"]
    assert not any(features.PIECE in name for name in model.top_features(99)[1])


@pytest.mark.parametrize(("yes", "no"), [("yes", "no"), ("好", "不")])
def test_a_negator_that_is_the_whole_answer_stays_evidence(yes, no):
    model = TextClassifier().fit([yes, "sure", no, "never"], [1, 1, 0, 0])
    why = model.explain(no)
    assert (why.label, why.known) == (0, 1) and why.probability > 0.5
