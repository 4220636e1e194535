"""Fill a slide's reference from a chapter's notebook."""

import base64
import json
import re
import struct
from functools import cache
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from decks.source import BOOK, DeckError, Reference, edition

Cell = dict[str, Any]
_WIDE = 1.9  # a figure of this width to its height is larger under text than beside it


class Shown(NamedTuple):
    html: str
    is_tall: bool = False  # a figure that leaves room for text beside it


def fill(reference: Reference, language: str) -> Shown:
    kind, page, name = reference
    notebook = BOOK / edition(language) / f"{page}.ipynb"
    if not notebook.is_file():
        raise DeckError(f"there is no notebook {page}.")
    if kind == "live":
        return _live(notebook, name)
    for cell in _cells(notebook):
        if cell["id"] == name and cell["cell_type"] == "code":
            return _outputs(cell) if kind == "output" else _code(cell)
    raise DeckError(f"{page} has no code cell {name}.")


@cache
def _cells(notebook: Path) -> list[Cell]:
    return json.loads(notebook.read_bytes())["cells"]


def _live(notebook: Path, widget: str) -> Shown:
    text = "".join(line for cell in _cells(notebook) for line in cell["source"])
    found = re.search(f'<div class="widget-{widget}".*?</div>', text)
    if not found:
        raise DeckError(f"{notebook.stem} has no live figure {widget}.")
    return Shown(found[0])


def _code(cell: Cell) -> Shown:
    return Shown(highlight("".join(cell["source"]), PythonLexer(), HtmlFormatter()))


def _outputs(cell: Cell) -> Shown:
    if not cell["outputs"]:
        raise DeckError(f"the cell {cell['id']} has no output.")
    parts = [_output(output, cell) for output in cell["outputs"]]
    return Shown("".join(p.html for p in parts), len(parts) == 1 and parts[0].is_tall)


def _output(output: dict[str, Any], cell: Cell) -> Shown:
    data = {kind: "".join(lines) for kind, lines in output.get("data", {}).items()}
    if png := data.get("image/png", "").strip():
        width, height = struct.unpack(">II", base64.b64decode(png)[16:24])
        alt = escape(cell["metadata"]["mystnb"]["image"]["alt"])
        image = f'<img src="data:image/png;base64,{png}" alt="{alt}">'
        return Shown(image, width < _WIDE * height)
    if "text/html" in data:
        return Shown(data["text/html"])
    text = data.get("text/plain") or "".join(output["text"])
    return Shown(f"<pre>{escape(text.rstrip())}</pre>")
