"""Give the panels the address of each exercise, and chapter 6's its first posts."""

import json
import re
from typing import Any

from anchors import BOOK, anchors, headings
from sphinx.application import Sphinx

from nbtext import datasets


def _addresses(folder: str) -> dict[str, str]:
    return {
        number[1]: f"{folder}{page.stem}.html#{anchor}"
        for page in sorted(BOOK.glob("0[3-6]-*.ipynb"))
        for heading, anchor in zip(headings(page), anchors(page), strict=True)
        if (number := re.match(r"Exercise (\d+\.\d+): Your classifier", heading))
    }


def data(language: str, folder: str = "") -> dict[str, Any]:
    """`folder` leads from the panel's page to the chapters."""
    board = datasets.board(language)
    labelled = list(zip(board.texts, board.labels, strict=True))
    posts = ["\n".join(t for t, label in labelled if label == c) for c in (0, 1)]
    return {"posts": posts, "addresses": _addresses(folder)}


def _add_data(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any
) -> None:
    if re.search('class="widget-(panel|mail)"', context.get("body", "")):
        text = json.dumps(data(app.config.language[:2]), ensure_ascii=False)
        app.add_js_file(None, body=f"window.nbtextPanelData = {text};")


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _add_data)
