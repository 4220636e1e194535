"""Have each edition's build write its slides, with the code in book/course/decks."""

import re
import sys
from pathlib import Path

from anchors import BOOK
from sphinx.application import Sphinx

_LINK = re.compile(
    r"\[([^\[\]]+)\]\((?:\.\./)?course/slides/(?:zh/)?(?:([\w-]+)\.md)?\)"
)


def _link_decks(app: Sphinx, name: str, source: list[str]) -> None:
    """Lead a link to a deck's source, which JupyterLab can open, to its slides."""
    source[0] = _LINK.sub(
        lambda link: f"<a href='slides/{link[2] or 'index'}.html'>{link[1]}</a>",
        source[0],
    )


def _write(app: Sphinx, error: Exception | None) -> None:
    from decks import pages

    if not error and app.builder.name == "html":
        pages.write_edition(Path(app.outdir), app.config.language[:2])
        if app.config.language == "en":
            pages.write_shared(Path(app.outdir))


def setup(app: Sphinx) -> None:
    sys.path.append(str(BOOK / "course"))
    app.connect("source-read", _link_decks)
    app.connect("build-finished", _write)  # before the font is cut
