import random

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from method_data import cases
from playwright.sync_api import expect
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

from nbtext import tokenize

WORK = """states => states.map(state => {
    const { steps, posterior, winner } = nbtextMethodSums.work(state);
    return { ...steps.at(-1), posterior, winner };
})"""


def reference(state):
    """scikit-learn's two log scores and two posteriors."""
    texts, labels = zip(*state["messages"], strict=True)
    counter = CountVectorizer(analyzer=tokenize, binary=not state["bag"])
    model = MultinomialNB(alpha=state["alpha"], force_alpha=True)
    with np.errstate(divide="ignore", invalid="ignore"):
        model.fit(counter.fit_transform(texts), labels)
        x = counter.transform([state["text"]])
        return model.predict_joint_log_proba(x)[0], model.predict_proba(x)[0]


def random_state(rng):
    words = ["win", "Cash!", "don't", "café", "7", "constructor", "现金", "赢"]

    def text(choices, shortest):
        return " ".join(rng.choices(choices, k=rng.randint(shortest, 7)))

    labels = [0, 1, *rng.choices([0, 1], k=rng.randint(0, 6))]
    return {
        "messages": [[text(words, 1), label] for label in labels],
        "text": text([*words, "unknown"], 0),
        "alpha": rng.choice([0, 0.1, 1, 2.7, 5]),
        "bag": rng.random() < 0.5,
        "logs": rng.random() < 0.5,
    }


def open_figure(visit, name, **options):
    return visit(f"book/{name}.html", **options).locator(".widget-method")


def says(figure, *phrases):
    for phrase in phrases:
        expect(figure).to_contain_text(phrase)
    expect(figure).not_to_contain_text("NaN")


def shows(figure, state):
    """The last scores and the verdict on the page are scikit-learn's."""
    scores, posterior = reference(state)
    shown = [
        float(text.replace("×10", "e").replace("−", "-"))
        for text in figure.locator(".score").all_text_contents()[-2:]
    ]
    if state["logs"]:
        assert shown == pytest.approx(scores, abs=0.0051)
    else:
        assert shown == pytest.approx(np.exp(scores), rel=0.0051, abs=0)
    expect(figure.locator(".verdict")).to_contain_text(
        state["classes"][scores.argmax()]
    )
    if posterior.max() < 0.999:
        expect(figure.locator(".verdict")).to_contain_text(f"{posterior.max():.1%}")


def test_the_arithmetic_equals_scikit_learns(visit):
    rng = random.Random(0)
    states = [random_state(rng) for _ in range(200)]
    states += [cases(language)["whole"] for language in ("en", "zh")]
    states = [s | {"messages": [*map(list, s["messages"])]} for s in states]
    results = visit("book/04-training.html").evaluate(WORK, states)
    for state, result in zip(states, results, strict=True):
        scores, posterior = reference(state)
        assert result["sum"] == pytest.approx(scores), state
        assert result["product"] == pytest.approx(np.exp(scores), abs=0, rel=1e-9)
        if np.isneginf(scores).all():
            assert result["posterior"] is None
        else:
            assert result["posterior"] == pytest.approx(posterior), state
        tie = np.isclose(*scores)
        assert result["winner"] == (None if tie else scores.argmax()), state


