"""Have each edition's build write its slides, with the code in book/course/decks."""

import sys
from pathlib import Path

from anchors import BOOK
from sphinx.application import Sphinx


def _write(app: Sphinx, error: Exception | None) -> None:
    from decks import pages

    if not error and app.builder.name == "html":
        pages.write_edition(Path(app.outdir), app.config.language[:2])
        if app.config.language == "en":
            pages.write_shared(Path(app.outdir))


def setup(app: Sphinx) -> None:
    sys.path.append(str(BOOK / "course"))
    app.connect("build-finished", _write)  # before the font is cut
