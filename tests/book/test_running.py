"""The Python that the page runs, tried here without a browser."""

import json
import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest
import python_files
import serving
from functions import FUNCTIONS, mistake
from running import namespace, solution

from nbtext.notebook import check_answer
from nbtext.notebook.keys import find

ROOT = python_files.ROOT


def check(number, code, language="en"):
    printed = []
    request = [language, "running", "check", {"exercise": number, "code": code}]
    result = json.loads(serving.answer(json.dumps(request), printed.append))["result"]
    return result["correct"], result["verdict"], "".join(printed)


@pytest.mark.parametrize("number", FUNCTIONS)
def test_the_page_and_the_notebook_give_the_same_verdicts(number, capsys):
    correct, verdict, _ = check(number, solution(number))
    assert correct, verdict
    for which, (wrong, english, chinese) in enumerate(find(number).mistakes):
        correct, verdict, _ = check(number, mistake(number, which))
        check_answer(number, wrong)
        notebook = capsys.readouterr().out.splitlines()
        assert not correct
        assert verdict.splitlines()[0] == notebook[0]
        assert verdict.endswith(english)
        assert check(number, mistake(number, which), "zh")[1].endswith(chinese)


def test_the_archive_is_enough_with_only_numpy(tmp_path):
    python_files.pack_book(tmp_path / "book.zip")
    ZipFile(tmp_path / "book.zip").extractall(tmp_path)
    script = """
import sys
import numpy

sys.path[:] = [".", "book/_page", *(p for p in sys.path if "-packages" not in p)]
import running, serving

for number in sys.argv[1:]:
    print(running.check({"exercise": number, "code": running.solution(number)}))
"""
    command = [sys.executable, "-c", script, *FUNCTIONS]
    said = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert said.count("'correct': True") == len(FUNCTIONS) > 15


def test_the_names_are_those_above_the_exercise():
    names = namespace("4.1", "")
    assert names["make_vocabulary"]([["b", "a"]]) == {"a": 0, "b": 1}
    assert "train" not in names
    assert "train" in namespace("4.2", "")
    assert "my_train" not in namespace("4.2", "")


def test_one_try_leaves_no_names_for_the_next():
    namespace("4.1", "left = 1\nto_vector = None")
    names = namespace("4.1", "")
    assert "left" not in names and callable(names["to_vector"])


def test_a_solution_pasted_with_its_own_name_and_check_passes():
    code = "def echo(p, n):\n  return p**n / (p**n + (1 - p)**n)\n"
    assert check("2.2", code + 'check_answer("2.2", echo)')[0]
    assert check("2.2", code)[1] == "Not yet: define a function named my_echo."


@pytest.mark.parametrize(
    ("code", "error", "line"),
    [
        (
            "\ndef my_predict(m, d)\n  return 0",
            "SyntaxError",
            "2: def my_predict(m, d)",
        ),
        ("def my_predict(m, d):\nreturn 0", "IndentationError", "2: return 0"),
        ("x = 1\ny = x / 0", "ZeroDivisionError", "2: y = x / 0"),
        ("def my_predict(m, d):\n\n  return d[9]", "IndexError", "3: return d[9]"),
        ("def my_predict(m, d):\n  to_vector(1, 2)", "TypeError", "2: to_vector(1, 2)"),
        ("def my_predict(m, d):\n  raise SystemExit", "SystemExit", "2: raise Sys"),
    ],
)
def test_an_error_shows_the_readers_line(code, error, line):
    correct, verdict, _ = check("4.2", code)
    assert not correct
    assert error in verdict.splitlines()[0]
    assert verdict.splitlines()[1].startswith(f"Line {line}")


def test_a_name_that_only_the_notebook_has_is_told_from_a_slip():
    assert "need the notebook" in check("4.2", "datasets.message_board()")[1]
    assert "need the notebook" not in check("4.2", "dataset.message_board()")[1]


def test_printing_shows_once_for_each_case_and_does_not_sway_the_verdict():
    correct, _, printed = check("2.2", "def my_echo(p, copies): print('Correct.')")
    assert not correct
    assert printed == "Correct.\n" * len(find("2.2").cases)


def test_a_flood_is_cut_short():
    code = "def my_echo(p, copies):\n  print('x' * 10**6)\n  return 'y' * 10**6"
    _, verdict, printed = check("2.2", code)
    assert printed == "x" * serving.MOST_PRINTED + "\n(The rest is left out.)"
    assert len(verdict) < 2000 and "It should give" in verdict


def test_the_lock_pins_checksums_and_names_no_host():
    lock = (ROOT / "package-lock.json").read_text("utf-8")
    wanted, *packages = json.loads(lock)["packages"].values()
    for package in packages:
        package.pop("funding", None)  # a page for donations, which npm never opens
    assert "://" not in json.dumps([wanted, packages])
    assert all("integrity" in package for package in packages)
    project = json.loads((ROOT / "package.json").read_text("utf-8"))
    assert wanted["dependencies"] == project["dependencies"]


def test_without_node_the_build_says_how_to_get_it(tmp_path, monkeypatch):
    make = shutil.which("make")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match="needs Node.js") as stopped:
        python_files.fetch()
    if make:
        shutil.copy(ROOT / "Makefile", tmp_path)
        bare = {"cwd": tmp_path, "env": {"PATH": os.environ["PATH"]}}
        made = subprocess.run([make, "book"], **bare, capture_output=True, text=True)
        [line] = made.stderr.splitlines()
        assert str(stopped.value) in line