def test_edits_change_the_numbers_and_can_be_undone(visit):
    figure, state = open_figure(visit, "05-smoothing"), cases("en")["cure"]
    shows(figure, state)
    untouched = figure.text_content()
    figure.get_by_label("Smoothing").fill("0")
    says(figure, "No verdict", "0/0", "never say “the”")
    figure.get_by_label("Smoothing").press("ArrowRight")
    shows(figure, state | {"alpha": 0.1})

    figure.get_by_label("Class of message 7").select_option("abusive")
    figure.get_by_label("Message 2", exact=True).fill("The cook, the cook!")
    figure.get_by_label("Remove message 1").press("Enter")
    figure.get_by_text("Add a message").press("Enter")
    says(figure, "is not counted")
    figure.page.keyboard.type("a stupid oven")
    figure.get_by_label("once (set)").press("ArrowRight")
    figure.get_by_label("New message", exact=True).fill("the cook, the baker")
    messages = [("The cook, the cook!", 1), *state["messages"][2:6]]
    messages += [("My oven is garbage.", 1), ("a stupid oven", 0)]
    state |= {"messages": messages, "text": "the cook, the baker"}
    state |= {"alpha": 0.1, "bag": True}
    shows(figure, state)
    expect(figure.locator(".skipped s")).to_have_text("baker")
    expect(figure.locator(".counts .used")).to_have_text(["the02", "cook03"])
    expect(figure.locator(".factor").last).to_have_text("× 3.1/18.9 = 0.164")
    figure.get_by_label("logarithms").check()
    figure.page.reload()
    shows(figure, state | {"logs": True})
    figure.get_by_text("Start again").click()
    assert figure.text_content() == untouched


def test_every_dead_end_is_said_in_words(visit):
    figure = open_figure(visit, "04-training", phone=True)
    text = figure.get_by_label("New message", exact=True)
    says(figure, "abusive, with probability 100%", "never say “cook”")
    assert Axe().run(figure.page, ".widget-method").violations_count == 0
    figure.get_by_text("Add a message").tap()
    figure.page.keyboard.type("I cook")
    state = cases("en")["zero"]
    shows(figure, state | {"messages": [*state["messages"], ("I cook", 0)]})
    figure.get_by_text("Start again").tap()
    text.fill("Thanks, you are a great cook!")
    says(figure, "No verdict", "0/0")
    figure.get_by_label("logarithms").check()
    says(figure, "No verdict", "−∞")
    text.fill("<img src=x> <b>bread</b> " + "w" * 200)
    expect(figure.locator("img")).to_have_count(0)
    assert figure.evaluate("box => box.scrollWidth <= box.clientWidth")
    text.fill("免费赢现金")
    says(figure, "免费 / 赢 / 现金", "None of its words")
    text.fill("")
    figure.get_by_label("Remove message 7").tap()
    says(figure, "A tie", "has no words")
    for number in (2, 4, 6):
        figure.get_by_label(f"Class of message {number}").select_option("fine")
    says(figure, "No verdict", "No message is labelled abusive")


@pytest.mark.parametrize(
    ("folder", "language", "underflow", "logarithms"),
    [("", "en", "Underflow", "logarithms"), ("zh/", "zh", "下溢", "对数相加")],
)
def test_logarithms_cure_underflow(visit, folder, language, underflow, logarithms):
    figure = open_figure(visit, f"{folder}06-underflow", dark=True)
    state = cases(language)["underflow"]
    assert not np.exp(reference(state)[0]).any()
    says(figure, underflow, "0/0")
    assert Axe().run(figure.page, ".widget-method").violations_count == 0
    figure.get_by_label(logarithms).check()
    shows(figure, state | {"logs": True})
    expect(figure).not_to_contain_text(underflow)


def test_the_chinese_figure_glosses_its_english(visit):
    figure = open_figure(visit, "zh/04-training")
    expect(figure.locator(".gloss:not(:empty)")).to_have_count(8)
    expect(figure.locator(".counts tbody th", has_text="（")).to_have_count(20)
    says(figure, "你是厨师吗？", "从未出现 “cook（厨师）”")
    figure.get_by_label("新消息", exact=True).fill("constructor cook")
    expect(figure.locator(".gloss").last).to_be_empty()
    expect(figure.locator(".steps tbody th")).to_have_text(["先验", "cook（厨师）"])
    expect(figure.locator(".skipped s")).to_have_text("constructor")


@pytest.mark.parametrize(("folder", "language"), [("", "en"), ("zh/", "zh")])
def test_the_opening_page_works_the_figures_example(visit, folder, language):
    figure = open_figure(visit, f"{folder}00-ten-minutes")
    state = cases(language)["whole"]
    shows(figure, state)
    code = "".join(figure.page.locator("article pre").all_text_contents())
    for text in [state["text"], *dict(state["messages"])]:
        assert text in code
