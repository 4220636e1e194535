"""The sample of mail that the site ships, and the Python of the panel that loads it."""

import json
import re
from collections import Counter

import mail_sample
import nbformat
import numpy as np
import pytest
import serving
from chapter_code import take
from mail_privacy import without_contacts
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

EXERCISES = {
    "make_vocabulary": "3.1",
    "to_vector": "3.2",
    "train": "5.1",
    "predict": "6.1",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mail")
    mail_sample.write(folder)
    return folder


@pytest.fixture(scope="module")
def sample(folder):
    return json.loads((folder / "sample.json").read_bytes())


@pytest.mark.parametrize(
    "contact",
    [
        "jo.bloggs+list@example.org",
        "jo @ example . org",
        "jo@\nexample.org",
        "jo at example.org",
        "jo AT example DOT co DOT uk",
        "jo dot bloggs (at) example (dot) org",
        "jo[at]example.org",
        "jo_at_example.org",
        "jo at example org",
        "jo%40example.org",
        "jo&#64;example.org",
        "list-jo=example.org",
        "mailto:jo",
        "(555) 010-0199",
        "+44 (0)20 7946 0000",
        "555.0100",
        "1 - 555 - 010 - 0199",
        "1-800-EXAMPLE",
    ],
)
def test_a_contact_is_removed(contact):
    assert without_contacts(f"Try {contact} today") == "Try […] today"


@pytest.mark.parametrize(
    "rest",
    [
        "example.org/out?who=am9AZXhhbXBsZS5vcmc",
        "example.org?jo@example.com",
        "jo:secret@example.org/jo",
    ],
)
def test_a_link_keeps_only_its_host(rest):
    assert without_contacts(f"<http://{rest}>") == "<http://example.org>"


def test_ordinary_text_stays():
    text = "Meet at noon. On 2002-08-22 I won $1,000,000 at www.example.org"
    assert without_contacts(text) == text


@pytest.mark.parametrize(
    "pattern",
    [
        r"@|%40|&#64|mailto:",
        r"\w\W{1,3}at\W{1,3}(?!www|http)[\w-]+(\.|\W+dot\W+)(com|net|org|edu|ie)\b",
        r"\d{3}\W{1,2}\d{3}\W\d{4}|\d{7}|\+\d[\d ]{8}",
        r"http://[\w.-]+[/?]\w",
    ],
)
def test_the_built_sample_holds_no_contacts(sample, pattern):
    for message in sample["train"] + sample["test"]:
        for text in [message.get("text", ""), *message["tokens"]]:
            assert not re.search(pattern, text, re.IGNORECASE)


def test_the_sample_is_small_and_repeats_nothing(folder, sample):
    for half in sample.values():
        kinds = Counter(message["kind"] for message in half)
        assert kinds == {"letter": 240, "newsletter": 80, "spam": 180}
    both = sample["train"] + sample["test"]
    assert len({frozenset(message["tokens"]) for message in both}) == 1000
    assert (folder / "sample.json").stat().st_size < 2_000_000
    assert "Creative Commons Zero" in (folder / "LICENSE.txt").read_text("utf-8")


def test_a_function_is_taken_with_only_what_it_needs(tmp_path):
    cells = [
        "import os.path\nEND = '!'\ntext = 1 / 0",
        "class Loud:\n    def say(self, text): return os.path.basename(text) + END",
        "def shout(text): return Loud().say(text)\nshout(text)",
    ]
    notebook = nbformat.v4.new_notebook(
        cells=list(map(nbformat.v4.new_code_cell, cells))
    )
    nbformat.write(notebook, tmp_path / "chapter.ipynb")
    [shout] = take(tmp_path / "chapter.ipynb", "shout")
    assert shout("a/b") == "b!"


@pytest.fixture(scope="module")
def few(sample):
    return {
        "documents": [message["tokens"] for message in sample["train"][::10]],
        "labels": [int(message["kind"] == "spam") for message in sample["train"][::10]],
        "unseen": [message["tokens"] for message in sample["test"][::10]],
    }


def judge(few, **codes):
    pieces = {n: {"exercise": e, "code": codes.get(n)} for n, e in EXERCISES.items()}
    request = json.dumps(["en", "mail_panel", "judge", few | {"pieces": pieces}])
    reports = []
    answer = json.loads(serving.answer(request, [].append, reports.append))
    return answer["result"], reports


def test_the_odds_are_scikit_learns(few):
    counter = CountVectorizer(analyzer=list, binary=True)
    model = MultinomialNB().fit(counter.fit_transform(few["documents"]), few["labels"])
    joint = model.predict_joint_log_proba(counter.transform(few["unseen"]))
    result, reports = judge(few)
    np.testing.assert_allclose(result["odds"], joint[:, 1] - joint[:, 0])
    assert result["differing"] == 0
    assert reports[9:11] == ["Training: 90%", "Judging: 0%"]


def test_a_predict_that_ignores_its_model_is_noticed(few):
    result, _ = judge(few, predict="def my_predict(model, document): return 0")
    assert result["differing"] == sum(odds > 0 for odds in result["odds"]) > 0


def test_a_model_with_zeros_has_no_odds(few):
    code = "def my_train(d, l, a): return {'a': 0, 'b': 1}, [0.5, 0.5], np.eye(2)"
    assert judge(few, train=code)[0] == {"oddless": True}


def test_a_runaway_loop_cannot_keep_its_time_limit_away(few):
    code = "def my_train(d, l, a):\n for _ in range(5000): to_vector([], {})"
    result, reports = judge(few, train=code)
    assert result["failure"][:2] == ["train", "gave"]
    assert len(reports) == 10
