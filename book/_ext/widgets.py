"""Give a page the scripts for each <div class="widget-NAME"> that it holds.

The div's own text stays for JupyterLab, and for browsers without scripts.
"""

from typing import Any

from sphinx.application import Sphinx

SCRIPTS = {
    "sentence": ["features.js", "sentence.js"],
    "boundary": ["boundary.js"],
    "queue": ["queue-scores.js", "queue.js"],
    "method": ["method-cases.js", "method-words.js", "method-sums.js", "method.js"],
    "panel": ["pieces.js", "panel.js"],
    "mail": ["pieces.js", "mail.js"],
}
STYLES = {"method": ["method.css"]}


def _add_scripts(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any
) -> None:
    for name, scripts in SCRIPTS.items():
        if f'class="widget-{name}"' in context.get("body", ""):
            for style in ["widgets.css", *STYLES.get(name, [])]:
                app.add_css_file(style)
            for script in scripts:
                app.add_js_file(script, loading_method="defer")


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _add_scripts)
