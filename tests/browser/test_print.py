"""The two PDFs, and one page printed from the browser."""

import re
import unicodedata
from io import BytesIO
from pathlib import Path

import pytest
from anchors import headings
from pypdf import PdfReader

ROOT = Path(__file__).parents[2]


def squeezed(text):
    return re.sub(r"\s", "", unicodedata.normalize("NFKC", text)).replace("’", "'")


@pytest.mark.parametrize(
    ("folder", "file", "reference", "live"),
    [
        ("book", "nbtext.pdf", r"Solution,page(\d{3})", ["misjudges", "Eachmarkis"]),
        (
            "book/zh",
            "book/zh/nbtext-zh.pdf",
            r"解答见第(\d+)页",
            ["的错误率", "每个图形", "得分(C)="],
        ),
    ],
)
def test_the_whole_book(visit, folder, file, reference, live):
    path = ROOT / "_build" / "html" / file
    links = visit(f"{folder}/index.html").locator("a[href$='.pdf']")
    assert links.evaluate_all("all => all.map(a => a.href)") == [path.as_uri()] * 2

    pages = [squeezed(page.extract_text()) for page in PdfReader(path).pages]
    whole, contents, exercises = "|".join(pages), "".join(pages[1:8]), []
    for chapter in sorted((ROOT / folder).glob("[0-9]*.ipynb")):
        title, *rest = map(squeezed, headings(chapter))
        number = re.search(re.escape(title) + r"(\d{1,3})", contents)[1]
        assert pages[int(number) - 1].startswith(number + title)
        exercises += [m[0] for h in rest if (m := re.match(r"\D+\d+\.\d+", h))]
    solved = [int(number) for number in re.findall(reference, whole)]
    for exercise, number in zip(exercises, solved, strict=True):
        assert exercise in pages[number - 1]
        assert number > len(pages) * 0.7
    assert not re.search(r"\\frac|\\mid|undefined", whole)
    assert all(words in whole for words in live)
    assert not re.search("Noansweryet|returnsnothingyet|还没有(作答|返回值)", whole)
    assert not re.search("thischapterResetthe|本章重置全书", whole)
    assert not re.search("Your(answer|code)(Check|:|def)|你的(答案检查|代码def)", whole)
    assert "defmy_bayes(priors,likelihoods):..." in whole


@pytest.mark.parametrize("folder", ["book", "book/zh"])
def test_one_page_prints_on_white_with_its_solutions(visit, folder):
    page = visit(f"{folder}/01-bayes-rule.html", dark=True)
    page.evaluate("""addEventListener("beforeprint", () =>
        window.printed = document.documentElement.dataset.theme)""")
    text = "".join(p.extract_text() for p in PdfReader(BytesIO(page.pdf())).pages)
    assert page.evaluate("printed") == "light"
    assert squeezed(page.locator("details pre").first.text_content())[:30] in squeezed(
        text
    )
    assert page.evaluate("document.documentElement.dataset.theme") == "dark"
    assert page.locator("details[open]").count() == 0

    page.emulate_media(media="print")
    page.set_viewport_size({"width": 500, "height": 800})
    cut = "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).length"
    assert page.eval_on_selector_all("article pre", cut) == 0


def test_a_short_table_stays_on_one_page_and_a_long_one_flows(visit):
    def table(name, rows):
        return f"<table class=table>{f'<tr><td>({name})</td></tr>' * rows}</table>"

    page = visit("book/data.html")
    tables = table("first", 2) + table("long", 80)
    tables += "".join(table(n, 2 + n % 8) for n in range(30))
    page.eval_on_selector("article", "(a, m) => a.innerHTML = m", tables)
    pages = [p.extract_text() for p in PdfReader(BytesIO(page.pdf())).pages]
    assert [sum(f"({n})" in text for text in pages) for n in range(30)] == [1] * 30
    assert "(first)" in pages[0] and "(long)" in pages[0]
