"""These tests read the site in _build/html, which `make browser` builds first."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

SITE = Path(__file__).parents[2] / "_build" / "html"
FLAGS = """--disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync""".split()


@pytest.fixture(scope="session")
def browser():
    names = [os.getenv("CHROMIUM", "chromium"), "google-chrome", "chromium-browser"]
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        pytest.exit("Install Chromium, or set CHROMIUM to the path of Chrome.", 1)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=FLAGS)


@pytest.fixture
def visit(browser):
    """Open a page from a file. A script error or an outside request fails the test."""
    contexts, problems = [], []

    def guard(route):
        if route.request.url.startswith(SITE.as_uri()):
            return route.continue_()
        problems.append(f"request off the site: {route.request.url}")
        route.abort()

    def visit(address, phone=False, dark=False):
        context = browser.new_context(
            viewport={"width": 360 if phone else 1280, "height": 800},
            has_touch=phone,
            color_scheme="dark" if dark else "light",
        )
        contexts.append(context)
        context.route("**", guard)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(f"script error: {error}"))
        page.goto(f"{SITE.as_uri()}/{address}")
        return page

    visit.problems = problems
    yield visit
    for context in contexts:
        context.close()
    assert problems == []
