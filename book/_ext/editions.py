"""Links between the English pages and their Chinese twins in book/zh."""

import re
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

CHINESE = Path(__file__).parent.parent / "zh"


def _link_twin(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any
) -> None:
    if doctree is None:  # the search page and the index
        return
    name = Path(page).name
    if app.config.language != "en":
        link = f'<a href="../{name}.html" lang="en" hreflang="en">English</a>'
    elif any(CHINESE.glob(f"{name}.*")):
        link = f'<a href="zh/{name}.html" lang="zh-CN" hreflang="zh-CN">中文版</a>'
    else:
        return
    context["body"] = f'<p class="twin">{link}</p>{context["body"]}'


def _link_outside(app: Sphinx, page: str, source: list[str]) -> None:
    """A link to a page of the other edition, which this build does not hold."""
    pattern = r"\[([^\[\]]+)\]\(((?:\.\.|zh)/[\w-]+)\.(?:md|ipynb)\)"
    source[0] = re.sub(pattern, r"<a href='\2.html'>\1</a>", source[0])


def setup(app: Sphinx) -> None:
    app.connect("source-read", _link_outside)
    app.connect("html-page-context", _link_twin)
