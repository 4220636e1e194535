"""`nbtext evaluate`: measure a model on labelled texts."""

from pathlib import Path
from typing import Any

from nbtext.cli.jobs import evaluate_file
from nbtext.cli.streams import show
from nbtext.support.terminal import printable_json


def run(
    model: Path,
    corpus: Path,
    share: list[tuple[str, float]],
    as_json: bool,
    **options: Any,
) -> None:
    report = evaluate_file(model, corpus, shares=dict(share), **options)
    show(printable_json(report.figures) if as_json else report)
