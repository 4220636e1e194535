import json
import re
from collections import defaultdict
from functools import cache, partial
from itertools import compress, count
from pathlib import Path

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from review_models import ReviewModel
from scipy.special import softmax
from scipy.stats import multivariate_normal

from nbtext import GaussianNB, datasets
from nbtext.tokens import normalize

STATIC = Path(__file__).parents[2] / "_build" / "html" / "_static"
MARKUP = "<img src=x onerror=alert(1)> <b>bad</b> &amp; $x$"
ODD = [
    MARKUP,
    "!!!",
    "zzzz",
    "ＷＯＮＤＥＲＦＵＬ， isn’t it？ Not（good）",
    "constructor __proto__ toString hasOwnProperty",
    "a cliché, a cliche\u0301, an İdiot, ıdıot, ΟΔΟΣ, bad\ud800good",
    "see http://bad.example/(dull)_film. or www.boring.example，not；great",
    "10.5 out of 10. 192.168.1.1 'good' ''bad''",
    "won\xadderful\u200b du\u200dll\ufe0f 😀👩‍🔬 ﬁne™bad ① 𐐀bad",
    "not\ngood\tat all_bad हिन्दी ดี\u200bมาก 좋아요 すごい مُمتازة",
    "not very good at all, not only good, not bad but good, not good - fun",
    "never not funny and I don't think it isn't dull",
    ":( :-( :) ;-) :D :p :Dull =) <3 <3.5 ^_^ -_- >_< not :) good",
    "★★☆☆☆ ⭐⭐⭐ 🇬🇧 $5 £5 bad$",
    "bad " * 500,
]
ODD_CHINESE = [
    "這臺電腦很慢，乾淨的名著",
    "房间不干净，服务也不好",
    "不错 不太好 不怎么样 没有不满意 不但不贵而且好",
    "连192.168.1.1失败:( ★★☆☆☆ ^_^ 好:-)",
    "𠮷好〇々⼀般〆差の",
    "好" * 1001,
]
MIXED = [
    "I loved 张艺谋's film",
    "房间 very bad",
    "房间 very dirty",
    "不 good :) 10",
    "not 干净 at all",
]
# Each text's chance of being positive, and its pushes. With no evidence, neither.
TYPE = """(box, texts) => JSON.parse(texts).map(text => {
    box.value = text;
    box.dispatchEvent(new Event("input"));
    const items = [...document.querySelectorAll(".widget li")].slice(0, -1);
    const { positive } = document.querySelector(".verdict").dataset;
    return [
        positive ? Number(positive) : null,
        items.map(({ dataset }) => [dataset.name, Number(dataset.push)]),
    ];
})"""

review_model = cache(ReviewModel)


def answers(page, texts):
    page.locator("textarea").fill("good 好")  # which loads both models
    expect(page.locator(".verdict")).to_contain_text("Positive")
    return page.locator("textarea").evaluate(TYPE, json.dumps(texts))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_probabilities_and_pushes_equal_pythons(visit, language):
    model = review_model(language)
    if language == "en":
        texts = model.test.texts[::20] + datasets.short_reviews().texts[::80] + ODD
    else:
        held_out = [t for t in model.test.texts[:400] if re.search("[一-龥]", t)]
        texts = [t for t in held_out if not re.search("[a-z]", normalize(t))]
        texts += ODD_CHINESE
    page = visit("book/index.html")
    shown, expected = answers(page, texts), model.p_positive(texts)
    for text, (positive, pushes), p in zip(texts, shown, expected, strict=True):
        [batch] = model.trained.answers([text], None)
        why = batch.explanation()
        by_name = {k: v if why.label else -v for k, v in why.pushes.items()}
        assert dict(pushes) == pytest.approx(by_name, abs=0.005), text
        assert positive == (pytest.approx(p, abs=1e-3) if by_name else None), text

    page.locator("textarea").fill(texts[0])
    accuracy = np.mean((model.p_positive(model.test.texts) > 0.5) == model.test.labels)
    expect(page.locator(".widget")).to_contain_text(f"right on {accuracy:.1%}")
    assert (STATIC / f"reviews-{language}.js").stat().st_size < 1_250_000


def test_chapter_12_quotes_the_first_pages_model():
    book = Path(__file__).parents[2] / "book"
    chapter = (book / "12-odds.ipynb").read_text("utf-8")
    temperature, tail = review_model("en").export()["calibration"][1]
    assert f"a temperature of {temperature:.2f} and a tail of {tail:.2f}" in chapter
    quoted = re.search(r"add up to (\d\.\d\d)\..*?the model says ([\d.]+%)", chapter)
    first_page = (book / "index.ipynb").read_text("utf-8")
    assert re.search(rf"\(total\) +\+{quoted[1]}", first_page)
    assert f"positive ({quoted[2]})" in first_page


