"""These tests read the site in _build/html, which `make browser` builds first."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from tools.chromium import launch

pytest.register_assert_rewrite("forms")

SITE = Path(__file__).parents[2] / "_build" / "html"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server():
    handler = partial(SimpleHTTPRequestHandler, directory=SITE)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as running:
        Thread(target=running.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}"
        running.shutdown()


@pytest.fixture
def origin():
    return SITE.as_uri()


@pytest.fixture
def visit(browser, origin):
    """Open a page. A script error or an outside request fails the test."""
    contexts, problems = [], []

    def guard(route):
        if route.request.url.startswith((origin, "blob:")):
            return route.continue_()
        problems.append(f"request off the site: {route.request.url}")
        route.abort()

    def visit(address, phone=False, dark=False):
        context = browser.new_context(
            viewport={"width": 320 if phone else 1280, "height": 800},
            has_touch=phone,
            color_scheme="dark" if dark else "light",
        )
        contexts.append(context)
        context.route("**", guard)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(f"script error: {error}"))
        page.goto(f"{origin}/{address}")
        return page

    visit.problems = problems
    yield visit
    for context in contexts:
        context.close()
    assert problems == []
