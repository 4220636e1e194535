"""Run the named notebooks, or all of them, and store their outputs."""

import os
import sys
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient


def refresh(path: Path, notebook: Any) -> None:
    os.environ["TQDM_DISABLE"] = "1"  # a slow machine would store progress bars
    NotebookClient(notebook, record_timing=False, coalesce_streams=True).execute(
        cwd=path.parent
    )
    # The full record names the Python version, which would change in every diff.
    notebook.metadata.language_info = {"name": "python", "pygments_lexer": "ipython3"}
    nbformat.write(notebook, path)


if __name__ == "__main__":
    every = [p for p in Path("book").rglob("*.ipynb") if "checkpoint" not in p.name]
    for path in [*map(Path, sys.argv[1:])] or sorted(every):
        print(path)
        refresh(path, nbformat.read(path, as_version=4))
