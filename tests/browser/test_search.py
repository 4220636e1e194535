"""The search finds a passage, however the reader asks for it."""

import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def origin(request, origin, server):
    return server if getattr(request, "param", "") == "http" else origin


@pytest.mark.parametrize(
    ("origin", "folder", "query", "chapter", "shown"),
    [
        ("disk", ".", "stop words", "book/07", "stop word"),
        ("http", ".", "n-gram", "book/10", "n-gram"),
        ("http", ".", "Laplace smoothing", "book/05", "Laplace smoothing"),
        ("disk", ".", "支持向量机", "book/zh/", "支持向量机"),
        ("http", ".", "支持向量机", "book/zh/", "支持向量机"),
        ("disk", "book/zh", "中文分词", "book/zh/08", "分词"),
        ("http", "book/zh", "停用词表", "book/zh/07", "停用词表"),
        ("http", "book/zh", "支持向量机", "book/zh/", "支持向量机"),
        ("http", "book/zh", "jieba分词", "book/zh/08", "jieba"),
        ("http", "book/zh", "underflow", "book/zh/06", "underflow"),
    ],
    indirect=["origin"],
)
def test_the_first_result_opens_on_its_passage(visit, folder, query, chapter, shown):
    page = visit(f"{folder}/search.html?q={query}".removeprefix("./"))
    excerpts = " ".join(page.locator("ul.search p").all_text_contents())
    assert not re.search(r"\\([a-z]{2}|\()|\$|Skip to|histogram", excerpts)
    page.locator("ul.search a").first.click()
    page.wait_for_url(re.compile(f"/{chapter}"))
    page.wait_for_load_state()
    page.evaluate("window.MathJax?.startup?.promise")
    expect(
        page.locator(":target")
        .get_by_text(shown)
        .or_(page.locator(":target", has_text=shown))
        .first
    ).to_be_in_viewport()


# Each query, and what the address of its first result must hold.
FORGIVEN = {
    ".": {
        "stopwords": "07-",
        "tfidf": "13-",
        "tf idf": "13-",
        "over fitting": "05-",
        "Bayes theorem": "01-",
        "jieba": "08-",
        "how do I install": "install",
        "What is smoothing?": "05-",
        "laplce smothing": "05-",
        "regularization": "14-",
        "exercise 4.2": "04-.*#exercise-4-2",
        "詞袋": "zh/07-",
    },
    "book/zh": {
        "如何安装": "zh/install",
        "如何分词": "zh/08-",
        "给表格分类": "zh/(11-|command-line)",
        "结巴分词": "zh/08-",
        "分詞": "zh/08-",
        "先驗": "zh/01-",
        "貝氏定理": "zh/01-",
        "什么是平滑": "zh/05-",
        "为什么要取对数": "zh/06-",
        "jieba": "zh/08-",
    },
}


def addresses(page):
    return page.locator("ul.search a").evaluate_all("all => all.map(a => a.href)")


@pytest.mark.parametrize("folder", FORGIVEN)
def test_other_spellings_and_questions_find_their_passage(visit, folder):
    page = visit(f"{folder}/search.html".removeprefix("./"))
    for query, wanted in FORGIVEN[folder].items():
        page.goto(f"{page.url.partition('?')[0]}?q={query}")
        assert re.search(wanted, addresses(page)[0]), query
        assert page.locator("ul.search mark").count(), query


@pytest.mark.parametrize("spellings", [("colour", "color"), ("naïve", "naive")])
def test_two_spellings_find_the_same(visit, spellings):
    one, other = (visit(f"search.html?q={query}") for query in spellings)
    assert addresses(one) == addresses(other) != []


def test_it_says_which_words_it_changed_or_left_out(visit):
    page = visit("search.html?q=zqzqzq smoothng")
    expect(page.locator("#search-count")).to_contain_text(
        "The book has no “zqzqzq”. “smoothng” was read as “smoothing”."
    )
    expect(page.locator("ul.search mark").first).to_contain_text("mooth")


@pytest.mark.parametrize("query", ["zqzqzq", "(*[", "what is zqzqzq", "饕餮"])
def test_a_search_that_finds_nothing_says_so(visit, query):
    page = visit(f"search.html?q={query}")
    expect(page.locator("#search-count")).to_contain_text("Nothing found")


def test_a_query_stays_text(visit):
    page = visit("search.html?q=<img src=x onerror=zqzq()>")
    expect(page.locator("#search-count")).to_contain_text("found")
    expect(page.locator(".bd-search-container img")).to_have_count(0)
