"""Index the glossary's Chinese terms whole, so that a search finds them."""

import logging
import re
from pathlib import Path

import jieba
from sphinx.application import Sphinx
from sphinx.config import Config


def _write_dictionary(app: Sphinx, config: Config) -> None:
    glossary = (Path(__file__).parent.parent / "glossary.md").read_text("utf-8")
    terms = re.findall("[\u4e00-\u9fff]{2,}", glossary)
    path = Path(app.doctreedir, "search-terms.txt").resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(terms), "utf-8")
    jieba.setLogLevel(logging.WARNING)
    config.html_search_language = "zh"  # which indexes English words too
    config.html_search_options = {"dict": str(path)}


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _write_dictionary)
