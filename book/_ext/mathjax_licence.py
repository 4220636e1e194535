"""Put MathJax's licence beside its scripts, whose package leaves it out."""

from importlib.metadata import files
from pathlib import Path

from sphinx.application import Sphinx

_NOTICE = """\
The files in this folder are MathJax, by the MathJax Consortium.
They are distributed under the following licence.
"""


def _write_licence(app: Sphinx, error: Exception | None) -> None:
    if not error:
        # requests has the same licence, and ships its plain text.
        [apache] = [file for file in files("requests") or [] if file.name == "LICENSE"]
        path = Path(app.outdir, "_static", "mathjax", "LICENSE.txt")
        path.write_text(_NOTICE + apache.read_text("utf-8"), "utf-8")


def setup(app: Sphinx) -> None:
    app.connect("build-finished", _write_licence, priority=900)
