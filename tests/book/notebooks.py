"""The book's notebooks, for the tests beside this file."""

from pathlib import Path

import nbformat

ROOT = Path(__file__).parents[2]
EDITIONS = [ROOT / "book", ROOT / "book" / "zh"]
PAGES = [path for edition in EDITIONS for path in sorted(edition.glob("*.ipynb"))]
OPENINGS = [edition / "00-ten-minutes.ipynb" for edition in EDITIONS]
CHAPTERS = [p for p in PAGES if p.name[0].isdigit() and p not in OPENINGS]
SOLUTIONS = [
    p for edition in EDITIONS for p in sorted(edition.glob("solutions/*.ipynb"))
]
NOTEBOOKS = PAGES + SOLUTIONS


def name(path):
    return path.relative_to(ROOT).as_posix()


def read(path):
    return nbformat.read(path, as_version=4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def shown(cell):
    """What a cell printed, and then the text of what it returned or raised."""
    printed = [o.text for o in cell.outputs if "text" in o]
    rest = [
        o.get("evalue") or o.data["text/plain"] for o in cell.outputs if "text" not in o
    ]
    return "".join(printed + rest)
