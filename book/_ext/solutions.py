"""Put each solution in place of the link to it, folded.

In JupyterLab the link opens the chapter's solutions notebook, so that Run All never
runs a solution in the reader's own.
"""

import re
from pathlib import Path
from typing import Any

import nbformat
from sphinx.application import Sphinx

LINK = re.compile(r"\[([^\]]+)\]\((solutions/[\w-]+\.ipynb)#.*-(\d+\.\d+)'?\)")
_HEADING = re.compile(r"## \w+ (\d+\.\d+)")


def solutions(path: Path) -> dict[str, list[Any]]:
    """The cells under each exercise's heading, by the exercise's number."""
    found: dict[str, list[Any]] = {}
    cells: list[Any] = []  # at first the title and the set-up, which no page needs
    for cell in nbformat.read(path, as_version=4).cells:
        if heading := _HEADING.fullmatch(cell.source):
            cells = found[heading[1]] = []
        else:
            cells.append(cell)
    return found


def _fold_in(app: Sphinx, page: str, source: list[str]) -> None:
    path = Path(app.env.doc2path(page))
    if path.suffix != ".ipynb":
        return
    notebook, cells = nbformat.reads(source[0], as_version=4), []
    markdown = nbformat.v4.new_markdown_cell
    for cell in notebook.cells:
        if link := LINK.fullmatch(cell.source):
            title, file, number = link.groups()
            solution = solutions(path.parent / file)[number]
            for each in solution:  # their links were written one folder down
                each.source = each.source.replace("](../", "](")
            cells += [
                markdown(f'<details class="solution"><summary>{title}</summary>'),
                *solution,
                markdown("</details>"),
            ]
        else:
            cells.append(cell)
    notebook.cells = cells
    source[0] = nbformat.writes(notebook)


def setup(app: Sphinx) -> None:
    # Early, so that other extensions see the solutions' links too.
    app.connect("source-read", _fold_in, priority=100)
