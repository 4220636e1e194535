import os
import re
from functools import cache
from pathlib import Path
from urllib.parse import urldefrag, urljoin, urlparse
from urllib.request import url2pathname

import pytest
from axe_playwright_python.sync_playwright import Axe
from bs4 import BeautifulSoup
from exercises import chapters
from forms import assert_says_what_the_notebook_says
from playwright.sync_api import expect
from repository import find_repository

ROOT = Path(__file__).parents[2]
SITE = ROOT / "_build" / "html"
SOURCES = [
    p
    for folder in ("book", "book/zh")
    for p in sorted((ROOT / folder).glob("*"))
    if p.suffix in (".md", ".ipynb")
]
PAGES = [p.relative_to(ROOT).with_suffix(".html").as_posix() for p in SOURCES]
EXERCISES = chapters()

PROSE = """() => {
    const copy = document.querySelector("article").cloneNode(true);
    copy.querySelectorAll("pre, code, dt, mjx-container, script")
        .forEach(e => e.remove());
    return copy.textContent;
}"""
SIDEWAYS = """[document.documentElement, document.querySelector("article")]
    .some(e => e.scrollWidth > e.clientWidth + 1)"""
CUT = """all => all
    .filter(e => e.getBoundingClientRect().right
        > e.closest(".math").getBoundingClientRect().right + 1)
    .map(e => e.parentElement.textContent)"""
BAD_IMAGES = """images => images
    .filter(i => !i.naturalWidth || i.alt.length < 15 || /\\.png$/.test(i.alt))
    .map(i => i.src)"""
# A Chinese character is square. The blank that stands for a missing one is narrow.
UNSEEN = r"""all => all
    .filter(e => e.offsetWidth < 0.8 * parseFloat(getComputedStyle(e).fontSize))
    .map(e => e.textContent).filter(text => /\p{Script=Han}/u.test(text))"""
# Contrast is the slowest rule by far, and a page has thousands of texts but few looks.
# So it gets the three longest texts of each colour and size, on each pile of grounds.
SAMPLES = """() => {
    const grounds = e => {
        if (!e) return "";
        const s = getComputedStyle(e);
        return grounds(e.parentElement)
            + [s.backgroundColor, s.backgroundImage, s.opacity];
    };
    const own = e => [...e.childNodes].map(n => n.nodeType == 3 ? n.data.trim() : "")
        .join("").length;
    const texts = [...document.querySelectorAll("article *")]
        .filter(e => own(e) && e.checkVisibility() && !e.closest("mjx-assistive-mml"))
        .sort((a, b) => own(b) - own(a));
    const seen = {};
    for (const e of texts) {
        const s = getComputedStyle(e);
        const look = [s.color, s.fontSize, s.fontWeight, grounds(e)];
        seen[look] = (seen[look] ?? 0) + 1;
        e.toggleAttribute("data-sample", seen[look] <= 3);
    }
}"""
# All rules in one run, since each run begins by mapping every element of the page.
# Nearly half of those only colour a word of code, and concern no rule but contrast.
# So for the length of the run, those that are not samples become plain text.
AXE = """async () => {
    const selector = "[data-sample], [data-sample] *";
    axe.configure({ rules: [{ id: "color-contrast", selector }] });
    const plain = n => n.nodeType == 3 || n.matches?.("span[class]")
        && n.attributes.length == 1 && !n.childElementCount;
    const blocks = [...document.querySelectorAll("article .highlight > pre")]
        .map(pre => [pre, [...pre.childNodes]]);
    for (const [pre, nodes] of blocks) {
        const parts = [""];
        for (const n of nodes) {
            if (plain(n)) parts[parts.length - 1] += n.textContent;
            else parts.push(n, "");
        }
        pre.replaceChildren(...parts);
    }
    const { violations } = await axe.run("article", { resultTypes: ["violations"] });
    for (const [pre, nodes] of blocks) pre.replaceChildren(...nodes);
    return violations;
}"""
# The theme makes scrolling boxes focusable after 300 ms.
UNFOLD = """() => {
    document.querySelectorAll("details").forEach(d => d.open = true);
    window.settled = new Promise(done => setTimeout(done, 400));
}"""


