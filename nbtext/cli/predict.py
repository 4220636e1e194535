"""`nbtext predict`: a label and a probability for each text."""

import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from nbtext.classifier import TextClassifier
from nbtext.classifier.model import Answers
from nbtext.cli.jobs import label_file
from nbtext.cli.streams import show, tell
from nbtext.corpus.files import File, decoding, lines
from nbtext.corpus.names import Choice
from nbtext.corpus.sheet import Sheet
from nbtext.jobs.deciding import Rule
from nbtext.support.errors import InputError
from nbtext.support.inputs import LONGEST_TEXT
from nbtext.support.progress import progress
from nbtext.support.terminal import printable, printable_json
from nbtext.support.wording import say


def predict(
    model: Path,
    texts: list[str],
    file: Path | None,
    output: str | None,
    text: Choice,
    share: list[tuple[str, float]],
    flag: list[tuple[str, float]],
    explain: bool,
    json: bool,
    **reading: Any,
) -> None:
    if texts and file:
        raise InputError("give texts or --file, not both.")
    if not file and (text, output, reading["sheet"]) != (None, None, None):
        raise InputError("--text, --sheet and -o need --file. Texts need no flag.")
    if output and (explain or json):
        raise InputError(
            "-o takes no --explain or --json: it gives reasons, and writes .jsonl."
        )
    if flag and explain:
        raise InputError("--explain shows the likeliest class, so it takes no --flag.")
    decide: dict[str, Any] = {"shares": dict(share), "flag": dict(flag)}
    if file and output is not None:
        return show(label_file(model, file, output, text=text, **decide, **reading))

    if len(texts) == 1 and os.path.isfile(texts[0]):
        tell(say("classifying a file's name. Did you mean --file?"))
    classifier = TextClassifier.load(model)
    rule = Rule(classifier.classes_, **decide)
    source: Iterable[str] = texts or _stdin(reading["encoding"], reading["errors"])
    if file:
        sheet = Sheet(File(file, **reading), {"text": text}, classifier.text_column_)
        source = (cell for _, cell, _ in sheet)
    if not sys.stdout.isatty():  # on a terminal, the answers show the progress
        source = progress(say("classifying"), source)
    # Someone may be waiting for an answer before they send the next line.
    singly = explain or not (texts or file or _stdin_is_a_file())
    groups = ([item] for item in source) if singly else [source]

    total = count = 0
    for batch in chain.from_iterable(
        classifier.answers(group, shares=rule.shares) for group in groups
    ):
        show(*_lines(rule, batch, explain, json))
        total, count = total + len(batch.known), count + np.sum(batch.known == 0)
    if file:
        sheet.notes.warn()
    if count and not (explain or json):
        tell(
            say(
                "no evidence in {count:,} of {total:,} texts: their labels come from "
                "the class shares alone.",
                count=count,
                total=total,
            )
        )


def _lines(rule: Rule, batch: Answers, explain: bool, json: bool) -> Iterator[str]:
    """To be explained, a text must be alone in its batch."""
    P = np.exp(batch.log_p)
    for i, best in enumerate(rule.decide(P)):
        text, label, p = batch.readings[i].text, rule.classes[best], float(P[i, best])
        if json:
            known = bool(batch.known[i])
            record = {"text": text, "label": label, "probability": p, "evidence": known}
            if not known:
                note = say("No evidence: the label comes from the class shares alone.")
                record["note"] = note
            if explain:
                why = vars(batch.explanation())
                record |= {key: why[key] for key in ("runner_up", "prior", "pushes")}
            yield printable_json(record)
        elif explain:
            yield f"{printable(text)}\n{batch.explanation()}\n"
        else:
            yield f"{printable(str(label))}\t{p:.3f}"


def _stdin_is_a_file() -> bool:
    with suppress(OSError):  # a stand-in may have no descriptor
        return sys.stdin is not None and os.path.isfile(sys.stdin.fileno())
    return False


def _stdin(encoding: str, errors: str) -> Iterator[str]:
    if sys.stdin is None:
        raise InputError("standard input is closed: give texts, or --file.")
    with decoding(say("standard input"), encoding):
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding=encoding, errors=errors, newline=None)
        for line in lines(sys.stdin, say("standard input"), LONGEST_TEXT):
            yield line.rstrip("\n")
