"""Give a page the script for each <div class="widget-NAME"> that it holds.

The div's own text stays for JupyterLab, and for browsers without scripts.
"""

from pathlib import Path
from typing import Any

from review_models import CORPORA, ReviewModel
from sphinx.application import Sphinx


def _add_scripts(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any
) -> None:
    for name in ("sentence", "boundary"):
        if f'class="widget-{name}"' in context.get("body", ""):
            app.add_css_file("widgets.css")
            app.add_js_file(f"{name}.js", loading_method="defer")


def _write_models(app: Sphinx, error: Exception | None) -> None:
    if not error:
        for language in CORPORA:
            path = Path(app.outdir, "_static", f"reviews-{language}.js")
            path.write_text(ReviewModel(language).script(language), "utf-8")


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _add_scripts)
    app.connect("build-finished", _write_models)
