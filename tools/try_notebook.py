"""Run a downloaded chapter in a new environment that has only Jupyter's kernel."""

import os
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from downloads import standalone

CHAPTER = Path("book/03-word-vectors.ipynb")  # a light one that reads a corpus


def shown(cell: Any) -> str:
    return "".join(
        o.get("text") or o.get("evalue") or o.data["text/plain"] for o in cell.outputs
    )


def try_notebook(url: str, folder: Path) -> None:
    os.environ.pop("PYTHONPATH", None)  # it may lead to this checkout's nbtext
    venv.create(folder / "env", with_pip=True)
    scripts, file = folder / "env" / "bin", folder / CHAPTER.name
    pip = scripts / "pip"
    subprocess.run([pip, "install", "-q", "ipykernel", "nbclient"], check=True)
    notebook = standalone(CHAPTER, "en", url)
    expected = {c.id: shown(c) for c in notebook.cells[1:] if c.cell_type == "code"}
    notebook.cells.append(nbformat.v4.new_code_cell('check_answer("3.3", 2)', id="try"))
    expected["try"] = "Correct.\n"
    nbformat.write(notebook, file)

    for again in (False, True):
        command = [
            f"{scripts}/jupyter-execute",
            "--inplace",
            "--allow-errors",
            file.name,
        ]
        subprocess.run(command, cwd=folder, check=True)
        cells = nbformat.read(file, as_version=4).cells
        print(shown(cells[0]), end="")  # what pip said
        for cell in cells:
            if cell.id in expected and shown(cell) != expected[cell.id]:
                sys.exit(f"The cell {cell.id} differs from the book's:\n{shown(cell)}")
        if again and cells[0].outputs:
            sys.exit("The first cell installed a second time.")
    if "sphinx" in subprocess.check_output([pip, "freeze"], text=True).lower():
        sys.exit("The first cell installed the tools that build the site.")
    print(f"{CHAPTER.name} installs from {url}, and gives the book's outputs.")


if __name__ == "__main__":
    # The pip that comes with Python 3.11 refuses a git URL that has no host.
    here = Path.cwd().as_uri().replace("file://", "file://localhost")
    with TemporaryDirectory() as empty:
        try_notebook(here, Path(empty))
