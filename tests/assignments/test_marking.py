"""The marking command, with real kernels, on folders as a lecturer gets them."""

import csv
import sys
from copy import deepcopy
from unittest.mock import Mock

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from book.course.assignments import LANGUAGES, NAMES, marking
from book.course.assignments.__main__ import main
from book.course.assignments.marking import mark_folder
from book.course.assignments.running import Key, MarkingError, autograde

ONE, TWO = NAMES.values()
FULL = {ONE: ["4", "4", "3", "3", "4", "2"], TWO: ["3", "2", "2", "2", "3", "3"]}


@pytest.fixture(scope="module", autouse=True)
def one_gradebook_for_each_key():
    """It is slow to make, and depends only on files that no test changes."""
    make, made = Key.gradebook.func, {}

    def gradebook(key):
        if key.folder not in made:
            made[key.folder] = make(key)
        return made[key.folder]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Key, "gradebook", property(gradebook))
        yield


def cell(notebook, name):
    [found] = [each for each in notebook.cells if each.id == name]
    return found


def blank(course, name=ONE, language="en"):
    return nbformat.read(course / "students" / language / name / f"{name}.ipynb", 4)


def answered(course, name=ONE, language="en"):
    notebook = blank(course, name, language)
    master = nbformat.read(course / "teacher" / language / name / f"{name}.ipynb", 4)
    for each in notebook.cells:
        if each.id.startswith("answer"):
            each.source = cell(master, each.id).source
    return notebook


def hand_in(folder, submissions):
    for name, content in submissions.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else nbformat.v4.writes(content)
        (folder / name).write_text(text, "utf-8")


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row[0]: row[1:] for row in csv.reader(file)}


def mark(course, folder, submissions, name=ONE, seconds=60):
    hand_in(folder, submissions)
    return table(mark_folder(course / "teacher", name, folder, seconds))


@pytest.mark.parametrize("name", NAMES.values())
def test_the_reference_gets_full_marks_and_a_blank_none(courses, tmp_path, name):
    for seed, language in [("7", "en"), ("2031", "zh")]:
        course = courses[seed]
        work = {
            "all.ipynb": answered(course, name, language),
            "none.ipynb": blank(course, name, language),
        }
        rows = mark(course, tmp_path / seed, work, name)
        assert rows["all.ipynb"][:6] == FULL[name]
        assert rows["all.ipynb"][6] == {ONE: "20", TWO: "15"}[name]
        assert rows["all.ipynb"][-1] == ""
        assert rows["none.ipynb"][:7] == ["0"] * 7
        assert ["submission", "提交的文件"][LANGUAGES.index(language)] in rows


def test_the_written_part_is_left_to_a_person(courses, tmp_path):
    notebook = blank(courses["7"], TWO)
    cell(notebook, "written-7").source = "=Dear colleague,"
    notebook.cells.append(new_markdown_cell("I cannot sign it."))
    rows = mark(courses["7"], tmp_path, {"a.ipynb": notebook}, TWO)
    assert rows["submission"][7] == "Q7 (of 5): to be marked by a person"
    assert rows["a.ipynb"][7:9] == ["", "'=Dear colleague,\n\nI cannot sign it."]


def test_an_untidy_folder(courses, tmp_path):
    course = courses["7"]
    untidy = answered(course)
    first_try = deepcopy(cell(blank(course), "answer-1"))
    untidy.cells = [first_try, *(c for c in untidy.cells if c.id.startswith("answer"))]
    for each in untidy.cells[2:]:
        each.metadata = {}
    untidy.metadata.kernelspec.name = "my-own-environment"
    untidy.cells.append(new_code_cell("input()"))
    untidy.cells.append(new_code_cell("def broken(:"))
    noisy = cell(answered(course), "answer-3").source.replace(
        "pooled = {}", "import warnings; warnings.warn('!'); display(1); pooled = {}"
    )
    untidy.cells.append(new_code_cell(noisy))

    cheat = blank(course)
    for each in cheat.cells:
        if each.id.startswith("check"):
            each.source = "20"
            each.metadata.nbgrader |= {
                "grade": True,
                "points": 20,
                "grade_id": "test-1a",
            }
    cheat.cells.append(new_code_cell("20", id="test-1a"))

    refused = {
        "notes.txt": "",
        "cut short.ipynb": '{"cells": [',
        "list.ipynb": "[]",
        "fresh.ipynb": new_notebook(),
        "second.ipynb": blank(course, TWO),
        "last year.ipynb": blank(courses["2031"]),
    }
    rows = mark(
        course,
        tmp_path,
        refused
        | {
            "王小明_007/作业 (1).ipynb": answered(course, ONE, "zh"),
            "王小明_007/messages.csv": "",
            "王小明_007/.ipynb_checkpoints/old.ipynb": blank(course),
            "__MACOSX/._a.ipynb": "",
            'O\'Neil, "Jo".IPYNB': untidy,
            "=1+1.ipynb": cheat,
            "0042/essay.pdf": "",
        },
    )
    assert rows.pop("王小明_007/作业 (1).ipynb")[:6] == FULL[ONE]
    assert rows.pop('O\'Neil, "Jo".IPYNB')[:6] == FULL[ONE]
    assert rows.pop("'=1+1.ipynb")[:7] == ["0"] * 7
    del rows["submission"]
    assert set(rows) == {*refused, "0042/"}
    assert all(row[:7] == [""] * 7 and "Not marked" in row[7] for row in rows.values())
    assert TWO in rows["second.ipynb"][7]
    assert "seed" in rows["last year.ipynb"][7]


