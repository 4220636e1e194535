"""Run one student's code and then the teacher's tests, which nbgrader scores."""

import ast
from copy import deepcopy
from pathlib import Path

import nbformat
from IPython.core.inputtransformer2 import TransformerManager
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat.v4 import new_code_cell
from nbgrader.utils import determine_grade, has_failed

from .building import CHECKS, DATA, handout, kind_of
from .kernel import PREAMBLE, kernel
from .wording import say

RESTARTS = 20
SETUP_SECONDS = 300
Code = list[tuple[int, str]]  # pieces of code, each with its cell's number


class MarkingError(Exception):
    """A fault on the teacher's side, which must not become a student's zero."""


class Key:
    """The teacher's files for one assignment in one language."""

    def __init__(self, teacher: Path, name: str, language: str) -> None:
        folder = teacher / language / name
        if not folder.is_dir():
            raise MarkingError(
                f"{folder} is missing. Run make course, with the handouts' SEED."
            )
        master = nbformat.read(folder / f"{name}.ipynb", as_version=4)
        self.stamp: str = master.metadata.stamp
        self.files = {file: (folder / file).read_bytes() for file in (DATA, CHECKS)}
        self.given = [c.source for c in master.cells if kind_of(c) == "given"]
        self.tests = {c.id[5:]: c for c in master.cells if kind_of(c) == "test"}
        self.written = {c.id[8:]: c for c in master.cells if kind_of(c) == "written"}
        self.handed_out = {c.source for c in handout(master, language).cells}


def run_tests(
    key: Key, code: Code, seconds: int, language: str
) -> tuple[dict[str, float], list[str]]:
    """Each test's marks, and notes on what had to be stopped.

    Whatever hangs or kills the kernel is left out, and a new kernel carries on. A
    student's cell is first tried again a statement at a time, to save the rest of it.
    """
    code, marks, notes = list(code), dict[str, float](), []
    for _ in range(RESTARTS + 1):
        place, test = None, None
        try:
            with kernel(key.files) as run:
                run(
                    setup := new_code_cell("\n".join([PREAMBLE, *key.given])),
                    SETUP_SECONDS,
                )
                if has_failed(setup):
                    raise MarkingError(f"The setup failed: {setup.outputs[0].evalue}")
                for place in range(len(code)):
                    run(new_code_cell(code[place][1]), seconds)
                for test in [name for name in key.tests if name not in marks]:
                    run(cell := deepcopy(key.tests[test]), seconds)
                    marks[test] = determine_grade(cell)[0]
        except (CellTimeoutError, DeadKernelError) as error:
            if test is not None:
                marks[test], culprit = 0, say("test", language, test)
            elif place is not None:
                number, source = code[place]
                pieces = _statements(source)
                code[place : place + 1] = [
                    (number, p) for p in pieces if len(pieces) > 1
                ]
                culprit = say("cell", language, number)
            else:
                raise MarkingError("The kernel stopped during the setup.") from error
            fault = "slow" if isinstance(error, CellTimeoutError) else "crash"
            notes.append(say(fault, language, culprit))
        if len(marks) == len(key.tests):
            break
    else:
        notes.append(say("abandoned", language, RESTARTS))
    return dict.fromkeys(key.tests, 0.0) | marks, list(dict.fromkeys(notes))


def _statements(source: str) -> list[str]:
    try:
        tree = ast.parse(TransformerManager().transform_cell(source))
        return [ast.unparse(statement) for statement in tree.body]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
