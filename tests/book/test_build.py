"""The standard commands, on a copy of the book with two pages in each edition."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.specifiers import SpecifierSet

from tools.wheels import PYTHONS

ROOT = Path(__file__).parents[2]
# Training the real models is slow, and tests/browser checks them.
MAKER = """import pathlib, sys
folder = pathlib.Path(sys.argv[1])
folder.mkdir(exist_ok=True)
(folder / "{}").write_text("'{}'", "utf-8")"""
DATA = {"review_models.py": "reviews-zh.js", "queue_scores.py": "queue-scores.js"}
# Likewise for fetching Pyodide.
PYTHON = """def fetch(): ...
def write(folder): folder.mkdir(exist_ok=True)"""
PAGE = """# Start

Giraffes.

<!-- if repository: rocket button -->
<!-- if pdf: <a href='nbtext.pdf'>PDF</a> -->
"""


def small_book(root):
    for folder in ("_ext", "_static", "_templates"):
        shutil.copytree(ROOT / "book" / folder, root / "book" / folder)
    for folder in ("book/course/decks", "book/zh/text", "node_modules/reveal.js"):
        shutil.copytree(ROOT / folder, root / folder)
    shutil.copy(ROOT / "_config.yml", root)
    (root / "book/_ext/python_files.py").write_text(PYTHON)
    for script, file in DATA.items():
        maker = MAKER.format(file, "龘" if "reviews" in file else "")
        (root / "book/_ext" / script).write_text(maker, "utf-8")
    (root / "book/_ext/mail_sample.py").write_text(MAKER.format("sample.json", ""))
    for top, prefix in [(root, "book/"), (root / "book/zh", "")]:
        top.mkdir(exist_ok=True)
        toc = f"format: jb-book\nroot: {prefix}index\nchapters:\n- file: {prefix}more"
        (top / "_toc.yml").write_text(toc)
        (top / f"{prefix}index.md").write_text(PAGE)
        (top / f"{prefix}more.md").write_text("# More\n\nZebras.")


def build(root, *options):
    program = "from jupyter_book.cli.main import main; main()"
    unset = dict.fromkeys(["NBTEXT_REPOSITORY", "GITHUB_REPOSITORY", "NBTEXT_PDF"], "")
    command = [sys.executable, "-c", program, "build", ".", *options]
    return subprocess.run(command, cwd=root, env=os.environ | unset).returncode


def test_every_run_gives_the_whole_site(tmp_path):
    small_book(tmp_path)
    site = tmp_path / "_build/html"
    assert build(tmp_path) == 0
    font = (site / "_static/han.woff").stat().st_size
    (site / "nbtext.pdf").touch()
    (tmp_path / "book/zh/more.md").write_text("# More\n\nZebras. Okapis.")
    assert build(tmp_path, "-W") == 0

    for edition in (site, site / "book/zh"):
        passages = (edition / "_static/passages.js").read_text("utf-8")
        assert passages.count("Giraffes") == passages.count("Zebras") == 1
        assert ("Okapis" in passages) == (edition != site)
        assert all((edition / "_static" / file).is_file() for file in DATA.values())
        assert (edition / "_static/mail/sample.json").exists() == (edition == site)
    assert abs((site / "_static/han.woff").stat().st_size - font) < 20  # it has a date
    assert not (site / "nbtext.pdf").exists()
    assert list(site.rglob("python")) == [site / "_static/python"]
    for page in ("book/index.html", "book/zh/index.html"):
        html = (site / page).read_text("utf-8")
        for offer in ("github.com/", "launch-buttons", "rocket button", ".pdf"):
            assert offer not in html


def test_a_warning_in_the_chinese_edition_fails_a_strict_build(tmp_path, capfd):
    small_book(tmp_path)
    (tmp_path / "book/zh/more.md").write_text("# More\n\n[Lost](index.md#Nowhere)")
    assert build(tmp_path, "-W", "--keep-going") != 0
    errors = capfd.readouterr().err
    assert "leads nowhere" in errors
    assert "Could not build the Chinese edition" in errors


def test_pytest_collects_nothing_that_a_build_made(tmp_path):
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for folder in ("tests/book", "book/_ext"):  # the plugin that it names
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for folder in ("book", "_build/html/_sources", "dist", ".venv"):
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / "book/index.ipynb", tmp_path / folder)
    command = [sys.executable, "-m", "pytest", "--nbval", ".", "--collect-only", "-qq"]
    command += ["--ignore", "tests"]
    found = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    files = [line.split(":")[0] for line in found.splitlines() if ".ipynb:" in line]
    assert files == ["book/index.ipynb"]


def test_only_the_pythons_checked_for_wheels_are_allowed_and_named():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    allowed = SpecifierSet(project["requires-python"])
    assert list(allowed.filter(f"3.{minor}" for minor in range(30))) == PYTHONS
    for file in ("README.md", "Makefile", "book/install.md", "book/zh/install.md"):
        text = (ROOT / file).read_text("utf-8")
        ranges = re.findall(r"Python (3\.\d+) (?:to|至) (3\.\d+)", text)
        assert set(ranges) == {(PYTHONS[0], PYTHONS[-1])}
