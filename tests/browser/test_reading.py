"""Finding, following and taking away, in both editions."""

import re
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
SITE = ROOT / "_build" / "html"
both = pytest.mark.parametrize("folder", ["book", "book/zh"])
# From disk a page cannot fetch, and Back reloads it. The other tests here use HTTP.
from_disk_too = pytest.mark.parametrize("origin", ["disk", "http"], indirect=True)
# The words around the article: what is written, and what a tip or a screen reader says.
SURROUNDINGS = """() => {
    const body = document.body.cloneNode(true);
    body.querySelectorAll("script, kbd, .twin").forEach(e => e.remove());
    const tips = ["title", "aria-label", "placeholder", "data-bs-original-title",
        "data-tooltip"].flatMap(
        name => [...body.querySelectorAll(`[${name}]`)].map(e => e.getAttribute(name)));
    body.querySelector("article")?.remove();
    return body.textContent + tips.join(" ");
}"""


@pytest.fixture
def origin(request, server):
    return SITE.as_uri() if getattr(request, "param", "") == "disk" else server


def settle(page):
    page.wait_for_load_state()
    page.evaluate("window.MathJax?.startup?.promise")


@both
@pytest.mark.parametrize("phone", [False, True])
def test_the_first_screen(visit, folder, phone):
    page = visit(f"{folder}/index.html", phone=phone)
    ways = page.locator(".ways a")
    expect(ways).to_have_count(4)
    expect(ways.first).to_have_attribute("href", "00-ten-minutes.html")
    for part in [*ways.all(), page.locator("textarea")]:
        expect(part).to_be_in_viewport(ratio=1)
    example = page.locator(".widget button").first
    expect(example).to_be_in_viewport(ratio=1)
    example.click()
    expect(page.locator(".verdict")).to_contain_text("%")


@both
def test_a_glossary_link_lands_on_its_section(visit, folder):
    page = visit(f"{folder}/glossary.html")
    links = page.locator("table").first.locator("a")
    assert sum("#" in a for a in links.evaluate_all("all => all.map(a => a.href)")) > 80
    page.locator("tr", has_text="gradient descent").first.locator("a").click()
    settle(page)
    expect(page.locator("#one-step-with-a-pencil > h2")).to_be_in_viewport()


@both
@pytest.mark.parametrize(
    ("origin", "phone"), [("disk", False), ("http", True)], indirect=["origin"]
)
def test_switching_language_keeps_the_place(visit, folder, phone):
    page = visit(f"{folder}/notes-14-logistic.html", phone=phone)
    settle(page)
    section = "#would-a-support-vector-machine-do-better"
    figure = page.locator(f"{section} img")  # far below its heading
    figure.evaluate("e => e.scrollIntoView({block: 'center', behavior: 'instant'})")
    expect(page.locator("a.twin")).to_be_in_viewport()
    page.locator("a.twin").click()
    page.wait_for_url(re.compile(section))
    assert ("/zh/" in page.url) == (folder == "book")
    expect(figure).to_be_in_viewport(timeout=20_000)


def test_a_page_with_no_twin_says_so_and_leads_back(visit):
    page = visit("book/benchmarks.html")
    expect(page.locator(".only-english")).to_contain_text("只有英文版")
    page.locator(".only-english a").click()
    page.wait_for_url(re.compile("zh/index.html"))


@pytest.mark.parametrize("name", ["05-smoothing", "search"])
def test_the_chinese_theme_speaks_simplified_chinese(visit, name):
    words = visit(f"book/zh/{name}.html").evaluate(SURROUNDINGS)
    names = {"nbtext", "ipynb", "PDF", "Binder", "JavaScript", "jieba", "alpha"}
    assert set(re.findall("[A-Za-z]{3,}", words)) <= names | {"IDF"}
    assert "列印" not in words


@both
@from_disk_too
@pytest.mark.parametrize("file", ["05-smoothing.ipynb", "data.md"])
def test_a_source_downloads(visit, folder, file):
    page = visit(f"{folder}/{Path(file).stem}.html")
    page.locator(".dropdown-download-buttons > button").hover()
    with page.expect_download() as started:
        page.locator(".btn-download-source-button").click()
    assert started.value.suggested_filename == file
    got, original = started.value.path(), ROOT / folder / file
    if file.endswith(".md"):
        assert got.read_text("utf-8") == original.read_text("utf-8")
    else:
        install, note, *cells = nbformat.read(got, as_version=4).cells
        assert "nbtext[chapters] @ git+https://github.com/" in install.source
        assert "<https://github.com/" in note.source
        assert cells == nbformat.read(original, as_version=4).cells


@both
@from_disk_too
@pytest.mark.parametrize(
    ("name", "control", "value"),
    [
        ("02-points", "[name=correlation]", "-0.5"),
        ("15-moderation", "[name=threshold]", "0.5"),
        ("index", "textarea", "a dull film"),
    ],
)
def test_a_live_figure_survives_back(visit, folder, name, control, value):
    page = visit(f"{folder}/{name}.html")
    widget = page.locator(".widget")
    untouched = widget.text_content()
    page.locator(control).fill(value)
    if name == "index":
        page.wait_for_selector(".verdict[data-positive]")
    moved = widget.text_content()
    assert moved != untouched
    page.locator("a.right-next").click()
    page.wait_for_url(lambda url: name not in url)
    page.go_back()
    expect(page.locator(control)).to_have_value(value)
    expect(widget).to_have_text(moved)


@both
def test_the_contents_drawer_closes_when_a_heading_is_tapped(visit, folder):
    page = visit(f"{folder}/05-smoothing.html", phone=True)
    page.locator(".bd-header-article .secondary-toggle").tap()
    heading = page.locator(".bd-sidebar-secondary a[href='#recap']")
    heading.tap()
    expect(heading).not_to_be_in_viewport()
    expect(page.locator("#recap > h2")).to_be_in_viewport()


@both
def test_on_a_phone_a_wide_formula_shows_that_it_scrolls(visit, folder):
    page = visit(f"{folder}/04-training.html", phone=True)
    settle(page)
    cues = page.locator("div.math mjx-container").evaluate_all(
        """all => all.filter(e => e.scrollWidth > e.clientWidth + 1)
            .map(e => getComputedStyle(e))
            .map(s => [s.overflowX, s.backgroundImage.includes("gradient")])"""
    )
    assert cues
    assert all(cue == ["auto", True] for cue in cues)


def test_on_a_phone_a_table_of_sentences_becomes_cards(visit):
    cells = visit("book/harrington.html", phone=True).locator("td").all()
    boxes = [cell.bounding_box() for cell in cells]
    assert min(box["width"] for box in boxes) > 220
    assert max(box["x"] + box["width"] for box in boxes) <= 320
