"""Repairs to what Jupyter Book puts on every page."""

from typing import Any

from sphinx.application import Sphinx


def _drop_thebe(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any
) -> None:
    """The book does not use Thebe, whose script is declared twice and throws."""
    scripts = context["script_files"]
    scripts[:] = [
        script
        for script in scripts
        if "thebe" not in f"{script.filename}{script.attributes}".lower()
    ]


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _drop_thebe, priority=900)
