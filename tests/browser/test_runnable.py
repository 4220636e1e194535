"""The opening page's plain Python can be edited and run in the page."""

import pytest
from playwright.sync_api import expect

LOADING = 240_000  # milliseconds, on a busy machine


@pytest.fixture
def origin(server):
    return server


@pytest.mark.parametrize(
    ("folder", "line"), [("book", "Line 2: 1 / 0"), ("book/zh", "第 2 行：1 / 0")]
)
def test_a_cell_is_edited_run_kept_and_restored(visit, folder, line):
    page = visit(f"{folder}/00-ten-minutes.html")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    cell, box = page.locator(".tag_runnable"), page.locator(".runnable")
    button, status = box.locator("[name=run]"), box.get_by_role("status")
    editor, printed = box.locator(".cm-content"), box.locator(".printed")
    textarea = box.locator("textarea")
    book, stored = textarea.input_value(), printed.text_content()

    def write(code):
        box.scroll_into_view_if_needed()
        editor.press("ControlOrMeta+a")
        page.keyboard.insert_text(code)

    def run():
        button.click()
        expect(button).to_be_enabled(timeout=LOADING)

    assert "0.83" in stored
    expect(cell).to_be_hidden()
    edit = book.replace("alpha = 1", "alpha = 10")
    write(edit)
    page.reload()
    expect(textarea).to_have_value(edit)
    expect(printed).to_be_hidden()  # the stored output is not this code's
    assert not [url for url in requests if url.endswith(("sizes.json", ".wasm"))]
    run()
    expect(printed).to_contain_text("0.43")

    write("print('<b>so far</b>')\n1 / 0")
    run()
    expect(status).to_contain_text("ZeroDivisionError")
    expect(status).to_contain_text(line)
    expect(printed).to_have_text("<b>so far</b>")
    write("print(alpha)")
    run()
    expect(status).to_contain_text("NameError")
    write("import sklearn")
    run()
    expect(status).to_contain_text("NumPy")

    box.locator("[name=restore]").click()
    expect(textarea).to_have_value(book)
    assert printed.text_content() == stored
    run()
    assert printed.text_content() == stored
    page.reload()
    expect(textarea).to_have_value(book)

    page.emulate_media(media="print")
    expect(box).to_be_hidden()
    expect(cell.locator(".cell_output")).to_be_visible()
