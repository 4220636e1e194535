"""The exercises' forms in a page, for the tests beside this file."""

import re

import numpy as np
from exercises import verdict

from nbtext.notebook.keys import Choice, Function, find
from nbtext.support.wording import speaking

# Many answers in one trip to the browser, through the form's own events.
SUBMIT = """async (form, answers) => {
    const said = [];
    for (const answer of answers) {
        const box = form.querySelector("[type=text]");
        if (box) box.value = answer;
        else form.querySelector(`[value=${answer}]`).checked = true;
        form.dispatchEvent(new Event("input"));
        await form.querySelector("button").click();
        await null;
        said.push(form.querySelector("[role=status]").textContent);
    }
    return said;
}"""


def form(page, number):
    return page.locator(f'[data-exercise="{number}"] form')


def tries(key):
    """Every known mistake, both sides of the tolerance, and then the solution."""
    if isinstance(key, Choice):
        return [*key.mistakes, key.right]
    edges = [np.add(key.right, side * (key.within or 1)) for side in (-1.01, 0.99)]
    return [*(wrong for wrong, *_ in key.mistakes), *edges, key.right]


def typed(value):
    return ", ".join(map(str, np.ravel(value).tolist()))


def without_number(said):
    """Python writes 7 or 7.0, where the page knows only one kind of number."""
    return re.sub(r"(it is not |答案不是 )[-\d[].*", r"\1", said)


def assert_says_what_the_notebook_says(page, numbers, language):
    marked = "all => all.map(section => section.dataset.exercise)"
    assert page.locator("[data-exercise]").evaluate_all(marked) == numbers
    text = page.locator("article").text_content()
    assert not re.search("No answer yet|nothing yet|还没有作答|还没有返回值", text)
    for number in numbers:
        if isinstance(key := find(number), Function):
            continue
        said = form(page, number).evaluate(SUBMIT, list(map(typed, tries(key))))
        with speaking(language):
            wanted = [verdict(number, each).replace("`", "") for each in tries(key)]
        assert list(map(without_number, said)) == list(map(without_number, wanted))
        assert re.search("Hint: |提示：", said[0])
        assert said[-1] in ("Correct.", "回答正确。")
