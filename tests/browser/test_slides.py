import re
from io import BytesIO
from pathlib import Path

import pytest
from decks import source
from playwright.sync_api import expect
from pypdf import PdfReader

NAMES = [path.stem for path in source.paths("en")]
FAULTS = Path(__file__).with_name("slide_faults.js").read_text("utf-8")
EDITIONS = ["book", "book/zh"]


def open_deck(visit, edition, name, query=""):
    page = visit(f"{edition}/slides/{name}.html{query}")
    page.wait_for_selector("html[data-ready]", state="attached")
    return page


def turn_to(page, selector):
    page.locator(selector).first.evaluate(
        "e => Reveal.slide(Reveal.getIndices(e.closest('.slides > section')).h)"
    )
    return page.locator("section.present")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("name", NAMES)
def test_every_slide_fits_and_can_be_read_offline(visit, edition, name):
    page = open_deck(visit, edition, name)
    assert page.locator(".sheet").count() > 10
    assert page.evaluate(FAULTS) == []
    for figure in page.locator(".live .shown").all():
        assert figure.locator("input, textarea, button").count()


def test_a_slide_that_overflows_is_noticed(visit):
    page = open_deck(visit, "book", NAMES[0])
    page.locator(".words").first.evaluate(
        "e => e.innerHTML += '<p>more</p>'.repeat(30)"
    )
    assert "slide 1: overflows" in page.evaluate(FAULTS)[0]


@pytest.mark.parametrize(
    ("edition", "message"),
    [("book", "win free cash lunch"), ("book/zh", "免费 赢 现金 吃饭")],
)
def test_a_live_figure_works_and_keeps_its_keys(visit, edition, message):
    page = open_deck(visit, edition, NAMES[0])
    slide = turn_to(page, ".widget")
    place = page.evaluate("Reveal.getIndices().h")
    expect(slide).to_contain_text("83.0%")
    slide.get_by_label(re.compile("^(New message|新消息)$")).fill(message)
    page.keyboard.press("ArrowLeft")
    expect(slide).to_contain_text("61.2%")
    assert page.evaluate("Reveal.getIndices().h") == place
    page.keyboard.press("PageDown")
    assert page.evaluate("Reveal.getIndices().h") == place + 1


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_deck_prints_a_slide_to_a_page_with_or_without_notes(visit, edition):
    note = "pencil" if edition == "book" else "纸笔"
    for query in ["", "?handout"]:
        page = open_deck(visit, edition, NAMES[0], query)
        sheets = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
        assert (note in sheets[0].extract_text()) == bool(query)
        if not query:
            assert len(sheets) == page.locator(".sheet").count()
