"""Numbers and choices in the page, and the reader's kept work. All from disk.

test_pages.py tries every exercise's key, while it has the chapter open.
"""

import re
from io import BytesIO

import nbformat
import pytest
from forms import form, typed
from playwright.sync_api import expect
from pypdf import PdfReader

from nbtext.notebook import check_answer
from nbtext.notebook.keys import Choice, find

both = pytest.mark.parametrize("folder", ["book", "book/zh"])
FIRST = "book/01-bayes-rule.html"
CODE = 'def my_bayes(priors, likelihoods):\n    return "</textarea><b>$& 先验"'
SIDEWAYS = "document.documentElement.scrollWidth > innerWidth"


def status(page, number):
    return form(page, number).get_by_role("status")


def answer(page, number, text):
    if isinstance(find(number), Choice):
        form(page, number).locator(f"[value={text}]").check()
    else:
        form(page, number).get_by_role("textbox").fill(text)
    form(page, number).get_by_role("button", name=re.compile("Check|检查")).click()


def write_code(page, number, code):
    form(page, number).scroll_into_view_if_needed()
    form(page, number).locator("[contenteditable=true]").fill(code)


READ = {
    1: {
        "7,400": [7400],
        "７，４００": [7400],
        "7 400": [7400],
        "1,234,567.5": [1234567.5],
        " ０．３８５　": [0.385],
        "0。385": [0.385],
        "0.385.": [0.385],
        ".5": [0.5],
        "−0.171": [-0.171],
        "－2": [-2],
        "+2": [2],
        "1 / 4": [0.25],
        "25 %": [0.25],
        "25％": [0.25],
        "2E-4": [0.0002],
        "": "Type your answer",
        "0,385": "with a point",
        "12,9": "with a point",
        "1, 2": "one number",
        "1 1/2": "one number",
        "10²": "“10²” is not a number",
        "1/0": "not a number",
        "1e999": "not a number",
        "0x10": "not a number",
        "0.3.8": "not a number",
        "about 3": "“about 3” is not a number",
        ",": "one number",
    },
    2: {
        "81,12": [81, 12],
        "81,120": [81, 120],
        "81 120": [81, 120],
        "(81, 12)": [81, 12],
        "[81 , 12]": [81, 12],
        "（８１，１２）": [81, 12],
        "81、12": [81, 12],
        "7,400, 2": [7400, 2],
        "3/7; −1": [3 / 7, -1],
        "81": "2 numbers",
        "1, 2, 3": "2 numbers",
        "1, two": "“two” is not a number",
    },
}


def test_numbers_as_people_type_them(visit):
    page = visit(FIRST)
    for count, cases in READ.items():
        for text, wanted in cases.items():
            got = page.evaluate("a => nbtextJudging.read(...a)", [text, count])
            if isinstance(wanted, str):
                assert wanted in got.get("problem", ""), text
            else:
                assert got == {"numbers": wanted}, text

    answer(page, "1.1", "<img src=x>" + "9" * 150)
    expect(status(page, "1.1")).to_contain_text("“<img src=x>999")
    assert not page.evaluate(SIDEWAYS)
    answer(page, "1.1", "`5`")
    expect(status(page, "1.1")).to_contain_text("“`5`” is not a number")