@cache
def is_broken(link):
    address, fragment = urldefrag(link)
    path = Path(url2pathname(urlparse(address).path))
    if not path.is_file() or not path.is_relative_to(SITE):
        return True
    return bool(fragment) and f'id="{url2pathname(fragment)}"' not in path.read_text(
        "utf-8"
    )


def faults(page):
    page.evaluate("window.MathJax?.startup?.promise")
    page.evaluate(UNFOLD)
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    page.evaluate("settled")
    links = page.eval_on_selector_all("a[href]", "all => all.map(a => a.href)")
    page.evaluate(SAMPLES)
    violations = page.evaluate(AXE)
    found = {
        "raw markup": re.findall(r"\\[a-z(\[]+|\$|\*\*|```", page.evaluate(PROSE))
        + page.locator("mjx-merror").all_text_contents(),
        "blank": page.eval_on_selector_all("mjx-utext", UNSEEN),
        "cut": page.eval_on_selector_all("span.math mjx-math", CUT),
        "sideways": page.evaluate(SIDEWAYS),
        "image": page.eval_on_selector_all("article img", BAD_IMAGES),
        "link": [a for a in set(links) if a.startswith("file:") and is_broken(a)],
        "axe": [
            (v["id"], v["nodes"][0]["html"][:150], v["nodes"][0]["failureSummary"])
            for v in violations
            if v["impact"] in ("serious", "critical")
        ],
    }
    return {name: details for name, details in found.items() if details}


@pytest.mark.parametrize("address", PAGES)
def test_a_page_on_a_dark_phone_and_then_a_light_desktop(visit, address):
    """Loading a chapter is slow, so this visit also answers its exercises."""
    page = visit(address, phone=True, dark=True)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert faults(page) == {}
    page.set_viewport_size({"width": 1280, "height": 800})
    page.emulate_media(color_scheme="light")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    assert faults(page) == {}
    if numbers := EXERCISES.get(Path(address).stem):
        language = "zh" if "/zh/" in address else "en"
        assert_says_what_the_notebook_says(page, numbers, language)


def test_each_kind_of_fault_is_noticed(visit):
    page = visit("book/data.html")
    markup = r"""<p style="width: 3000px; color: #eee">\frac12
        <a href="no.html">a</a></p>
        <mjx-utext style="display: block; width: 4px">得</mjx-utext>
        <span class="math"><mjx-math style="min-width: 3000px">x</mjx-math></span>
        <img src="https://outside.invalid/a.png" onerror="undefinedFunction()">"""
    page.eval_on_selector("article", "(a, m) => a.innerHTML += m", markup)
    kinds = {"raw markup", "blank", "cut", "sideways", "image", "link", "axe"}
    found = faults(page)
    assert set(found) == kinds
    assert {"color-contrast", "image-alt"} <= {rule for rule, *_ in found["axe"]}
    assert {problem.split()[0] for problem in visit.problems} == {"request", "script"}
    visit.problems.clear()


def test_one_faint_colour_in_the_code_is_noticed(visit):
    page = visit("book/01-bayes-rule.html")
    code = page.locator("article .highlight > pre")
    words = code.locator("span").count()
    page.add_style_tag(content=".highlight .mf { color: #eee !important }")
    [(rule, element, _)] = faults(page)["axe"]
    assert rule == "color-contrast" and 'class="mf"' in element
    assert code.locator("span").count() == words


def test_a_long_formula_in_a_sentence_is_whole_on_a_phone(visit):
    page = visit("book/01-bayes-rule.html", phone=True)
    terms = " + ".join(rf"\frac{{{n}}}{{7}} x^2" for n in range(12))
    markup = rf'<p id="long">So <span class="math">\({terms} = 3.73\)</span>.</p>'
    page.eval_on_selector("article", "(a, m) => a.innerHTML = m", markup)
    page.evaluate("MathJax.startup.promise.then(() => MathJax.typesetPromise())")
    for width in (320, 390):
        page.set_viewport_size({"width": width, "height": 800})
        expect(page.locator("#long mjx-math > *").last).to_be_in_viewport(ratio=0.99)
        assert page.eval_on_selector_all("span.math mjx-math", CUT) == []


