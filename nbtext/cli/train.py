"""`nbtext train`: learn from labelled texts, and save a model."""

from pathlib import Path
from typing import Any

from nbtext.cli.jobs import train_file
from nbtext.cli.streams import show
from nbtext.corpus.reading import read_words


def run(corpus: list[Path], output: str, **options: Any) -> None:
    for name in ("stop_words", "user_words"):
        options[name] = options[name] and read_words(options[name])
    show(train_file(corpus, output, **options))
