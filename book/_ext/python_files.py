"""Fetch Pyodide, its NumPy and the editor, and lay them out with the book's Python.

package-lock.json and book/_page/requirements.txt pin them by checksum. They are kept
in node_modules, so only the first build needs the network. Chapter 17's mail and
the slides' reveal.js come with them, and running this file only fetches.
"""

import json
import shutil
import subprocess
import sys
from importlib.metadata import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

ROOT = Path(__file__).resolve().parents[2]
MODULES = ROOT / "node_modules"
_NUMPY = ROOT / "book" / "_page" / "requirements.txt"
_FETCHED = MODULES / ".fetched"  # the wheel, and a copy of the pins
_NO_NODE = (
    "Fetching for the site or chapter 17 needs Node.js 18 or later, with npm: "
    "get it from nodejs.org, "
    "or with apt install npm, brew install node or conda install nodejs."
)
_IMPORTED = ["pyodide.mjs", "pyodide.asm.mjs"]
_DOWNLOADED = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]
_OUR_PYTHON = [
    "nbtext/__init__.py",
    "nbtext/notebook/*.py",
    "nbtext/support/*.py",
    "nbtext/support/zh/*.toml",
    "nbtext/text/__init__.py",
    "nbtext/text/characters.*",
    "nbtext/text/cutting.py",
    "book/exercises/*.py",
    "book/_page/*.py",
]


def fetch() -> None:
    npm = shutil.which("npm")
    if not npm or not shutil.which("node"):
        sys.exit(_NO_NODE)
    pins = (ROOT / "package-lock.json").read_bytes() + _NUMPY.read_bytes()
    record = _FETCHED / "pins"
    if record.exists() and record.read_bytes() == pins:
        return
    _download("Pyodide, the editor and the mail", npm, "ci", "--no-audit", "--no-fund")
    lock = json.loads((MODULES / "pyodide" / "pyodide-lock.json").read_bytes())["info"]
    _download(
        "NumPy for Pyodide",
        *(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"),
        *("--platform", f"pyemscripten_{lock['abi_version']}_wasm32"),
        *("--python-version", lock["python"], "-r", _NUMPY, "-d", _FETCHED),
    )
    record.write_bytes(pins)


def _download(what: str, *command: str | Path) -> None:
    print(f"Fetching {what}...", flush=True)
    if subprocess.run(command, cwd=ROOT, stdout=subprocess.DEVNULL).returncode:
        sys.exit(f"Could not fetch {what}. Check the connection, and build again.")


def write(folder: Path) -> None:
    """sizes.json lists what book/_static/python.js downloads, for its progress."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    [wheel] = _FETCHED.glob("*.whl")
    shutil.copy(wheel, folder)
    for name in _IMPORTED + _DOWNLOADED:
        shutil.copyfile(MODULES / "pyodide" / name, folder / name)
    pack_book(folder / "book.zip")
    names = [*_DOWNLOADED, wheel.name, "book.zip"]
    sizes = {name: (folder / name).stat().st_size for name in names}
    (folder / "sizes.json").write_text(json.dumps(sizes), "utf-8")
    bundled = _bundle_editor(folder / "editor.js")
    (folder / "LICENSES.txt").write_text(_licences(wheel, bundled), "utf-8")


def pack_book(path: Path) -> None:
    """The checker, the keys and the chapters' code, laid out as in the repository."""
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for pattern in _OUR_PYTHON:
            for file in sorted(ROOT.glob(pattern)):
                archive.writestr(file.relative_to(ROOT).as_posix(), file.read_bytes())
        for folder in ("book", "book/solutions"):
            for file in sorted((ROOT / folder).glob("[0-9]*.ipynb")):
                code = [
                    {"cell_type": "code", "source": cell["source"]}
                    for cell in json.loads(file.read_bytes())["cells"]
                    if cell["cell_type"] == "code"
                ]
                archive.writestr(f"{folder}/{file.name}", json.dumps({"cells": code}))


def _bundle_editor(path: Path) -> list[str]:
    """Write the editor as one script, and name the packages that went into it."""
    esbuild = shutil.which("esbuild", path=MODULES / ".bin") or "esbuild"
    record = path.with_suffix(".json")
    options = ["--bundle", "--minify", "--global-name=nbtextEditor"]
    options += ["--log-level=warning", f"--outfile={path}", f"--metafile={record}"]
    subprocess.run([esbuild, "book/_page/editor.js", *options], cwd=ROOT, check=True)
    inputs = json.loads(record.read_bytes())["inputs"]
    record.unlink()
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    return [p for p in packages if any(name.startswith(f"{p}/") for name in inputs)]


def _licences(wheel: Path, bundled: list[str]) -> str:
    pyodide = json.loads((MODULES / "pyodide" / "package.json").read_bytes())
    source = pyodide["repository"]["url"].removeprefix("git+")
    # Pyodide's package has no licence texts. These two packages ship the same ones.
    texts = {
        f"pyodide*: Pyodide {pyodide['version']}, unchanged. Its source, with that of "
        f"the libraries compiled into it, is at {source}": _licence_of("fqdn"),
        "pyodide.asm.wasm and python_stdlib.zip: Python, copyright (c) 2001 Python "
        "Software Foundation": _licence_of("typing-extensions"),
    }
    with ZipFile(wheel) as archive:
        for name in archive.namelist():
            if ".dist-info/licenses/" in name and not name.endswith("/"):
                texts[f"{wheel.name}: {name}"] = archive.read(name).decode("utf-8")
    for package in bundled:
        title = f"editor.js: {package.removeprefix('node_modules/')}"
        texts[title] = (ROOT / package / "LICENSE").read_text("utf-8")
    texts["book.zip: nbtext"] = (ROOT / "LICENSE").read_text("utf-8")
    rule = "=" * 80
    return "\n".join(f"{rule}\n{of}\n{rule}\n\n{text}" for of, text in texts.items())


def _licence_of(package: str) -> str:
    [licence] = [file for file in files(package) or [] if file.name == "LICENSE"]
    return licence.read_text("utf-8")


if __name__ == "__main__":
    fetch()
