import re
from pathlib import Path

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from review_models import ReviewModel
from scipy.stats import multivariate_normal

from nbtext import GaussianNB, datasets

STATIC = Path(__file__).parents[2] / "_build" / "html" / "_static"
MARKUP = "<img src=x onerror=alert(1)> <b>bad</b> &amp; $x$"
ODD = [
    MARKUP,
    "!!!",
    "ＷＯＮＤＥＲＦＵＬ， isn’t it？",
    "constructor __proto__ toString hasOwnProperty",
    "a cliché, a cliche\u0301, an İdiot, ΟΔΟΣ",
    "see http://bad.example/(dull)_film. or www.boring.example, great",
    "10.5 out of 10. 192.168.1.1 'good' ''bad''",
    "won\xadderful\u200b dull\ufe0f 😀👩‍🔬 ﬁne™bad ①",
    "not\ngood\tat all_bad हिन्दी",
    "bad " * 500,
]
ODD_CHINESE = [
    "這臺電腦很慢，乾淨",
    "用WiFi连192.168.1.1失败",
    "𠮷好〇々⼀般〆差",
    "好" * 500,
]
TYPE = """(box, texts) => texts.map(text => {
    box.value = text;
    box.dispatchEvent(new Event("input"));
    return Number(document.querySelector(".verdict").dataset.positive);
})"""


@pytest.mark.parametrize("language", ["en", "zh"])
def test_probabilities_equal_pythons(visit, language):
    model = ReviewModel(language)
    if language == "en":
        texts = model.test.texts[:150] + ODD
    else:
        texts = [f"书{text}" for text in model.test.texts[:150] + ODD] + ODD_CHINESE
    page = visit("book/index.html")
    page.locator("textarea").fill(texts[0])
    accuracy = np.mean((model.p_positive(model.test.texts) > 0.5) == model.test.labels)
    expect(page.locator(".widget")).to_contain_text(f"right on {accuracy:.1%}")
    shown = page.locator("textarea").evaluate(TYPE, texts)
    assert shown == pytest.approx(model.p_positive(texts), abs=2e-4)
    assert (STATIC / f"reviews-{language}.js").stat().st_size < 500_000


@pytest.mark.parametrize("dark", [False, True])
def test_keyboard_touch_and_loading_on_demand(visit, dark):
    page = visit("book/index.html", phone=True, dark=dark)
    models, verdict = page.locator("script[src*=reviews-]"), page.locator(".verdict")
    expect(models).to_have_count(0)
    page.locator("textarea").focus()
    page.keyboard.type("boring, bad, but moving")
    expect(verdict).to_contain_text("Negative")
    expect(page.locator(".widget li").first).to_have_text(
        re.compile(r"boring −\d\.\d\d")
    )
    assert Axe().run(page, ".widget").violations_count == 0
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(verdict).to_contain_text("Positive")
    expect(models).to_have_count(1)
    page.locator(".widget button").last.tap()
    expect(page.locator(".widget")).to_contain_text("Chinese reviews")
    expect(verdict).to_contain_text("Negative")


def test_typed_markup_stays_text(visit):
    page = visit("book/index.html")
    page.locator("textarea").fill(MARKUP)
    expect(page.locator(".verdict")).to_contain_text("Negative")
    expect(page.locator(".widget img, .widget mjx-container")).to_have_count(0)


@pytest.mark.parametrize(
    ("prior", "r"), [(0.5, 0), (0.5, 0.9), (0.1, 0.6), (0.85, -0.7)]
)
def test_boundaries_and_error_rates_equal_pythons(visit, prior, r):
    X, y = datasets.points(1_000_000, r, prior)
    hills = [multivariate_normal(m, [[1, r], [r, 1]]).pdf for m in [(0, 0), (2, 1)]]
    naive = GaussianNB().fit(X, y)

    def best(points):
        return 1 / (1 + (1 - prior) * hills[0](points) / (prior * hills[1](points)))

    page = visit("book/02-points.html")
    page.locator("[name=prior]").fill(str(prior))
    page.locator("[name=correlation]").fill(str(r))
    for name, posterior in [
        ("naive", lambda p: naive.predict_proba(p)[:, 1]),
        ("best", best),
    ]:
        shown = float(page.locator(f"[data-shows={name}]").inner_text().rstrip("%"))
        assert shown == pytest.approx(
            100 * np.mean((posterior(X) > 0.5) != y), abs=0.15
        )
        path = page.locator(f"path.{name}").get_attribute("d")
        ends = np.array(re.split("[ML ]", path)[1:], float).reshape(2, 2) / [
            45,
            -45,
        ] + [-3, 4]
        on_line = np.array([[0.55, 0.45], [0.45, 0.55]]) @ ends
        assert posterior(on_line) == pytest.approx(0.5, abs=0.02)


def test_sliders_by_keyboard_and_touch(visit):
    page = visit("book/02-points.html", phone=True)
    page.locator("[name=prior]").press("ArrowLeft")
    expect(page.locator("[data-shows=prior]")).to_have_text("0.45")
    page.locator("[name=correlation]").tap()
    expect(page.locator("[data-shows=correlation]")).to_have_text("0.00")


def test_the_chinese_pages_have_chinese_widgets(visit):
    page = visit("book/zh/index.html")
    page.locator(".widget button").last.click()
    expect(page.locator(".verdict")).to_contain_text("负面")
    expect(visit("book/zh/02-points.html").locator(".widget")).to_contain_text(
        "先验概率"
    )