def test_nothing_floats_over_an_exercise_on_a_phone(visit):
    page = visit("book/01-bayes-rule.html", phone=True)
    # The theme shows its "Back to top" when the reader scrolls up.
    covering = """async button => {
        for (const block of ["start", "end"]) {
            button.scrollIntoView({block});
            await new Promise(done => setTimeout(done, 200));
        }
        const found = [];
        for (let y = 100; y < innerHeight; y += 10)
            found.push(document.elementFromPoint(innerWidth / 2, y));
        return found.filter(e => !e.closest("article")).map(e => e.outerHTML);
    }"""
    assert page.locator("form.answer > button").first.evaluate(covering) == []


@pytest.mark.parametrize("folder", ["book", "book/zh"])
def test_the_phone_menu_opens_and_a_solution_unfolds(visit, folder):
    page = visit(f"{folder}/01-bayes-rule.html", phone=True)
    answer = page.locator("details.solution .cell_output").first
    expect(answer).to_be_hidden()
    page.locator("details.solution summary").first.tap()
    expect(answer).to_contain_text("0.385")
    expect(answer).to_be_visible()

    chapter = page.locator(".bd-sidebar-primary a[href='05-smoothing.html']")
    expect(chapter).not_to_be_in_viewport()
    page.locator(".bd-header-article .primary-toggle").tap()
    chapter.tap()
    page.wait_for_url(re.compile("05-smoothing"))


@pytest.mark.parametrize("address", [page for page in PAGES if "/zh/" in page])
def test_twins_link_to_each_other_and_keep_their_language(address):
    """test_reading.py presses the button."""
    chinese, english, anchors = SITE / address, SITE / address.replace("zh/", ""), []
    for language, here, twin in [("zh-CN", chinese, english), ("en", english, chinese)]:
        page = BeautifulSoup(here.read_text("utf-8"), "lxml")
        assert page.html["lang"] == language
        anchors.append([section.get("id", "") for section in page.select("section")])
        [button] = page.select("a.twin")
        assert urljoin(here.as_uri(), button["href"]) == twin.as_uri()
        menus = page.select(".bd-sidebar-primary a[href], .prev-next-area a")
        links = [urljoin(here.as_uri(), a["href"]) for a in menus]
        assert {"/book/zh/" in link for link in links} == {language == "zh-CN"}
    assert anchors[0] == anchors[1]
    assert not any(re.fullmatch(r"id\d+", anchor) for anchor in anchors[0])


@pytest.mark.parametrize("edition", [".", "book/zh"])
def test_mathjax_comes_with_its_licence(edition):
    licence = (SITE / edition / "_static/mathjax/LICENSE.txt").read_text("utf-8")
    assert re.search(
        r"MathJax.*Apache License\s+Version 2\.0.*9\. Accepting", licence, re.S
    )


def test_the_site_leads_to_its_repository():
    """The real one wherever GitHub Actions publishes, or else make's placeholder."""
    named = os.getenv("NBTEXT_REPOSITORY") or os.getenv("GITHUB_REPOSITORY")
    repository = find_repository(ROOT) if named else "owner/name"
    html = "".join((SITE / page).read_text("utf-8") for page in PAGES)
    start = f"https://mybinder.org/v2/gh/{repository}/HEAD?urlpath=lab/"
    routes = {"book": "tree/", "zh": "workspaces/zh/tree/"}
    assert re.findall(r'href="(https://mybinder[^"]*)"', html) == [
        start + routes[p.parent.name] + p.relative_to(ROOT).as_posix()
        for p in SOURCES
        if p.suffix == ".ipynb"
    ]
    for words in ("launch-buttons", "rocket button", "火箭按钮"):
        assert words in html


@pytest.mark.parametrize("folder", ["book", "book/zh"])
def test_the_top_bar_and_its_menus_fit_a_phone(visit, folder):
    page = visit(f"{folder}/05-smoothing.html", phone=True)
    bar = page.locator(".bd-header-article")
    for menu in (".dropdown-launch-buttons", ".dropdown-download-buttons"):
        bar.locator(f"{menu} > button").tap()
        expect(bar.locator(f"{menu} a").first).to_be_visible()
        for button in bar.locator(":is(a, button, label):visible").all():
            box = button.bounding_box()
            assert 0 <= box["x"] <= 320 - box["width"]
            assert min(box["width"], box["height"]) >= 24