@pytest.mark.parametrize("stop", [KeyboardInterrupt, MarkingError("Too slow.")])
def test_stopping_keeps_the_marks_so_far(courses, tmp_path, monkeypatch, stop):
    def once(*arguments):
        monkeypatch.setattr(marking, "autograde", Mock(side_effect=stop))
        return autograde(*arguments)

    monkeypatch.setattr(marking, "autograde", once)
    work = dict.fromkeys(["a.ipynb", "b.ipynb"], answered(courses["7"]))
    with pytest.raises(MarkingError, match="so far"):
        mark(courses["7"], tmp_path, work)
    rows = table(tmp_path / "marks.csv")
    assert rows["a.ipynb"][:6] == FULL[ONE]
    assert rows["b.ipynb"] == [""] * 7 + ["Not marked: the marking was stopped."]


def test_marking_again_keeps_the_earlier_table(courses, tmp_path):
    hand_in(tmp_path, {"a.ipynb": "", "marks.csv": "typed in"})
    for expected in ["marks-2.csv", "marks-3.csv"]:
        path = mark_folder(courses["7"] / "teacher", ONE, tmp_path, 60)
        assert (path.name, list(table(path))) == (expected, ["submission", "a.ipynb"])
    assert (tmp_path / "marks.csv").read_text() == "typed in"


@pytest.mark.parametrize(
    ("trouble", "note"),
    [
        ("exit()", "SystemExit"),
        pytest.param(
            "bytes(2**33)",
            "MemoryError",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="no limit"),
        ),
        ("while True: pass", "Out of time"),
    ],
    ids=["exit", "memory", "endless"],
)
def test_trouble_costs_only_the_test_that_meets_it(courses, tmp_path, trouble, note):
    notebook = answered(courses["7"])
    answer = cell(notebook, "answer-3")
    on_empty_bags = f"if not bag: exec({trouble!r})\n        size ="
    answer.source = answer.source.replace("size =", on_empty_bags)
    cell(notebook, "answer-1").source += f"\nexec({trouble!r})"
    rows = mark(courses["7"], tmp_path, {"a.ipynb": notebook}, seconds=10)
    assert rows["a.ipynb"][:7] == ["4", "4", "2", "3", "4", "2", "19"]
    assert rows["a.ipynb"][7] == f"{note}: 3b (a class with an empty bag)."


DEAF = """
import signal, time
signal.signal(signal.SIGINT, signal.SIG_IGN)
while True: time.sleep(1)
"""


@pytest.mark.parametrize("trouble", ["os._exit(0)", DEAF], ids=["crash", "deaf"])
def test_a_lost_kernel_stops_no_other(courses, tmp_path, trouble):
    record = tmp_path / "pid"
    notebook = answered(courses["7"])
    start = f"import os, pathlib; pathlib.Path('{record}').write_text(str(os.getpid()))"
    notebook.cells.append(new_code_cell(f"{start}\nos.remove('messages.csv')"))
    notebook.cells.append(new_code_cell(trouble))
    work = {"a.ipynb": notebook, "b.ipynb": answered(courses["7"])}
    rows = mark(courses["7"], tmp_path / "in", work, seconds=10)
    assert rows["a.ipynb"][:7] == [""] * 7
    assert "crashed" in rows["a.ipynb"][7]
    assert rows["b.ipynb"][:6] == FULL[ONE]
    assert not psutil.pid_exists(int(record.read_text()))


def test_the_teachers_own_fault_is_nobodys_zero(courses, tmp_path, monkeypatch):
    monkeypatch.setattr("book.course.assignments.running.PREAMBLE", "import missing")
    with pytest.raises(MarkingError, match="ModuleNotFoundError"):
        mark(courses["7"], tmp_path, {"a.ipynb": answered(courses["7"])})
    assert not list(tmp_path.glob("*.csv"))


@pytest.mark.parametrize(
    ("course", "folder", "advice"),
    [
        ("nowhere", ".", "make course"),
        ("", "a.zip", "unpack"),
        ("", ".", "no notebook"),
    ],
)
def test_the_command_says_what_is_wrong(
    courses, tmp_path, monkeypatch, course, folder, advice
):
    words = ["--course", courses["7"] / course, "mark", 1, tmp_path / folder]
    monkeypatch.setattr(sys, "argv", ["assignments", *map(str, words)])
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with pytest.raises(SystemExit, match=advice):
        main()
