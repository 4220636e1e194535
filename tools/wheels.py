"""Check that the lock installs without a compiler wherever book/install.md says so."""

import subprocess
import sys
from itertools import product
from tempfile import TemporaryDirectory

PYTHONS = ["3.11", "3.12", "3.13", "3.14"]
SYSTEMS = [
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "aarch64-manylinux_2_28",
    "x86_64-manylinux_2_28",
]
# These two come as source, but are pure Python.
INSTALL = """uv pip install -q --dry-run --no-deps -r requirements.lock
    --only-binary :all: --no-binary jieba --no-binary snownlp""".split()

if __name__ == "__main__":
    with TemporaryDirectory() as empty:
        for python, system in product(PYTHONS, SYSTEMS):
            where = ["--python-version", python, "--python-platform", system]
            command = [sys.executable, "-m", *INSTALL, *where, "--target", empty]
            if subprocess.run(command).returncode:
                sys.exit(f"The lock does not install for Python {python} on {system}.")
