"""Build both editions of the book into _build/html, with warnings as errors."""

import shutil
import subprocess
import sys
from pathlib import Path

BUILD = Path("_build")


def jupyter_book(*arguments: str | Path) -> None:
    program = Path(sys.executable).with_name("jupyter-book")
    command = [program, "build", *arguments, "-W", "-n", "--keep-going", "-q"]
    run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode:
        sys.exit(run.stdout + run.stderr)


if __name__ == "__main__":
    shutil.rmtree(BUILD, ignore_errors=True)
    print("Running the notebooks and building the pages. This takes a few minutes.")
    jupyter_book(".")
    print("Open _build/html/index.html in a browser.")
