"""Fold each section headed "Solution".

JupyterLab folds the same headings through cell metadata, so the notebooks need
no directive that it would show raw.
"""

from docutils import nodes
from sphinx.application import Sphinx

HEADINGS = ("Solution", "解答")


def _fold(app: Sphinx, doctree: nodes.document) -> None:
    for section in list(doctree.findall(nodes.section)):
        title, *body = section.children
        if title.astext() in HEADINGS:
            start = f'<details class="solution"><summary>{title.astext()}</summary>'
            opening = nodes.raw("", start, format="html")
            closing = nodes.raw("", "</details>", format="html")
            section.parent.replace(section, [opening, *body, closing])


def setup(app: Sphinx) -> None:
    # Before Sphinx collects the headings for the page's table of contents.
    app.connect("doctree-read", _fold, priority=100)
