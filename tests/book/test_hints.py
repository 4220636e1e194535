"""A newcomer's mistakes in Python are named, in the page and in a notebook."""

import re

import pytest
from chapter_code import setting
from IPython.core.interactiveshell import InteractiveShell
from running import check, namespace
from traitlets.config import Config

from nbtext.notebook import check_answer
from nbtext.support.wording import speaking

TRAIN = """def my_train(documents, labels):
    vocabulary = make_vocabulary(documents)
    X = {}([to_vector(document, vocabulary) for document in documents])
    y = {}(labels)
    counts = np.array([X[y == c].sum(axis=0) for c in range(max(labels) + 1)])
    return vocabulary, np.bincount(y) / len(y), counts / counts.sum(axis=1)[:, None]
"""
PAIRS = """def my_pairs(text):
    pairs = []
    for i in range(len(text) - 1):
        pairs.append(text[i : i + 2])
"""
PITFALLS = {
    "return in a loop": ("8.2", PAIRS + "        return pairs", "`return` in line 5"),
    "return under an if": (
        "3.2",
        """def my_to_vector(document, vocabulary):
    vector = [0] * len(vocabulary)
    for word in document:
        if word in vocabulary:
            vector[vocabulary[word]] = 1
            return vector""",
        "`return` in line 6",
    ),
    "print": ("8.2", "# Mine\n" + PAIRS + "    print(pairs)", "`print` in line 6"),
    "comparing a list": (
        "4.1",
        TRAIN.format("np.array", "").replace("y ==", "labels =="),
        "line 5, `labels` is a list",
    ),
    "comparing its alias": ("4.1", TRAIN.format("np.array", ""), "`y` is a list"),
    "masking a list": ("4.1", TRAIN.format("", "np.array"), "Line 5: counts.*A list"),
    "an unknown word": (
        "6.1",
        """def my_predict(model, document):
    vocabulary, prior, likelihood = model
    columns = [vocabulary[word] for word in set(document)]
    return np.argmax(np.log(prior) + np.log(likelihood[:, columns]).sum(axis=1))""",
        "Line 3: columns.*has no 'film'",
    ),
}


def in_page(number, code):
    return check({"exercise": number, "code": code})["verdict"]


@pytest.fixture(scope="module")
def shell():
    yield InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    InteractiveShell.clear_instance()


@pytest.mark.parametrize(("number", "code", "named"), PITFALLS.values(), ids=PITFALLS)
def test_a_pitfall_is_named_with_its_line(number, code, named, shell, capsys):
    said = in_page(number, code)
    assert re.search(named, said, re.DOTALL)
    with speaking("zh"):
        assert re.search(r"第 \d 行", in_page(number, code))

    shell.push(namespace(number, ""))
    shell.run_cell(code)
    check_answer(number, shell.user_ns[setting(number).name])
    assert capsys.readouterr().out.endswith(said + "\n")


@pytest.mark.parametrize(
    "body",
    [
        "for c in values:\n        if c > 0:\n            return c\n    return 0",
        "values = np.array(values)\n    return (values == 0).sum()",
        "print(values)\n    return 0",
        "return 0 if values == [] else 1",
    ],
)
def test_sound_python_is_not_blamed_for_a_wrong_answer(body):
    said = in_page("6.3", f"def my_log_sum_exp(values):\n    {body}")
    assert "Hint: Take the factor" in said


def test_a_comma_in_a_number_is_named(capsys):
    check_answer("5.4", (7, 400))
    assert "a comma starts another number" in capsys.readouterr().out


@pytest.mark.parametrize(
    "options",
    [
        "[(w, log_p[w]) for w in log_p if rest.startswith(w)]",
        "[(w, p) for w, p in log_p.items() if rest.startswith(w)]",
        "[(rest[:n], log_p.get(rest[:n], -999)) for n in range(1, len(rest) + 1)]",
    ],
)
def test_a_cutter_must_store_its_cuts(options):
    code = f"""from functools import cache
def my_cut(text, log_p):
    @cache
    def best(rest):
        cuts = [(p, w, best(rest[len(w) :])) for w, p in {options}]
        return max([(p + s, [w, *ws]) for p, w, (s, ws) in cuts], default=(0, []))
    return best(text)[1]"""
    assert in_page("8.3", code).startswith("Correct")
    assert "again and again" in in_page("8.3", code.replace("@cache", ""))
