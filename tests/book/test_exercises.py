"""Every exercise answers back, and has a solution that its check accepts."""

import re
import subprocess
import sys
from itertools import pairwise

import pytest
from notebooks import CHAPTERS, code_cells, name, read, shown
from solutions import LINK, solutions

from nbtext.notebook import check_answer
from nbtext.notebook.keys import Choice, find
from nbtext.support.wording import speaking


def checked(cells):
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    return re.findall(r'check_answer\(\s*"([\d.]+)"', code)


NUMBERS = list(dict.fromkeys(n for p in CHAPTERS for n in checked(read(p).cells)))


@pytest.mark.parametrize("path", CHAPTERS, ids=name)
def test_each_exercise_has_a_check_and_a_link_but_no_answer(path):
    notebook = read(path)
    prose = "\n".join(cell.source for cell in notebook.cells)
    headings = re.findall(r"(?m)^### (?:Exercise|练习) ([\d.]+)", prose)
    links = [m[3] for cell in notebook.cells if (m := LINK.fullmatch(cell.source))]
    numbers = [f"{int(path.name[:2])}.{i + 1}" for i in range(max(len(headings), 3))]
    assert headings == links == checked(notebook.cells) == numbers
    for cell in code_cells(notebook):
        if checked([cell]):
            unanswered = "还没有" if "zh" in path.parts else "No answer yet|nothing yet"
            assert re.search(unanswered, shown(cell))


@pytest.mark.parametrize("path", CHAPTERS, ids=name)
def test_each_solution_passes_its_check(path):
    found = solutions(path.parent / "solutions" / path.name)
    assert list(found) == checked(read(path).cells)
    for number, cells in found.items():
        assert checked(cells) == [number]
        [cell] = [cell for cell in cells if checked([cell])]
        assert ("回答正确" if "zh" in path.parts else "Correct") in shown(cell)


@pytest.mark.parametrize("path", CHAPTERS, ids=name)
def test_a_choice_lists_its_options_and_its_solution_states_the_letter(path):
    found = solutions(path.parent / "solutions" / path.name)
    for question, cell in pairwise(read(path).cells):
        for number in checked([cell]):
            if isinstance(key := find(number), Choice):
                listed = re.findall(r"(?m)^- \*\*(\w)\*\*[:：]", question.source)
                assert listed == sorted([key.right, *key.mistakes]), number
                prose = "\n".join(each.source for each in found[number])
                stated = re.findall(r"(?:The answer is|答案是) \*\*(\w)\*\*", prose)
                assert stated == [key.right], number


def test_the_same_few_exercises_need_the_notebook_in_both_editions():
    english, chinese = [], []
    for path in CHAPTERS:
        for cell in read(path).cells:
            if "needs-notebook" in cell.metadata.get("tags", []):
                [number] = checked([cell])
                (chinese if path.parent.name == "zh" else english).append(number)
    assert english == chinese
    assert 0 < len(english) <= len(NUMBERS) / 6


def mistakes(key):
    if isinstance(key, Choice):
        return [(letter, *hint) for letter, hint in key.mistakes.items()]
    return key.mistakes


@pytest.mark.parametrize("number", NUMBERS)
def test_each_likely_mistake_is_refused_with_its_own_hint(number, capsys):
    likely = mistakes(find(number))
    assert len(likely) >= 2
    for wrong, english, chinese in likely:
        check_answer(number, wrong)
        said = capsys.readouterr().out
        assert said.startswith("Not yet")
        assert said.endswith(f"Hint: {english}\n")
        with speaking("zh"):
            check_answer(number, wrong)
        assert capsys.readouterr().out.endswith(f"提示：{chinese}\n")


@pytest.mark.parametrize("number", NUMBERS)
def test_each_hint_is_its_english_and_then_its_chinese(number):
    key = find(number)
    general = [] if isinstance(key, Choice) else [key.hint]
    for english, chinese in general + [hint for _, *hint in mistakes(key)]:
        assert english[0].isascii() and english.endswith((".", "?", '."')), english
        assert re.search("[。？]”?$", chinese), english


def test_the_keys_and_their_checker_need_only_numpy():
    script = """
import sys

class OnlyNumPy:
    def find_spec(name, *_):
        if name.split(".")[0] not in {"nbtext", "numpy", *sys.stdlib_module_names}:
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, OnlyNumPy)
from nbtext.notebook import check_answer, set_language

set_language("zh")
for number in sys.argv[1:]:
    check_answer(number, lambda *_: -12345)
"""
    command = [sys.executable, "-X", "utf8", "-c", script, *NUMBERS]
    said = subprocess.check_output(command, encoding="utf-8")
    assert said.count("还不对") == len(NUMBERS)


@pytest.mark.parametrize("number", NUMBERS)
def test_a_careless_answer_is_refused_without_a_traceback(number, capsys):
    for answer in ["40%", [], {}, -12345, lambda *_: 0, lambda *_: 1, lambda: 1 / 0]:
        check_answer(number, answer)
        assert capsys.readouterr().out.startswith("Not yet")
