"""Give a section one anchor in both editions, and make links land on it.

A link names a section as JupyterLab does: `05-smoothing.ipynb#The-heading`, in the
language of the page that it leads to. On the site, the English heading is the anchor.
"""

import re
from pathlib import Path
from urllib.parse import unquote

import nbformat
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

BOOK = Path(__file__).resolve().parent.parent
_LINK = re.compile(
    r"\[([^\[\]]+)\]\(((?:\.\./|zh/)?[\w-]+\.(?:md|ipynb))?"
    r"(?:#(?:cell-id=[\w-]+ ')?([^)\s]+?)'?)?\)"  # see tools/translation/links.py
)
# JupyterLab finds a Chinese heading in a Markdown page only by such an anchor.
_FOR_JUPYTERLAB = re.compile(r"<a id='[^']*'></a>")


def headings(page: Path) -> list[str]:
    text = _FOR_JUPYTERLAB.sub("", page.read_text("utf-8"))
    if page.suffix == ".ipynb":
        cells = nbformat.reads(text, as_version=4).cells
        text = "\n".join(c.source for c in cells if c.cell_type == "markdown")
    return re.findall(r"(?m)^#+ (.+)", re.sub(r"(?s)```.*?```", "", text))


def anchors(page: Path) -> list[str]:
    """One for each heading of the page, or of its English twin."""
    found: list[str] = []
    for anchor in map(nodes.make_id, headings(BOOK / page.name)):
        found.append(f"{anchor}-{len(found)}" if anchor in found else anchor)
    return found


def anchor_of(page: Path, fragment: str) -> str | None:
    for heading, anchor in zip(headings(page), anchors(page), strict=True):
        if _letters(heading) == _letters(unquote(fragment)):
            return anchor
    return None


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())


def _name_sections(app: Sphinx, doctree: nodes.document) -> None:
    """The anchor that Sphinx chose stays as a second one, for old links."""
    page = Path(app.env.doc2path(app.env.docname))
    sections = doctree.findall(nodes.section)
    for section, anchor in zip(sections, anchors(page), strict=True):
        section["ids"] = list(dict.fromkeys([anchor, *section["ids"]]))


def _write_links(app: Sphinx, name: str, source: list[str]) -> None:
    """Write out the links that Sphinx cannot: to a section, or to the other edition."""
    here = Path(app.env.doc2path(name))

    def written(link: re.Match[str]) -> str:
        text, file, fragment = link[1], link[2] or here.name, link[3]
        if not fragment and "/" not in file:
            return link[0]
        page, address = here.parent / file, re.sub(r"\w+$", "html", file)
        if not page.is_file() or (fragment and not anchor_of(page, fragment)):
            logging.getLogger(__name__).warning(
                f"{link[0]} leads nowhere", location=name
            )
        elif fragment:
            address += f"#{anchor_of(page, fragment)}"
        return f"<a href='{address}'>{text}</a>"

    source[0] = _LINK.sub(written, _FOR_JUPYTERLAB.sub("", source[0]))


def setup(app: Sphinx) -> None:
    app.connect("source-read", _write_links)
    app.connect("doctree-read", _name_sections, priority=100)  # before the contents
