"""Proof that rerun.py notices a chapter that works only once, or only in order."""

import re
import subprocess
import sys

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from notebooks import ROOT


def test_a_reused_name_fails_an_earlier_cell_and_a_pasted_solution(tmp_path):
    def printing(code, text):
        output = new_output("stream", text=text)
        return new_code_cell(code, outputs=[output], execution_count=1)

    chapter = [printing("x = sum = 1; print(x)", "1\n"), printing("print(x)", "1\n")]
    chapter.append(printing("x = 2; print(x)", "2\n"))
    solution = [new_markdown_cell("## Exercise 1.1"), printing("print(sum([]))", "0\n")]
    (tmp_path / "book/solutions").mkdir(parents=True)
    for folder, cells in [("book", chapter), ("book/solutions", solution)]:
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        notebook = new_notebook(cells=cells, metadata=kernel)
        nbformat.write(notebook, tmp_path / folder / "01-reuse.ipynb")

    command = [sys.executable, "-m", "pytest", "--nbval", "-q", "book"]
    command += ["-c", ROOT / "pyproject.toml", "--rootdir", tmp_path]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    failed = re.findall(r"(?m)^FAILED \S+::(.+?)(?: - .*)?$", run.stdout)
    assert failed == ["Cell 1 again", "Solution 1.1 cell 0"]
    assert "2 failed, 6 passed" in run.stdout
