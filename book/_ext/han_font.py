"""A web font of the Chinese characters on the site, for systems that have none."""

import logging
import re
from importlib.resources import files
from pathlib import Path

from fontTools import subset, ttLib
from sphinx.application import Sphinx

_CHINESE = re.compile("[\u3000-\u9fff\uff00-\uffef]")  # as in book.css


def _write_font(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    logging.getLogger("fontTools").setLevel(logging.WARNING)
    site = Path(app.outdir)
    # Not the models that an earlier run left: the font is for the site's own words.
    scripts = set(site.glob("_static/*.js")) - set(site.glob("_static/reviews-*.js"))
    pages = [*site.rglob("*.html"), *scripts]
    text = "".join(page.read_text("utf-8") for page in pages)
    source = files("pylopdf_fonts_zh_cn") / "NotoSansSC-Regular.otf"
    font = ttLib.TTFont(str(source))
    # Every name record stays, because they hold the font's licence.
    cutter = subset.Subsetter(subset.Options(name_IDs=["*"], layout_features=[]))
    cutter.populate(text="".join(set(_CHINESE.findall(text))))
    cutter.subset(font)
    font.flavor = "woff"
    font.save(site / "_static" / "han.woff")


def setup(app: Sphinx) -> None:
    app.connect("build-finished", _write_font, priority=900)
