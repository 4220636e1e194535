"""Write an edition's decks and their index, and the files that both editions share."""

import json
import shutil
from html import escape
from pathlib import Path

import panel_data
import widgets
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from decks import cells, source
from decks.source import DeckError, Slide

HERE = Path(__file__).resolve().parent
REVEAL = source.BOOK.parent / "node_modules" / "reveal.js"
_WORDS = {
    "en": {
        "index": "Slides",
        "teachers": "For teachers",
        "handout": "With notes",
        "twin": "中文",
        "help": "The arrow keys turn the slides, F fills the screen, and S opens the "
        "speaker's notes in a second window. In a live figure the keys belong to the "
        "figure: press Esc to leave it, or Page Down to go on. Print a deck for one "
        "slide to a page, or print it from “With notes”.",
    },
    "zh": {
        "index": "幻灯片",
        "teachers": "教师指南",
        "handout": "带讲稿",
        "twin": "English",
        "help": "按方向键翻页，按 F 全屏，按 S 在另一个窗口中打开讲稿。"
        "操作交互图时，按键只对图起作用：按 Esc 退出，或按 Page Down 直接翻页。"
        "直接打印，每页一张幻灯片；要连讲稿一起打印，请先打开“带讲稿”。",
    },
}


def _tex(formula: str, options: dict[str, bool]) -> str:
    return escape(rf"\[{formula}\]" if options["display_mode"] else rf"\({formula}\)")


_MARKDOWN = MarkdownIt().enable("table")
_MARKDOWN.use(dollarmath_plugin, renderer=_tex, double_inline=True)


def write_shared(site: Path, reveal: Path = REVEAL) -> None:
    folder = site / "_static" / "slides"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HERE / "static", folder)
    for file in ("reveal.js", "reveal.css", "plugin/notes.js"):
        shutil.copy(reveal / "dist" / file, folder)
    notice = "reveal.js, reveal.css and notes.js are from reveal.js.\n\n"
    licence = (reveal / "LICENSE").read_text("utf-8")
    (folder / "LICENSE.txt").write_text(notice + licence, "utf-8")


def write_edition(root: Path, language: str) -> None:
    """`root` is the folder with that edition's _static."""
    folder = root / ("slides" if language == "zh" else "book/slides")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    paths = source.paths(language)
    for path in paths:
        (folder / f"{path.stem}.html").write_text(deck(path, language), "utf-8")
    (folder / "index.html").write_text(_index(paths, language), "utf-8")


def deck(path: Path, language: str) -> str:
    slides, sections = source.read(path), []
    for number, slide in enumerate(slides, 1):
        try:
            _refuse_repeat(slide, slides[: number - 1])
            sections.append(_section(slide, language, is_title=number == 1))
        except DeckError as error:
            raise DeckError(f"{path}, slide {number}: {error}") from None
    say = _WORDS[language]
    links = f'<a href="index.html">{say["index"]}</a>'
    links += f'<a class="handout" href="?handout">{say["handout"]}</a>'
    body = f'<main class="reveal"><div class="slides">{"".join(sections)}</div></main>'
    head = _deck_head(slides, language)
    return _page(path.stem, slides[0].heading, head, body, links, language)


def _refuse_repeat(slide: Slide, earlier: list[Slide]) -> None:
    """A live figure's script looks for it once in a page."""
    reference = slide.reference
    is_live = reference and reference.kind == "live"
    if is_live and reference in [other.reference for other in earlier]:
        raise DeckError("a deck can show each live figure only once.")


def _section(slide: Slide, language: str, is_title: bool) -> str:
    tag, layout = ("h1", "title") if is_title else ("h2", "plain")
    before, after = (
        text and f'<div class="words">{_MARKDOWN.render(text)}</div>'
        for text in (slide.before, slide.after)
    )
    shown = ""
    if slide.reference:
        html, is_tall = cells.fill(slide.reference, language)
        shown = f'<div class="shown mathjax_ignore" data-prevent-swipe>{html}</div>'
        layout = slide.reference.kind
        words = before + after
        if is_tall and words and "<table" not in words and "math block" not in words:
            layout, before, after = "beside", f"<div>{words}</div>", ""
    return f"""
<section>
<div class="sheet {layout}">
<{tag}>{_MARKDOWN.renderInline(slide.heading)}</{tag}>
<div class="body">{before}{shown}{after}</div>
</div>
<aside class="notes">{_MARKDOWN.render(slide.notes)}</aside>
</section>"""


def _folders(language: str) -> tuple[str, str]:
    """From a deck, the addresses of its edition's _static and of the English one."""
    if language == "zh":
        return "../_static", "../../../_static"
    return "../../_static", "../../_static"


def _style(address: str) -> str:
    return f'<link rel="stylesheet" href="{address}">\n'


def _script(address: str, attributes: str = "") -> str:
    return f'<script defer src="{address}"{attributes}></script>\n'


def _deck_head(slides: list[Slide], language: str) -> str:
    own, shared = _folders(language)
    references = [slide.reference for slide in slides if slide.reference]
    live = [name for kind, _, name in references if kind == "live"]
    styles = [file for name in live for file in widgets.STYLES.get(name, [])]
    scripts = [file for name in live for file in widgets.SCRIPTS[name]]
    head = _style(f"{shared}/slides/reveal.css")
    for file in dict.fromkeys(["pygments.css", "widgets.css", *styles]):
        head += _style(f"{own}/{file}")
    head += _style(f"{shared}/slides/live.css")
    if "pieces.js" in scripts:
        data = json.dumps(panel_data.data(language, "../"), ensure_ascii=False)
        head += f"<script>window.nbtextPanelData = {data};</script>\n"
        head += _script(f"{own}/python.js", f' data-folder="{shared}/python/"')
        head += _script(f"{own}/work.js")
    for file in dict.fromkeys([*scripts, "mathjax/tex-chtml.js"]):
        head += _script(f"{own}/{file}")
    for file in ("reveal.js", "notes.js", "deck.js"):
        head += _script(f"{shared}/slides/{file}")
    return head


def _index(paths: list[Path], language: str) -> str:
    say, items = _WORDS[language], ""
    for path in paths:
        title = _MARKDOWN.renderInline(source.read(path)[0].heading)
        items += f'<li><a href="{path.stem}.html">{title}</a> '
        items += f'<a href="{path.stem}.html?handout">{say["handout"]}</a></li>\n'
    body = f'<main class="lectures"><h1>{say["index"]}</h1>\n<ol>{items}</ol>'
    body += f"<p>{say['help']}</p></main>"
    return _page("index", say["index"], "", body, "", language)


def _page(
    name: str, title: str, head: str, body: str, links: str, language: str
) -> str:
    own, shared = _folders(language)
    say = _WORDS[language]
    tag, other, twin = ("en", "zh-CN", "../zh/slides")
    if language == "zh":
        tag, other, twin = ("zh-CN", "en", "../../slides")
    head = _style(f"{own}/look.css") + _style(f"{own}/book.css") + head
    head += _style(f"{shared}/slides/deck.css") + _script(f"{own}/book.js")
    # The class turns off reveal.js's own print styles, which run the slides together.
    return f"""<!DOCTYPE html>
<html lang="{tag}" class="print-pdf" data-theme="light">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<link rel="icon" href="{own}/logo.svg">
{head}</head>
<body>
<nav><a href="../teachers.html">{say["teachers"]}</a>{links}\
<a class="twin" lang="{other}" href="{twin}/{name}.html">{say["twin"]}</a></nav>
{body}
</body>
</html>
"""
