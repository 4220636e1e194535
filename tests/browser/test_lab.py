"""A reader's visit to real JupyterLab, started as Binder starts it."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import quote

import nbformat
import openpyxl
import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
FIRST, LAST = "01-bayes-rule.ipynb", "11-your-data.ipynb"
PATIENCE = 120_000  # ms: a kernel starts slowly while other tests run


@pytest.fixture
def lab(browser, tmp_path, request):
    """As on Binder, the home folder is the repository and is served whole."""
    for folder in ("book", ".jupyter"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name in (FIRST, LAST):  # so that whatever the page shows came from its kernel
        notebook = nbformat.read(ROOT / "book" / name, as_version=4)
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.outputs, cell.execution_count = [], None
        nbformat.write(notebook, tmp_path / "book" / name)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {k: v for k, v in os.environ.items() if not re.match("JUPYTER|XDG", k)}
    flags = f"""--ip=127.0.0.1 --port={port} --no-browser --allow-root
        --IdentityProvider.token=reader --LabApp.extension_manager=readonly
        --LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"""
    server = subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *flags.split()],
        cwd=tmp_path,
        env=settings | {"HOME": str(tmp_path)},
    )
    page = browser.new_page(viewport={"width": 1400, "height": 1000})
    page.set_default_timeout(PATIENCE)
    try:
        while server.poll() is None and not listening(port):
            time.sleep(0.2)
        start = getattr(request, "param", "lab")
        page.goto(f"http://127.0.0.1:{port}/{start}?token=reader")
        yield page
    finally:
        page.close()
        server.terminate()
        server.wait()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def shows(locator, text):
    expect(locator).to_contain_text(text, timeout=PATIENCE)


def ready(page, name):
    """The panel of that notebook, once it is in front and its kernel is idle."""
    tab = page.locator("#jp-main-dock-panel .lm-TabBar-tab.lm-mod-current")
    shows(tab, name)
    panel = page.locator(f"[id='{tab.get_attribute('data-id')}']")
    # The toolbar's dot says idle even before there is a kernel, so read the words.
    shows(panel.locator(".jp-Toolbar-kernelName"), "Python 3")
    shows(page.locator("#jp-main-statusbar"), name)
    shows(page.locator("#jp-main-statusbar"), "| Idle")
    panel.locator(".jp-Cell .jp-InputPrompt").first.click()
    return panel


def step_through(page, name, edits):
    """Press Shift+Enter on each cell, retyping those that hold a key of `edits`.

    Gives the text that the page showed under each retyped cell.
    """
    panel, said = ready(page, name), {}
    active = panel.locator(".jp-Cell.jp-mod-active")
    for index, cell in enumerate(
        nbformat.read(ROOT / "book" / name, as_version=4).cells
    ):
        expect(active).to_have_attribute("data-windowed-list-index", str(index))
        if cell.cell_type == "code":
            typed = [old for old in edits if old in cell.source]
            if typed:
                source = cell.source
                for old in typed:
                    source = source.replace(old, edits[old])
                active.locator(".cm-content").fill(source)
            page.keyboard.press("Shift+Enter")
            ran = panel.locator(f"[data-windowed-list-index='{index}']")
            shows(ran.locator(".jp-InputPrompt"), f"[{cell.execution_count}]")
            assert "Traceback" not in ran.text_content()
            said |= dict.fromkeys(typed, ran.text_content())
        else:
            page.keyboard.press("Shift+Enter")
            if cell.source.startswith("[Solution]"):  # the reader keeps their place
                expect(active).to_be_in_viewport(timeout=PATIENCE)
    return said


def test_from_the_first_page_to_a_labelled_file(lab, tmp_path):
    ready(lab, "index.ipynb").get_by_role("link", name="Deciding with Bayes").click()
    blank = "my_late_posterior = ..."
    said = step_through(lab, FIRST, {blank: "my_late_posterior = 10 / 26"})
    assert "Correct." in said[blank]

    rows = [
        f"parcel {i} came late,delivery\nbill {i} is wrong,money" for i in range(20)
    ]
    files = {
        "mine.csv": "\n".join(["Comment,Topic", *rows]),
        "new.csv": "No.,Comment\n1,my parcel is late\n\n2,a wrong bill\n",
    }
    with lab.expect_file_chooser() as chooser:
        lab.locator("#filebrowser [data-jp-item-name=uploader]").click()
    chooser.value.set_files(
        [
            {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
            for name, text in files.items()
        ]
    )
    listing = lab.locator("#filebrowser .jp-DirListing-content")
    shows(listing, "new.csv")
    listing.get_by_text(LAST).dblclick()
    names = {'FILE = "practice-labelled.csv"': 'FILE = "mine.csv"'}
    names['FILE = "practice-new.csv"'] = 'FILE = "new.csv"'
    step_through(lab, LAST, names)

    listing.get_by_text("new-answers.xlsx", exact=True).click(button="right")
    with lab.expect_download() as download:
        lab.locator(".lm-Menu").get_by_text("Download", exact=True).click()
    download.value.save_as(tmp_path / "downloaded.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "downloaded.xlsx").active
    assert [row[1:3] for row in sheet.values] == [
        ("Comment", "predicted"),
        ("my parcel is late", "delivery"),
        (None, None),
        ("a wrong bill", "money"),
    ]


@pytest.mark.parametrize(
    "lab", ["lab/workspaces/zh/tree/book/zh/03-word-vectors.ipynb"], indirect=True
)
def test_a_chinese_launch_opens_alone_and_its_links_reach_their_headings(lab):
    tabs = lab.locator("#jp-main-dock-panel .lm-TabBar-tab")
    for link, heading in [
        ("a[title='练习-3.4']", "练习 3.4"),
        (f"a[href$='#{quote('真实语料库')}']", "真实语料库"),  # in a Markdown page
    ]:
        tabs.filter(has_text="03-word-vectors").first.click()
        panel = ready(lab, "03-word-vectors.ipynb")
        expect(tabs.filter(has_text="index")).to_have_count(0)
        for _ in range(200):  # a cell is drawn only when it is near the screen
            if panel.locator(link).is_visible():
                break
            lab.keyboard.press("ArrowDown")
        panel.locator(link).click()
        title = lab.locator("h2:visible", has_text=heading)
        expect(title).to_be_in_viewport(timeout=PATIENCE)
