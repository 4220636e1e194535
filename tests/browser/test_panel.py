"""Chapter 6's panel. tests/book/test_joined_pieces.py tests its Python more closely."""

from urllib.parse import urldefrag

import pytest
from axe_playwright_python.sync_playwright import Axe
from lxml import html
from playwright.sync_api import expect
from running import solution

LOADING = 180_000  # milliseconds
MARKUP = "<img src=x> $x^2$"


@pytest.fixture
def origin(server):
    return server


def write(page, exercise, code):
    page.evaluate("([id, code]) => nbtextWork.save(id, code)", [exercise, code])


def ask(panel, sentence, answer):
    panel.locator("input").fill(sentence)
    panel.locator("input").press("Enter")
    expect(panel.get_by_role("status")).to_contain_text(answer, timeout=LOADING)


def test_the_readers_pieces_classify_their_sentence(visit):
    page = visit("book/06-underflow.html")
    panel = page.locator(".widget-panel")
    pieces, abusive = panel.locator("ol li"), panel.get_by_label("Abusive posts")
    expect(pieces).to_contain_text(["The book's"] * 4)
    ask(panel, " ", "Type a sentence")
    ask(panel, "Your recipe is garbage.", "Verdict: abusive")
    ask(panel, f"Numbskull {MARKUP}", "only the prior")

    abusive.fill(f"{abusive.input_value()}\n\nNumbskull!")
    expect(panel.get_by_role("status")).to_be_empty()
    ask(panel, "Numbskull", "Verdict: abusive")
    expect(panel).to_contain_text("Trained on 8 posts")

    write(page, "3.2", f"def my_to_vector(d, v):\n print({MARKUP!r})\n return v[5]")
    ask(panel, "Numbskull", "Your my_to_vector, from exercise 3.2, failed")
    expect(panel.locator("pre")).to_contain_text(["Line 3: return v[5]", MARKUP])
    expect(panel.locator("img, mjx-container")).to_have_count(0)

    write(page, "3.2", "def my_to_vector(d, v): return [w in d for w in v]")
    write(page, "6.1", "def my_predict(model, document): return 0")
    ask(panel, "Numbskull", "Verdict: fine")
    expect(pieces).to_contain_text(["book's", "Yours.", "book's", "not passed"])

    abusive.fill("")
    ask(panel, "Numbskull", "at least one abusive post")
    page.reload()
    expect(abusive).to_have_value("")
    panel.get_by_role("button", name="Restore").click()
    assert abusive.input_value().startswith("You are a stupid idiot.\n")


def test_chinese_needs_no_spaces_on_a_dark_phone(visit):
    page = visit("book/zh/06-underflow.html", phone=True, dark=True)
    panel = page.locator(".widget-panel")
    for exercise in ("3.1", "3.2", "5.1", "6.1"):
        write(page, exercise, solution(exercise))
    ask(panel, "你的配方是垃圾。", "判断结果：辱骂")
    expect(panel.locator("ol span")).to_have_text(["用的是你写的。"] * 4)
    ask(panel, "谢谢你帮忙", "判断结果：正常")
    assert panel.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
    assert Axe().run(page, ".widget-panel").violations_count == 0


@pytest.mark.parametrize("edition", ["book", "book/zh"])
def test_each_piece_links_to_the_exercise_that_it_comes_from(visit, edition):
    page = visit(f"{edition}/06-underflow.html")
    links, seen = page.locator(".widget-panel ol a"), {}

    def expect_exercises(*numbers):
        expect(links).to_contain_text(list(numbers))
        addresses = links.evaluate_all("links => links.map(link => link.href)")
        seen.update(zip(numbers, addresses, strict=True))

    write(page, "4.1", "def my_train(documents, labels): ...  # later")
    expect_exercises("3.1", "3.2", "5.1", "6.1")
    write(page, "4.1", solution("4.1"))
    expect_exercises("3.1", "3.2", "4.1", "4.2")
    write(page, "6.1", solution("6.1"))  # 4.1's zeros have no logarithm
    expect_exercises("3.1", "3.2", "5.1", "6.1")
    for number, address in seen.items():
        file, anchor = urldefrag(address)
        chapter = html.fromstring(page.request.get(file).text())
        assert chapter.get_element_by_id(anchor).get("data-exercise") == number
