"""Turn each exercise's answer cell into a form, for _static/exercises.js to run.

A number or a choice takes its key with it, so that it needs no Python. On paper, and
without scripts, the form gives way to what it replaced: see _static/print.css.
"""

import json
import re
from contextlib import redirect_stdout
from html import escape
from io import StringIO
from pathlib import Path
from typing import Any

import nbformat
import numpy as np
from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx

from nbtext.notebook import check_answer
from nbtext.notebook.keys import Choice, Function, Number, find
from nbtext.support.wording import either, say, speaking

BOOK = Path(__file__).resolve().parent.parent
CALL = re.compile(r'(?m)^check_answer\("(\d+\.\d+)", .+\)$')
_BLANK = re.compile(r"(?m)^\w+ = \.\.\..*$")


def chapters() -> dict[str, list[str]]:
    """The numbers of each chapter's exercises, by the chapter's name."""
    return {
        path.stem: [
            number
            for cell in nbformat.read(path, as_version=4).cells
            if cell.cell_type == "code"
            for number in CALL.findall(cell.source)
        ]
        for path in sorted(BOOK.glob("[0-9]*.ipynb"))
        if not path.name.startswith("00")  # the opening page
    }


def verdict(number: str, answer: Any) -> str:
    """What the notebook says to this answer."""
    with redirect_stdout(StringIO()) as said:
        check_answer(number, answer)
    return said.getvalue().strip()


def _parse(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def _data(key: object) -> str:
    return escape(json.dumps(key, ensure_ascii=False))


def _editor(number: str, starter: str) -> str:
    # On a line of their own, the dots can stay above the reader's first line.
    starter = re.sub(r"(?m): \.\.\.$", ":\n    ...", starter)
    return f"""<label for="answer-{number}">{either("Your code", "你的代码")}</label>
<textarea id="answer-{number}" rows="{starter.count(chr(10)) + 5}" wrap="off"
 spellcheck="false" autocapitalize="off" autocorrect="off">{escape(starter)}</textarea>
"""


def _box(number: str, key: Number) -> str:
    def hint(words: Any) -> str:
        return say("Hint: {hint}", hint=either(*words))

    data = {
        "right": np.ravel(key.right).tolist(),
        "within": key.within,
        "hint": hint(key.hint),
        "mistakes": [[np.ravel(m[0]).tolist(), hint(m[1:])] for m in key.mistakes],
    }
    label = either("Your answer", "你的答案")
    if (count := np.size(key.right)) > 1:
        label += either(
            f": {count} numbers, with a comma between", f"：{count} 个数，用逗号隔开"
        )
    # Not inputmode="decimal": a phone's number pad has no minus sign and no slash.
    return f"""<label for="answer-{number}">{label}</label>
<input id="answer-{number}" type="text" maxlength="200" spellcheck="false"
 autocapitalize="off" enterkeyhint="go" data-key="{_data(data)}">"""


def _radios(number: str, key: Choice, section: Tag) -> str:
    """Options that the question lists become the labels. Else the letters do."""
    letters = sorted([key.right, *key.mistakes])
    labels = [f"<strong>{letter}</strong>" for letter in letters]
    for options in section.select(":scope > ul"):
        items = options.select(":scope > li > p")
        if [item.contents[0].text for item in items] == letters:
            labels = [item.decode_contents() for item in items]
            options["class"] = "on-paper"
    data = {"right": key.right, "verdicts": {x: verdict(number, x) for x in letters}}
    buttons = "".join(
        f'<label><input type="radio" name="answer-{number}" value="{letter}">'
        f"<span>{label}</span></label>"
        for letter, label in zip(letters, labels, strict=True)
    )
    legend = f"<legend>{either('Your answer', '你的答案')}</legend>"
    return f'<fieldset data-key="{_data(data)}">{legend}{buttons}</fieldset>'


def _form(field: str) -> str:
    return f"""<form class="answer" autocomplete="off">{field}
<button>{either("Check", "检查")}</button>
<p role="status"></p><pre class="printed" hidden></pre></form>"""


def _needs_notebook() -> str:
    words = either(
        "Running this needs the notebook: see <a href='install.html'>Installing</a>.",
        "运行本题需要笔记本，请看<a href='install.html'>安装说明</a>。",
    )
    return f'<p class="needs-notebook">{words}</p>'


def _replace(cell: Tag, number: str) -> None:
    section = cell.find_parents("section")[0]
    key, notebook = find(number), "tag_needs-notebook" in cell["class"]
    starter = CALL.sub("", cell.select(".cell_input pre")[0].text).strip()
    section["data-exercise"] = number
    section["data-kind"] = "notebook" if notebook else type(key).__name__.lower()
    for output in cell.select(".cell_output"):
        output.decompose()

    html = _needs_notebook() if notebook else ""
    if isinstance(key, Function):
        keep = notebook
        if not notebook:
            html += _form(_editor(number, starter))
            html += f'<pre class="on-paper">{escape(starter)}</pre>'
    else:
        keep = bool(_BLANK.sub("", starter).strip())  # it sets something up
        if isinstance(key, Number):
            html += _form(_box(number, key))
        else:
            html += _form(_radios(number, key, section))
        html += '<pre class="on-paper"></pre>'
    cell.insert_after(_parse(html))
    if not keep:
        cell.decompose()


def _work_bar() -> str:
    buttons = {
        "download": either("Download with my answers", "下载本章和我的答案"),
        "chapter": either("Reset this chapter", "重置本章"),
        "book": either("Reset the whole book", "重置全书"),
    }
    html = " ".join(f'<button name="{k}">{v}</button>' for k, v in buttons.items())
    name = either("Your work", "你的作答")
    return f'<div class="work" role="group" aria-label="{name}"><p></p>{html}</div>'


def _add_forms(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any
) -> None:
    if "check_answer" not in context.get("body", ""):
        return
    body = _parse(context["body"])
    with speaking(app.config.language[:2]):
        for code in body.select("section > .cell > .cell_input pre"):
            if call := CALL.search(code.text):
                _replace(code.find_parents(class_="cell")[0], call[1])
        if exercises := body.select("[data-exercise]"):
            exercises[-1].insert_after(_parse(_work_bar()))
            context["body"] = str(body)
            for script in ("judging.js", "exercises.js"):
                app.add_js_file(script, loading_method="defer")


def setup(app: Sphinx) -> None:
    app.add_css_file("exercises.css")
    app.add_js_file(None, body=f"const nbtextChapters = {json.dumps(chapters())};")
    app.add_js_file("work.js")
    app.connect("html-page-context", _add_forms, priority=400)  # before the search
