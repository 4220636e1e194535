"""The questions and their hidden tests. For speed, these run without a kernel."""

import ast
import re
import tomllib
from contextlib import chdir, suppress
from itertools import combinations, product
from math import prod
from pathlib import Path

import nbformat
import numpy as np
import pytest
from sklearn.metrics import recall_score

from book.course.assignments import LANGUAGES, NAMES
from book.course.assignments.building import HERE, kind_of, set_paper, write_course

ONE, TWO = NAMES.values()
EVERY = list(product(NAMES.values(), LANGUAGES))
# The assignment, the question, a piece of its reference answer, and the mistake.
MISTAKES = [
    (ONE, 1, "dict(bag) for", "bag for"),
    (ONE, 1, "in words:", "in set(words):"),
    (ONE, 1, "in batch:", "in [pair for pair in batch if pair[1]]:"),
    (ONE, 1, "counts.setdefault(label, {})", "counts[label]"),
    (ONE, 2, "dict(bag) for", "bag for"),
    (ONE, 2, "del bag[word]", "pass"),
    (ONE, 2, "del texts[label], counts[label]", "del texts[label]"),
    (ONE, 2, "raise ValueError(word)", "continue"),
    (ONE, 2, "if bag:", "if False:"),
    (ONE, 3, "mu * pooled[word] / everything", "mu / len(pooled)"),
    (ONE, 3, "for word in pooled", "for word in bag"),
    (ONE, 3, "sum(bag.values())", "len(bag)"),
    (ONE, 4, "[dict(prior)]", "[]"),
    (ONE, 4, "max(scores.values())", "0"),
    (ONE, 4, "in words:", "in dict.fromkeys(words):"),
    (ONE, 4, ".get(word, 1)", "[word]"),
    (ONE, 5, "log(prior[verdict] / prior[rival]) + ", ""),
    (ONE, 5, "sorted(pushes, reverse=True)", "pushes"),
    (ONE, 5, "sorted(pushes,", "sorted(set(pushes),"),
    (ONE, 5, "default=None", "default=len(words)"),
    (
        ONE,
        5,
        "prior.keys() - {verdict}",
        "sorted(prior, key=lambda c: log(prior[c])"
        " + sum(log(likelihood[c][w]) for w in known))[-2:-1]",
    ),
    (ONE, 6, "1 / (1 + MISS_COST)", "1 / MISS_COST"),
    (ONE, 6, "URGENT_PERCENT / (100 - URGENT_PERCENT)", "1"),
    (TWO, 1, "/ len(labels)", "/ len(labels) * 100"),
    (TWO, 1, "matrix[i].sum()", "matrix[:, i].sum()"),
    (TWO, 2, "from math import comb", "comb = pow"),
    (TWO, 2, "else None", "else 0"),
    (TWO, 3, "in set(document)", "in document"),
    (TWO, 3, ">= at_least", "> at_least"),
    (TWO, 4, "max(by_column", "min(by_column"),
    (TWO, 4, "max(suspects", "min(suspects"),
    (TWO, 5, "answers(cleaned", "answers(documents"),
    (TWO, 5, "cleaned, labels, groups", "cleaned, labels, range(len(labels))"),
    (TWO, 5, "bootstrap(right, groups)", "bootstrap(right)"),
    (TWO, 6, "in drawn:", "in set(drawn):"),
    (TWO, 6, "[np.mean(each) for each in hits.values()]", "sum(hits.values(), [])"),
    (
        TWO,
        6,
        "for each in hits.values()",
        "for each in (hits.get(c, [0]) for c in set(labels))",
    ),
]


def read(course, reader, name, language):
    return nbformat.read(course / reader / language / name / f"{name}.ipynb", 4)


def of_kind(notebook, *kinds):
    return [cell for cell in notebook.cells if kind_of(cell) in kinds]


@pytest.fixture(scope="module")
def solved(courses):
    """Each teacher's notebook, and its names once all its cells and tests have run."""
    found = []
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(courses["7"] / "teacher" / "en" / ONE)
        for course, (name, language) in product(courses.values(), EVERY):
            master, names = read(course, "teacher", name, language), {}
            with chdir(course / "students" / language / name):
                for cell in of_kind(master, "given", "answer", "check", "test"):
                    exec(cell.source, names)
            found.append((name, master, names))
        yield found


def failures(master, names):
    failed = []
    for cell in of_kind(master, "test"):
        try:
            exec(cell.source, names)
        except Exception:
            failed.append(int(cell.id[5:-1]))
    return failed


def test_the_reference_passes_everything_and_is_worth_twenty(solved):
    assert len(solved) == 12
    for _, master, names in solved:
        assert failures(master, names) == []
        graded = of_kind(master, "test", "written")
        assert sum(cell.metadata.nbgrader.points for cell in graded) == 20


@pytest.mark.parametrize(("assignment", "question", "right", "wrong"), MISTAKES)
def test_a_mistake_costs_its_own_question(solved, assignment, question, right, wrong):
    for _, master, names in (each for each in solved if each[0] == assignment):
        [answer] = [c.source for c in master.cells if c.id == f"answer-{question}"]
        assert right in answer
        # In place, so that another answer which calls this one meets the mistake.
        try:
            with suppress(ArithmeticError):
                exec(answer.replace(right, wrong), names)
            assert set(failures(master, names)) == {question}
        finally:
            exec(answer, names)


