"""Chapter 17's panel. tests/book/test_mail_sample.py tests its Python."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

LOADING = 300_000  # milliseconds
MARKUP = "<img src=x> $x^2$"
TO_VECTOR = """
def my_to_vector(document, vocabulary):
    present = set(document)
    return [word in present for word in vocabulary]
"""


@pytest.fixture
def origin(server):
    return server


def test_the_readers_classifier_filters_real_mail_on_a_dark_phone(visit, server):
    page = visit("book/zh/17-spam.html", phone=True, dark=True)
    panel, loaded = page.locator(".widget-mail"), []

    def with_markup(route):
        loaded.append(route.request.url)
        sample = route.fetch().json()
        for message in sample["test"]:
            message["text"] = MARKUP + message["text"]
        route.fulfill(json=sample)

    def counts(selector, pattern):
        texts = panel.locator(selector).all_text_contents()
        return [int(re.search(pattern, text)[0]) for text in texts]

    page.route("**/sample.json", with_markup)
    page.evaluate("code => nbtextWork.save('3.2', code)", TO_VECTOR)
    panel.get_by_role("button").press("Enter")
    expect(panel.get_by_role("status")).to_contain_text("都一致", timeout=LOADING)
    assert loaded == [f"{server}/_static/mail/sample.json"]
    expect(panel.locator("ol li")).to_contain_text(["本书", "你写的", "本书", "本书"])
    caught, letters, newsletters = counts("td", r"\d+")
    assert caught > 120 and letters < 12

    panel.get_by_role("slider").press("End")
    fewer, *lost = counts("td", r"\d+")
    assert fewer < caught and lost == [0, 0] and letters + newsletters > 0
    missed = panel.locator("details").first
    missed.locator("summary").first.press("Enter")
    expect(missed.locator("details:visible")).to_have_count(180 - fewer)
    missed.locator("details:visible summary").first.press("Enter")
    expect(missed.locator("pre:visible")).to_contain_text(MARKUP)
    expect(panel.locator("img, mjx-container, details a")).to_have_count(0)
    assert panel.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
    assert Axe().run(page, ".widget-mail").violations_count == 0

    page.evaluate("nbtextWork.save('6.1', 'def my_predict(m, d): return 1')")
    expect(panel.get_by_role("slider")).to_have_count(0)
