"""`nbtext predict`: a label and a probability for each text."""

import io
import os
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path

from nbtext._plumbing.inputs import LONGEST_TEXT
from nbtext._plumbing.progress import progress
from nbtext.classifier import TextClassifier
from nbtext.cli.streams import show
from nbtext.corpus.files import File, decoding, lines
from nbtext.corpus.names import Choice
from nbtext.corpus.sheet import Sheet
from nbtext.notebook.terminal import printable, printable_json


def run(
    model: Path,
    texts: list[str],
    file: Path | None,
    text: Choice,
    encoding: str,
    explain: bool,
    as_json: bool,
) -> None:
    if texts and file:
        raise ValueError("give texts or --file, not both.")
    if text is not None and not file:
        raise ValueError("--text names a column of --file. Texts need no option.")
    if len(texts) == 1 and os.path.isfile(texts[0]):
        warnings.warn("classifying a file's name. Did you mean --file?", stacklevel=1)
    classifier = TextClassifier.load(model)
    source = _column(file, text, encoding) if file else texts or _stdin(encoding)
    # On a terminal, the answers themselves show the progress.
    for item in source if sys.stdout.isatty() else progress("classifying", source):
        show(_answer(classifier, item, explain, as_json))


def _answer(model: TextClassifier, text: str, explain: bool, as_json: bool) -> str:
    if explain and not as_json:
        return f"{printable(text)}\n{model.explain(text)}\n"
    probabilities = model.predict_proba([text])[0]
    best = probabilities.argmax()
    label, probability = model.classes_.item(best), float(probabilities[best])
    if not as_json:
        return f"{printable(str(label))}\t{probability:.3f}"
    record = {"text": text, "label": label, "probability": probability}
    why = model.explain(text)
    record["evidence"] = why.known > 0
    if not why.known:
        record["note"] = "No evidence: this is only the commonest class in training."
    if explain:
        record |= {"runner_up": why.runner_up, "prior": why.prior, "pushes": why.pushes}
    return printable_json(record)


def _column(path: Path, text: Choice, encoding: str) -> Iterator[str]:
    sheet = Sheet(File(path, encoding, "strict"), {"text": text})
    yield from (cell for _, cell, _ in sheet)
    sheet.notes.warn()


def _stdin(encoding: str) -> Iterator[str]:
    if sys.stdin is None:
        raise ValueError("standard input is closed: give texts, or --file.")
    with decoding("standard input", encoding):
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding=encoding, errors="strict", newline=None)
        for line in lines(sys.stdin, "standard input", LONGEST_TEXT):
            yield line.rstrip("\n")
