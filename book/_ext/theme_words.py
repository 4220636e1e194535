"""Simplified Chinese for what the theme leaves in English, or words otherwise.

Some of these are written into its templates, where no catalogue reaches them.
"""

import re
from pathlib import Path

from sphinx.application import Sphinx

WORDS = {
    "Back to top": "回到顶部",
    "Launch interactive content": "在线运行",
    "Launch on Binder": "在 Binder 上运行",
    "Main": "章节",
    "Page": "本页目录",
    "Search this book...": "搜索本书……",
    "Skip to main content": "跳到正文",
    "Toggle primary sidebar": "全书目录",
    "Toggle secondary sidebar": "本页目录",
    "Version warning": "版本提示",
    "light/dark": "浅色或深色",
    "next page": "下一页",
    "previous page": "上一页",
    "列印成 PDF": "打印本页",
    "源码库": "代码仓库",
}
_ANY = "|".join(map(re.escape, WORDS))
# A whole attribute, or the whole text of an element, outside the article.
_PHRASE = re.compile(rf'(?s)<article.*</article>|(?<=[">])({_ANY})(?=["<])')


def _translate(app: Sphinx, error: Exception | None) -> None:
    if error or app.config.language == "en":
        return
    for page in Path(app.outdir).glob("*.html"):
        text = _PHRASE.sub(lambda m: WORDS.get(m[1], m[0]), page.read_text("utf-8"))
        text = text.replace('title="Link to this heading"', 'title="本节的链接"')
        # A folded cell has its own words, which this label would cover.
        text = text.replace(' aria-label="Toggle hidden content"', "")
        text = text.replace("© Copyright", "© 版权所有")
        page.write_text(text, "utf-8")


def setup(app: Sphinx) -> None:
    app.connect("build-finished", _translate)
