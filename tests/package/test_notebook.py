import re

import numpy as np
import pytest

from nbtext.notebook import Table, check, check_answer


def test_a_table_keeps_text_as_text():
    table = Table(["a"], [["<b>\x1b[2J"]])
    assert "&lt;b&gt;" in table._repr_html_()
    assert repr(table) == "a\n<b>\\x1b[2J"


def test_columns_line_up_around_wide_characters():
    assert repr(Table(["a", "b"], [["好", 0.5]])) == "a   b\n好  0.500"


@pytest.mark.parametrize(
    ("answer", "expected", "verdict"),
    [
        (1 / 3, 0.3333, "Correct"),
        (0.34, 0.3333, "Not yet"),
        (-1000, -999.8731, "Not yet"),
        (0, 1e-5, "Not yet"),
        (["a"], ["a"], "Correct"),
        ([1, 1], 1, "Not yet"),
        (None, 1, "<lambda> returns nothing"),
    ],
)
def test_check(answer, expected, verdict, capsys):
    check(lambda: answer, [(expected,)])
    assert capsys.readouterr().out.startswith(verdict)


def test_a_failure_shows_plain_numbers_and_names_its_case(capsys):
    check(lambda x: np.float64(0.1) * np.array(x), [([0.2], [0.5])])
    check(lambda x: 1 / x, [(1, 1), (0, 1)])
    said = capsys.readouterr().out.splitlines()
    assert re.match(r"Line \d+: check\(lambda x: 1 / x", said.pop(4))
    assert said == [
        "Not yet: case 1 gives [0.02]",
        "The call: <lambda>([0.2])",
        "It should give: [0.5]",
        "Not yet: case 2 raises ZeroDivisionError: division by zero",
        "The call: <lambda>(0)",
        "It should give: 1",
    ]


def test_a_function_cannot_spoil_its_cases(capsys):
    cases = [([1, 2], 2)]
    for _ in range(2):
        check(list.pop, cases)
    assert capsys.readouterr().out.count("Correct") == 2


@pytest.mark.parametrize("number", ["99.1", "1.99", "one", "../1.1"])
def test_an_unknown_exercise_is_named(number):
    with pytest.raises(ValueError, match="There is no exercise"):
        check_answer(number, 1)


def test_an_answer_that_overwrites_the_model_is_refused(capsys):
    def predict(model, document, in_place):
        vocabulary, prior, likelihood = model
        scores = prior if in_place else prior.copy()
        for word in vocabulary.keys() & document:
            scores *= likelihood[:, vocabulary[word]]
        return scores.argmax()

    check_answer("4.2", lambda *given: predict(*given, in_place=False))
    assert capsys.readouterr().out.startswith("Correct")
    check_answer("4.2", lambda *given: predict(*given, in_place=True))
    assert "changes what it is given" in capsys.readouterr().out


@pytest.mark.parametrize("number", ["4.1", "5.1"])
@pytest.mark.parametrize(
    ("of_prior", "of_likelihood", "verdict"),
    [
        (np.array, np.array, "Correct"),
        (list, np.array, "Not yet: the numbers are right"),
        (np.array, list, "Not yet: the numbers are right"),
    ],
)
def test_a_model_must_be_of_arrays(number, of_prior, of_likelihood, verdict, capsys):
    def train(documents, labels, alpha=0):
        words = sorted(set().union(*documents))
        counts = np.full((max(labels) + 1, len(words)), float(alpha))
        for document, label in zip(documents, labels, strict=True):
            counts[label] += [word in document for word in words]
        return (
            {word: column for column, word in enumerate(words)},
            of_prior(np.bincount(labels) / len(labels)),
            of_likelihood(counts / counts.sum(axis=1, keepdims=True)),
        )

    check_answer(number, train)
    assert capsys.readouterr().out.startswith(verdict)
