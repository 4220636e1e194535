"""Give each passage an anchor, and list them all for _static/search.js.

Sphinx's search knows only pages, and only the Chinese words of its dictionary.
Pagefind fetches its index, which a page opened from disk may not do.
"""

import json
import re
from copy import copy
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx

from nbtext.tokens import simplify

_PASSAGES = "h1, h2, h3, p, tr, dt, .cell_input, div[class^=highlight-]"
_LEFT_OUT = "details, thead, .cell_output, .toctree-wrapper, [class^=widget], .ways"
_LEFT_OUT += ", form.answer, .on-paper, .work"
_SYMBOLS = {"alpha": "α", "chi": "χ", "eta": "η", "lambda": "λ", "theta": "θ"}
_SYMBOLS |= {"log": "log", "mid": "|", "times": "×", "approx": "≈", "cdot": "·"}
_sections: list[dict[str, Any]] = []


def readable(passage: Tag) -> str:
    """Its text, with a simple formula in plain signs, and dots for any other."""
    passage = copy(passage)
    for link in passage.select(".headerlink"):
        link.decompose()
    for cell in passage.select("td:not(:last-child)"):
        cell.append(" ·")
    for formula in passage.select(".math"):
        signs = re.sub(r"\\([a-z]+)", lambda m: _SYMBOLS.get(m[1], m[0]), formula.text)
        signs = re.sub(r"_(\w)", r"\1", signs[2:-2]).replace("^2", "²")
        formula.string = "…" if re.search(r"[\\{}^_]", signs) else signs
    return " ".join(passage.text.split())


def _glossary_entry(row: Tag) -> dict[str, Any]:
    """A term's names in both languages, and the link to where it is taught."""
    if not (link := row.select_one("td:last-child a")):
        return {}
    names = re.split("[()（）]", "(".join(map(readable, row.select("td")[:2])))
    return {"names": [n.strip() for n in names if n.strip()], "link": link["href"]}


def _list_passages(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any
) -> None:
    if doctree is None:
        return
    body = BeautifulSoup(context["body"], "html.parser")
    skipped = {id(tag) for box in body.select(_LEFT_OUT) for tag in box.find_all()}
    title = ""
    for number, passage in enumerate(body.select(f"section :is({_PASSAGES})")):
        if id(passage) in skipped:
            continue
        skipped |= {id(tag) for tag in passage.find_all()}
        text = readable(passage)
        if passage.name.startswith("h") and passage.parent:
            title = title or text
            section = {"page": page, "title": title, "heading": text}
            _sections.append(section | {"id": passage.parent["id"], "passages": []})
            continue
        _sections[-1]["passages"].append(
            {
                "id": passage.attrs.setdefault("id", f"p{number}"),
                "text": text,
                "terms": " | ".join(map(readable, passage.select("strong, .descname"))),
                "code": passage.name == "div",
            }
            | (_glossary_entry(passage) if page.endswith("glossary") else {})
        )
    context["body"] = str(body)


def _write_passages(app: Sphinx, error: Exception | None) -> None:
    if not error:
        sections = json.dumps(_sections, ensure_ascii=False)
        root = 'new URL("..", document.currentScript.src)'
        edition = f"{{ root: {root}, sections: {sections} }}"
        script = f"(window.nbtextEditions ??= []).push({edition});"
        Path(app.outdir, "_static", "passages.js").write_text(script, "utf-8")


def _write_simplified(app: Sphinx, error: Exception | None) -> None:
    """In escapes, which keeps the Traditional characters out of the site's font."""
    if not error:
        han = map(chr, range(0x4E00, 0xA000))
        table = {c: s for c in han if c != (s := simplify(c)) < "\uffff"}
        script = f"const nbtextSimplified = {json.dumps(table, separators=(',', ':'))};"
        Path(app.outdir, "_static", "simplified.js").write_text(script, "utf-8")


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _list_passages)
    app.connect("build-finished", _write_passages)
    app.connect("build-finished", _write_simplified)