def test_mixed_text_uses_both_models(visit):
    english, chinese = review_model("en"), review_model("zh")
    extractor = chinese.trained.extractor

    def p_positive(text):
        words, column = extractor.read(text).words, defaultdict(count().__next__)
        found = extractor.sightings([words], partial(map, column.__getitem__))
        denied = dict(
            zip(compress(found.features, found.kept), found.denied, strict=True)
        )
        known = []
        for feature in denied:
            model = english if feature in english.pushes else chinese
            if (push := model.pushes.get(feature)) is not None:
                known.append(
                    push * (model.trained.weights.negation if denied[feature] else 1)
                )
        total = chinese.prior + sum(known) / len(known) ** 0.5
        return softmax(chinese.trained.calibration.gaps(np.array([[0, total]])))[0, 1]

    texts = MIXED + [f"书{text}" for text in ODD if re.search("[a-z]", text)]
    texts += [t for t in chinese.test.texts[:400] if re.search("[a-z][一-龥]", t)]
    shown = answers(visit("book/index.html"), texts)
    assert [p for p, _ in shown] == pytest.approx([*map(p_positive, texts)], abs=1e-3)
    (loved, _), (bad, pushes) = shown[:2]
    assert bad < 0.5 < loved
    assert {"房间", "bad"} <= dict(pushes).keys()


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", ["good", "Too long, and not a good film."]),
        ("zh", ["没问题", "房间不干净，服务也不好"]),
    ],
)
def test_the_prior_is_the_same_for_every_text(visit, language, texts):
    page, model = visit("book/index.html"), review_model(language)
    prior = f"(prior) {model.prior:+.2f}".replace("-", "−")
    for typed in texts:
        page.locator("textarea").fill(typed)
        expect(page.locator(".widget li").last).to_have_text(prior)


def test_the_box_agrees_with_the_printed_example(visit):
    page = visit("book/index.html")
    printed = page.locator(".cell_output p")
    label, sure = re.match(r"(\w+) \((.+)\)", printed.first.inner_text()).groups()
    page.locator("textarea").fill(printed.nth(1).inner_text())
    expect(page.locator(".verdict")).to_have_text(
        f"{label.title()}, with probability {sure}"
    )


EVERYDAY = [
    ("I like this movie", "Positive", "i like +"),
    ("I didn't like it", "Negative", "(not) like −"),
    ("This movie was great", "Positive", "great +"),
    ("Not a good film", "Negative", "(not) good −"),
    ("not bad", "Positive", "(not) bad +"),
    ("房间不干净，服务也不好", "Negative", "(不)干净 −"),
    ("不错", "Positive", "不错 +"),
    ("没问题", "Positive", "(不)问题 +"),
    ("有问题", "Negative", "问题 −"),
    ("我喜欢这本书", "Positive", "喜欢 +"),
    ("这本书很好看", "Positive", "好看 +"),
    ("I would not recommend it", "Negative", "(not) recommend −"),
]


def test_everyday_sentences(visit):
    page = visit("book/index.html")
    for text, verdict, push in EVERYDAY:
        page.locator("textarea").fill("")
        expect(page.locator(".widget li")).to_have_count(0)
        page.locator("textarea").fill(text)
        expect(page.locator(".verdict"), text).to_contain_text(verdict)
        expect(page.locator(".widget ul"), text).to_contain_text(push)


@pytest.mark.parametrize(
    ("address", "words"),
    [("book/index.html", "No evidence"), ("book/zh/index.html", "没有证据")],
)
def test_no_evidence_names_no_winner(visit, address, words):
    page = visit(address)
    for text in ["!!!", "qxqxqx", "龘"]:
        page.locator("textarea").fill(text)
        expect(page.locator(".verdict")).to_contain_text(words)
        expect(page.locator(".widget")).not_to_contain_text("%")
        expect(page.locator(".widget li")).to_have_count(0)


@pytest.mark.parametrize("dark", [False, True])
def test_keyboard_touch_and_loading_on_demand(visit, dark):
    page = visit("book/index.html", phone=True, dark=dark)
    models, verdict = page.locator("script[src*=reviews-]"), page.locator(".verdict")
    expect(models).to_have_count(0)
    page.locator("textarea").focus()
    page.keyboard.type("boring, bad, but moving")
    expect(verdict).to_contain_text("Negative")
    expect(page.locator(".widget li").first).to_have_text(
        re.compile(r"boring −\d+\.\d\d")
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
    page.locator(".widget button").nth(1).click()
    expect(page.locator(".verdict")).to_contain_text("负面")
    expect(visit("book/zh/02-points.html").locator(".widget")).to_contain_text(
        "先验概率"
    )
