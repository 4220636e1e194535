"""The machine's own Chromium, for the PDFs and the browser tests."""

import os
import shutil
import sys

from playwright.sync_api import Browser, Playwright

FLAGS = """--disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync""".split()
# The shell has the same engine. The others also build a window with its address bar
# for each context, which costs more than loading a chapter does.
NAMES = ["chromium-headless-shell", "chromium", "google-chrome", "chromium-browser"]


def launch(playwright: Playwright) -> Browser:
    names = [os.getenv("CHROMIUM", ""), *NAMES]
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        sys.exit("Install Chromium, or set CHROMIUM to the path of Chrome.")
    return playwright.chromium.launch(executable_path=found, args=FLAGS)