@pytest.mark.parametrize("body", ["None", "0", "{}", "[]", "args[0]", "int('x')"])
def test_an_empty_gesture_earns_nothing(solved, body):
    for _, master, _ in solved:
        tests = of_kind(master, "test")
        asked = [re.search(r"check_\w+\((\w+)", cell.source)[1] for cell in tests]
        names = dict.fromkeys(asked, eval(f"lambda *args: {body}"))
        assert len(failures(master, names)) == len(tests)


def test_the_reference_agrees_with_other_ways_of_working():
    paper = set_paper("7", ONE, "en")
    calls = [c for t in paper.tests if t.name == "fewest_to_flip" for c in t.calls]
    short = [call for call in calls if len(call[2]) < 15]
    assert len(short) > 10
    for prior, table, words, verdict in short:
        flips = [
            len(words) - size
            for size in range(len(words) + 1)
            for kept in set(combinations(sorted(words), size))
            if verdict
            != max(prior, key=lambda c: prior[c] * prod(map(table[c].get, kept)))
        ]
        fewest = paper.reference["fewest_to_flip"](prior, table, words, verdict)
        assert fewest == min(flips, default=None)

    paper = set_paper("7", TWO, "en")
    *columns, draws = paper.tests[-1].calls[0]
    labels, answers, groups = map(np.array, columns)
    scores = []
    for drawn in draws:
        rows = np.concatenate([np.flatnonzero(groups == group) for group in drawn])
        present = np.unique(labels[rows])
        scores.append(
            recall_score(labels[rows], answers[rows], labels=present, average="macro")
        )
    ends = paper.reference["macro_interval"](*columns, draws)
    assert ends == pytest.approx(np.percentile(scores, [2.5, 97.5]))


@pytest.mark.parametrize(("name", "language"), EVERY)
def test_a_handout_holds_no_answer_test_rubric_or_seed(courses, name, language):
    course = courses["marmalade 秋天 48151623"]
    folder = course / "students" / language / name
    assert {file.name for file in folder.iterdir()} == {f"{name}.ipynb", "messages.csv"}
    everything = "".join(file.read_text("utf-8") for file in folder.iterdir())
    for secret in [
        "marmalade",
        "48151623",
        "SOLUTION",
        "hidden_checks",
        "rubric",
        "{{",
    ]:
        assert secret not in everything
    handout = read(course, "students", name, language)
    assert not any(cell.get("outputs") for cell in handout.cells)
    shown = "\n".join(cell.source for cell in handout.cells)
    master = read(course, "teacher", name, language)
    for cell in of_kind(master, "answer"):
        solution = cell.source.partition("# BEGIN SOLUTION")[2]
        lines = [
            line.strip() for line in solution.split("\n") if len(line.strip()) > 30
        ]
        assert lines and not [line for line in lines if line in shown]
    for cell in of_kind(handout, "answer"):
        constants = ast.walk(ast.parse(cell.source))
        assert all(n.value is None for n in constants if isinstance(n, ast.Constant))


@pytest.mark.parametrize(("name", "language"), EVERY)
def test_last_years_answers_do_not_pass(courses, name, language):
    years = [
        of_kind(read(c, "teacher", name, language), "test") for c in courses.values()
    ]
    for first, second in combinations(years, 2):
        # A choice of one column or class in a few will sometimes come up again.
        pairs = [(a.source, b.source) for a, b in zip(first, second, strict=True)]
        assert sum(a == b for a, b in pairs) <= 3
        values = [(a, b) for a, b in pairs if "check_value" in a]
        assert any(a != b for a, b in values)


def test_the_same_seed_writes_the_same_files(courses, tmp_path):
    write_course("7", tmp_path)
    files = list(tmp_path.rglob("*.*"))
    assert len(files) == 23
    for file in files:
        assert (
            file.read_bytes()
            == (courses["7"] / file.relative_to(tmp_path)).read_bytes()
        )


def test_writing_again_loses_no_edit(tmp_path):
    course, rubric = tmp_path / "course", Path("teacher/en", TWO, "rubric.md")
    assert [write_course("7", course) for _ in range(2)] == [None, None]
    (course / rubric).write_text("mine")
    assert (write_course("7", course) / rubric).read_text() == "mine"
    assert "Rubric" in (course / rubric).read_text("utf-8")


@pytest.mark.parametrize("name", NAMES.values())
def test_the_chinese_handout_is_chinese_and_asks_the_same(courses, name):
    english, chinese = (read(courses["7"], "teacher", name, each) for each in LANGUAGES)
    for twin, cell in zip(english.cells, chinese.cells, strict=True):
        if kind_of(cell) == "text":
            assert re.search("[一-龥]", cell.source)
            named = [set(re.findall(r"`(\w+)[`(]", c.source)) for c in (twin, cell)]
            assert named[0] <= named[1]
        elif kind_of(cell) in ("given", "check"):
            assert not re.search(r'"(billing|card|[A-Z][a-z]+\b.*)"', cell.source)


def test_nbgrader_has_one_pin_and_stays_out_of_the_lock():
    root = Path(__file__).parents[2]
    project = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]
    pins = re.findall(r"(?m)^\w.*", (HERE / "requirements.txt").read_text("utf-8"))
    assert project["optional-dependencies"]["course"][-1] in pins
    locked = re.findall(r"(?m)^[\w-]+", (root / "requirements.lock").read_text("utf-8"))
    assert not {pin.partition("==")[0] for pin in pins} & set(locked)
