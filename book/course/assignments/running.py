"""Have `nbgrader autograde` mark one student's code, in a course of its own.

The limits here contain accidents. They are no defence against code that means harm.
"""

import os
import shutil
import sys
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

import nbformat
import psutil
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_notebook
from nbgrader.api import Gradebook
from nbgrader.converters import GenerateAssignment
from nbgrader.coursedir import CourseDirectory

from .building import handout, kind_of

STUDENT, GRADEBOOK = "student", "gradebook.db"
# Its own cell, since not every system has this limit.
MEMORY_LIMIT = "import resource; resource.setrlimit(resource.RLIMIT_AS, [2**32] * 2)"
# IPython's own exit ends the kernel, and nbgrader fails a test that prints a warning.
PREAMBLE = """\
import os as _os, sys as _sys, hidden_checks
exit = quit = _sys.exit
_sys.stdout = _sys.stderr = open(_os.devnull, "w", encoding="utf-8")
"""


class MarkingError(Exception):
    """A fault on the teacher's side, which must not become a student's zero."""


class Key:
    """The teacher's files for one assignment in one language."""

    def __init__(self, teacher: Path, name: str, language: str) -> None:
        self.name, self.folder = name, teacher / language / name
        if not self.folder.is_dir():
            raise MarkingError(
                f"{self.folder} is missing. Run make course, with the handouts' SEED."
            )
        master = nbformat.read(self.folder / f"{name}.ipynb", as_version=4)
        self.stamp: str = master.metadata.stamp
        self.given = [c.source for c in master.cells if kind_of(c) == "given"]
        self.tests = {c.id[5:]: c for c in master.cells if kind_of(c) == "test"}
        self.written = {c.id[8:]: c for c in master.cells if kind_of(c) == "written"}
        self.handed_out = {c.source for c in handout(master, language).cells}

    def course(self, root: str) -> CourseDirectory:
        """Put the files where nbgrader looks for them."""
        shutil.copytree(self.folder, Path(root, "source", self.name))
        return CourseDirectory(root=root, assignment_id=self.name)

    @cached_property
    def gradebook(self) -> bytes:
        """nbgrader's record of the tests, which takes seconds to make."""
        with TemporaryDirectory() as root:
            GenerateAssignment(coursedir=self.course(root)).start()
            return Path(root, GRADEBOOK).read_bytes()


def autograde(
    key: Key, code: list[str], seconds: int
) -> dict[str, tuple[float, str]] | None:
    """Each test's marks and the name of its error, or None if the kernel was lost."""
    setup = new_code_cell("\n".join([PREAMBLE, *key.given]))
    own = map(new_code_cell, [MEMORY_LIMIT, *code])
    notebook = new_notebook(cells=[setup, *own, *key.tests.values()])
    file = Path(STUDENT, key.name, f"{key.name}.ipynb")

    with TemporaryDirectory(ignore_cleanup_errors=True) as root:
        course = key.course(root)
        Path(root, GRADEBOOK).write_bytes(key.gradebook)
        Path(root, "submitted", file.parent).mkdir(parents=True)
        nbformat.write(notebook, Path(root, "submitted", file))
        if not _run_nbgrader(root, key, seconds):
            return None

        cells = nbformat.read(Path(root, "autograded", file), as_version=4).cells
        if error := _error(cells[0]):
            raise MarkingError(
                f"The assignment's own code failed, with {error}. "
                "On a slow machine, give a larger CELL_SECONDS."
            )
        with Gradebook(course.db_url) as book:
            graded = book.find_submission_notebook(key.name, key.name, STUDENT)
            scores = {grade.name: grade.score for grade in graded.grades}
    tests = zip(key.tests, cells[-len(key.tests) :], strict=True)
    return {name: (scores[f"test-{name}"], _error(cell)) for name, cell in tests}


def _run_nbgrader(root: str, key: Key, seconds: int) -> bool:
    kept = ("PATH", "PYTHONPATH", "LANG", "LC_ALL")
    env = {name: os.environ[name] for name in kept if name in os.environ}
    env |= {"HOME": root, "TMPDIR": root, "PYTHONHASHSEED": "0"}
    env |= {"PIP_NO_INDEX": "1", "OMP_NUM_THREADS": "1"}
    command = [sys.executable, "-m", "nbgrader", "autograde", key.name]
    command += [f"--Execute.timeout={seconds}", "--Execute.shutdown_kernel=immediate"]
    grader = psutil.Popen(command, cwd=root, env=env, stdout=DEVNULL, stderr=DEVNULL)
    try:  # long enough for every test, and ten other cells, to run out of time
        return grader.wait(timeout=60 + seconds * (len(key.tests) + 10)) == 0
    except psutil.TimeoutExpired:
        return False
    finally:
        with suppress(psutil.NoSuchProcess):
            for process in [*grader.children(recursive=True), grader]:
                process.kill()


def _error(cell: NotebookNode) -> str:
    errors = [each.ename for each in cell.outputs if each.output_type == "error"]
    return errors[-1] if errors else ""
