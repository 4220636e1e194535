"""Give each page that runs code `window.nbtextPython`, and the site what that loads.

Those are the pages with exercises, or with a cell that has the tag `runnable`.
Both editions share the English one's copy, in _static/python.
"""

from pathlib import Path
from typing import Any

import python_files
from sphinx.application import Sphinx


def _is_whole_site(app: Sphinx) -> bool:
    return app.config.language == "en" and app.builder.name == "html"


def _fetch(app: Sphinx) -> None:
    if _is_whole_site(app):
        python_files.fetch()


def _write(app: Sphinx, error: Exception | None) -> None:
    if _is_whole_site(app) and not error:
        python_files.write(Path(app.outdir, "_static", "python"))


def _add_script(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any
) -> None:
    body = context.get("body", "")
    runnable = "tag_runnable" in body
    if runnable:
        app.add_css_file("runnable.css")
        app.add_js_file("runnable.js", loading_method="defer")
    if runnable or "data-exercise=" in body:
        depth = page.count("/") + (0 if app.config.language == "en" else 2)  # book/zh
        folder: dict[str, Any] = {"data-folder": "../" * depth + "_static/python/"}
        app.add_css_file("python.css")
        # Before the scripts that use it.
        app.add_js_file("python.js", priority=400, loading_method="defer", **folder)


def setup(app: Sphinx) -> None:
    # First, so that a failure leaves none of whole_site's processes behind.
    app.connect("builder-inited", _fetch, priority=100)
    app.connect("html-page-context", _add_script, priority=900)
    app.connect("build-finished", _write)