def test_by_keyboard_on_a_phone_with_no_python(visit):
    page = visit(FIRST, phone=True, dark=True)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.get_by_role("textbox", name="Your answer").first.focus()
    page.keyboard.type("1/2\n")
    expect(status(page, "1.1")).to_contain_text("it is not 0.5.\nHint: That is P(late")

    form(page, "1.3").get_by_role("button").press("Enter")
    expect(status(page, "1.3")).to_have_text("Choose an answer first.")
    form(page, "1.3").get_by_role("radio").first.focus()
    for key in ("ArrowDown", "ArrowDown", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(status(page, "1.3")).to_have_text("Correct.")
    expect(form(page, "1.3").get_by_role("button")).to_be_focused()
    assert not [url for url in asked if re.search(r"pyodide|\.wasm|\.whl", url)]


def test_work_is_kept_marked_and_reset(visit):
    page = visit(FIRST)
    answer(page, "1.1", "10/26")
    answer(page, "1.3", "c")
    form(page, "1.4").get_by_role("textbox").fill("0.2")  # never checked
    write_code(page, "1.2", CODE)
    chapter = page.locator(".bd-docs-nav .solved")
    expect(chapter).to_have_text("2/4")

    page.locator("a.twin").click()
    page.wait_for_url(re.compile("/zh/"))
    expect(form(page, "1.1").get_by_role("textbox")).to_have_value("10/26")
    expect(form(page, "1.2").locator("textarea")).to_have_value(CODE)
    expect(form(page, "1.3").locator("[value=c]")).to_be_checked()
    expect(form(page, "1.4").get_by_role("textbox")).to_have_value("0.2")
    expect(status(page, "1.1")).to_have_text("回答正确。")
    expect(page.locator(".bd-sidebar-secondary a:has(.solved)")).to_have_text(
        [re.compile("1.1"), re.compile("1.3")]
    )

    form(page, "1.3").locator("[value=a]").check()
    expect(status(page, "1.3")).to_be_empty()
    expect(chapter).to_have_text("1/4")

    other = page.context.new_page()
    other.goto(page.url.replace("01-bayes-rule", "09-evaluation"))
    answer(other, "9.3", typed(find("9.3").right))
    expect(chapter).to_have_count(2)

    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="重置本章").click()
    expect(chapter).to_have_count(2)
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="重置本章").click()
    expect(chapter).to_have_count(1)
    expect(form(page, "1.1").get_by_role("textbox")).to_have_value("")
    expect(form(page, "1.2").locator("textarea")).to_have_value(re.compile(r"\.\.\.$"))
    expect(page.locator("form.answer :checked")).to_have_count(0)
    page.get_by_role("button", name="重置全书").click()
    expect(form(other, "9.3").get_by_role("textbox")).to_have_value("")
    assert page.evaluate("Object.keys(localStorage).join()").count("nbtext") == 0


def test_a_browser_that_keeps_nothing_still_checks_and_says_so(visit):
    page = visit(FIRST)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw Error(); }; }")
    answer(page, "1.1", "0.385")
    expect(status(page, "1.1")).to_have_text("Correct.")
    expect(form(page, "1.1")).to_contain_text("will not keep your answers")


def download(page):
    with page.expect_download() as started:
        page.locator(".work [name=download]").click()
    assert started.value.suggested_filename == "01-bayes-rule.ipynb"
    notebook = nbformat.read(started.value.path(), as_version=4)
    nbformat.validate(notebook)
    return notebook.cells


@both
def test_the_download_holds_the_answers_and_they_run(visit, folder, capsys):
    page = visit(f"{folder}/01-bayes-rule.html")
    blank = download(page)
    answer(page, "1.1", "３８．５％")
    write_code(page, "1.2", CODE)
    answer(page, "1.3", "c")
    answer(page, "1.4", 'a "ninth"\\')
    changed = [
        new for new, old in zip(download(page), blank, strict=True) if new != old
    ]
    assert changed[1].source.startswith(CODE)
    said = []
    for cell in changed:
        assert cell.outputs == []
        exec(cell.source, {"check_answer": check_answer})
        said.append(capsys.readouterr().out[:13])
    assert said == ["Correct.\n", "Not yet: case", "Correct.\n", "Not yet: give"]


def test_on_paper_there_are_answers_and_options_but_no_controls(visit):
    page = visit(FIRST)
    answer(page, "1.1", "0.31415")
    text = "".join(p.extract_text() for p in PdfReader(BytesIO(page.pdf())).pages)
    squeezed = "".join(text.split())
    assert "0.31415" in text
    assert "def my_bayes(priors, likelihoods):\n    ..." in text
    assert squeezed.count("b:thosewith") == 1
    assert not re.search("Your (answer|code)|Reset|Not yet", text)
