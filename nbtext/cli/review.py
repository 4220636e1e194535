"""`nbtext review`: rank the labels to check, and the rows to label next."""

from pathlib import Path
from typing import Any

from nbtext.cli.jobs import review_file
from nbtext.cli.streams import show


def run(corpus: Path, output: str, **options: Any) -> None:
    show(review_file(corpus, output, **options))
