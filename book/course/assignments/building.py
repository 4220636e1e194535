"""Write the teacher's notebooks, from which nbgrader makes the students'.

A handout's code is handouts/NAME.py, in cells that start `# %% KIND KEY`. Its prose is
NAME.md in each language, in parts that start `<!-- KEY -->`. The seed fills in
`NAME = ...` in the code and `{{NAME}}` in the prose.
"""

import csv
import hashlib
import io
import re
import shutil
from contextlib import chdir, redirect_stdout
from copy import deepcopy
from filecmp import cmp
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from nbgrader.preprocessors import ClearSolutions, LockCells

from . import LANGUAGES, NAMES
from .cases import PAPERS, Names, Paper, Test
from .hidden_checks import outcome
from .messages import Row
from .wording import WORDS, say

HERE = Path(__file__).parent
DATA, CHECKS = "messages.csv", "hidden_checks.py"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def write_course(seed: str, folder: Path) -> Path | None:
    """An earlier folder that differs, by its seed or by edits, is moved aside."""
    moved = None
    with TemporaryDirectory() as fresh:
        _write_files(seed, Path(fresh))
        pairs = [(f, folder / f.relative_to(fresh)) for f in Path(fresh).rglob("*.*")]
        if any(old.exists() and not cmp(new, old, shallow=False) for new, old in pairs):
            names = (folder.with_name(f"{folder.name}-old-{n}") for n in count(1))
            moved = folder.rename(next(name for name in names if not name.exists()))
        shutil.copytree(fresh, folder, dirs_exist_ok=True)
    return moved


def _write_files(seed: str, folder: Path) -> None:
    for language in LANGUAGES:
        for name in NAMES.values():
            paper = set_paper(seed, name, language)
            master = teachers_notebook(paper, name, language)
            copies = {"teacher": master, "students": handout(master, language)}
            for reader, notebook in copies.items():
                place = folder / reader / language / name
                place.mkdir(parents=True, exist_ok=True)
                nbformat.write(notebook, place / f"{name}.ipynb")
                _write_rows(paper.rows, place / DATA)
            private = folder / "teacher" / language / name
            shutil.copyfile(HERE / CHECKS, private / CHECKS)
            if rubric := _prose(name, language).get("rubric"):
                (private / "rubric.md").write_text(
                    _fill(rubric, paper.numbers) + "\n", "utf-8"
                )
    (folder / "teacher" / "seed.txt").write_text(seed + "\n", "utf-8")


def set_paper(seed: str, name: str, language: str) -> Paper:
    def solve(rows: list[Row], numbers: Names) -> Names:
        names: Names = {}
        with (
            TemporaryDirectory() as place,
            chdir(place),
            redirect_stdout(io.StringIO()),
        ):
            _write_rows(rows, Path(DATA))
            for kind, _, code in _code(name, language, numbers):
                if kind in ("given", "answer"):
                    exec(code, names)
        return names

    return PAPERS[name](Random(f"{seed} {name} {language}"), language, solve)


def teachers_notebook(paper: Paper, name: str, language: str) -> NotebookNode:
    """The handout with its answers and rubric, and then the hidden tests."""
    prose, cells = _prose(name, language), []
    marks = {str(question): total for question, total in paper.written.items()}
    for test in paper.tests:
        marks[str(test.question)] = marks.get(str(test.question), 0) + test.marks
    # This tells the marker which handout a submission is. It sums up the data, which
    # the students have anyway, and not the seed.
    digest = hashlib.sha256(repr(paper.rows).encode()).hexdigest()[:12]
    stamp = f"nbtext-assignment/{name}/{language}/{digest}"

    for kind, key, code in _code(name, language, paper.numbers):
        cell_id = f"{kind}-{key}"
        if kind in ("text", "rubric"):
            text = _fill(prose[key], paper.numbers | {"marks": marks.get(key)})
            cells.append(new_markdown_cell(text, id=cell_id))
        elif kind == "written":
            cell = new_markdown_cell(say("stub", language), id=cell_id)
            cells.append(_role(cell, solution=True, grade=True, points=marks[key]))
        else:
            heading = f"# {stamp}\n" if key == "data" else ""
            cell = new_code_cell(heading + code, id=cell_id)
            cells.append(
                _role(cell, solution=kind == "answer", locked=kind != "answer")
            )
    for question in dict.fromkeys(test.question for test in paper.tests):
        tests = [test for test in paper.tests if test.question == question]
        for letter, test in zip("abcdefgh", tests, strict=False):
            about = WORDS["tests"][test.about] if language == "zh" else test.about
            code = f"# {question}{letter}: {about}\n" + _test_code(test, paper)
            cell = new_code_cell(code, id=f"test-{question}{letter}")
            cells.append(_role(cell, grade=True, locked=True, points=test.marks))
    return new_notebook(cells=cells, metadata={"kernelspec": KERNEL, "stamp": stamp})


def kind_of(cell: NotebookNode) -> str:
    return cell.id.partition("-")[0]


def handout(master: NotebookNode, language: str) -> NotebookNode:
    notebook = deepcopy(master)
    notebook.cells = [c for c in notebook.cells if kind_of(c) not in ("test", "rubric")]
    stub = say("stub", language)
    code_stub = {"python": f"# {stub}\nraise NotImplementedError"}
    for step in (ClearSolutions(code_stub=code_stub, text_stub=stub), LockCells()):
        notebook, _ = step.preprocess(notebook, {})
    return notebook


def _test_code(test: Test, paper: Paper) -> str:
    answer = paper.reference[test.name]
    if test.calls:
        cases = [(call, outcome(answer, deepcopy(call))) for call in test.calls]
        check = f"check_calls({test.name}, {cases!r}, {test.within}, {test.untouched})"
    else:
        check = f"check_value({test.name}, {answer!r}, {test.within})"
    return f"import hidden_checks\n\nhidden_checks.{check}"


def _role(cell: NotebookNode, **role: Any) -> NotebookNode:
    plain = dict.fromkeys(["grade", "solution", "locked", "task"], False)
    cell.metadata.nbgrader = plain | role | {"grade_id": cell.id, "schema_version": 3}
    return cell


def _code(name: str, language: str, numbers: Names) -> list[tuple[str, str, str]]:
    """Each cell's kind, key and code."""
    code = (HERE / "handouts" / f"{name}.py").read_text("utf-8")
    code = re.sub(r"(?m)^(\w+) = \.\.\.$", lambda m: f"{m[1]} = {numbers[m[1]]}", code)
    if language == "zh":
        for english, chinese in WORDS["code"].items():
            code = code.replace(f'"{english}"', f'"{chinese}"')
    cells = re.findall(r"(?ms)^# %% (\w+) (\w+)\n(.*?)(?=^# %%|\Z)", code)
    return [(kind, key, source.strip()) for kind, key, source in cells]


def _prose(name: str, language: str) -> dict[str, str]:
    folder = HERE / "handouts" / ("" if language == "en" else language)
    text = (folder / f"{name}.md").read_text("utf-8")
    parts = re.findall(r"(?ms)^<!-- (\w+) -->\n(.*?)(?=^<!--|\Z)", text)
    return {key: part.strip() for key, part in parts}


def _fill(text: str, numbers: Names) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda match: str(numbers[match[1]]), text)


def _write_rows(rows: list[Row], path: Path) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
