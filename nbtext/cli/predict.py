"""`nbtext predict`: a label and a probability for each text."""

import io
import os
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from nbtext.classifier import TextClassifier
from nbtext.classifier.model import Answers
from nbtext.cli.jobs import label_file
from nbtext.cli.streams import show
from nbtext.corpus.files import File, decoding, lines
from nbtext.corpus.names import Choice
from nbtext.corpus.sheet import Sheet
from nbtext.jobs.deciding import Rule
from nbtext.support.inputs import LONGEST_TEXT
from nbtext.support.progress import progress
from nbtext.support.terminal import printable, printable_json
from nbtext.support.wording import say


def run(
    model: Path,
    texts: list[str],
    file: Path | None,
    output: str | None,
    text: Choice,
    share: list[tuple[str, float]],
    flag: list[tuple[str, float]],
    explain: bool,
    as_json: bool,
    **reading: Any,
) -> None:
    for is_wrong, problem in [
        (texts and file, say("give texts or --file, not both.")),
        (
            text is not None and not file,
            say("--text names a column of --file. Texts need no option."),
        ),
        (reading["sheet"] and not file, say("--sheet names a sheet of --file.")),
        (
            output is not None and not file,
            say("-o writes a copy of --file, so give that too."),
        ),
        (
            output and (explain or as_json),
            say(
                "-o takes no --explain or --json: it gives reasons, and writes .jsonl "
                "too."
            ),
        ),
        (
            flag and explain,
            say("--explain shows the likeliest class, so it takes no --flag."),
        ),
    ]:
        if is_wrong:
            raise ValueError(problem)
    if file and output is not None:
        decide: dict[str, Any] = {"shares": dict(share), "flag": dict(flag)}
        return show(label_file(model, file, output, text=text, **decide, **reading))

    if len(texts) == 1 and os.path.isfile(texts[0]):
        warnings.warn(
            say("classifying a file's name. Did you mean --file?"), stacklevel=1
        )
    classifier = TextClassifier.load(model)
    rule = Rule(classifier.classes_, dict(share), dict(flag))
    if file:
        sheet = Sheet(File(file, **reading), {"text": text}, classifier.text_column_)
    source = (
        _column(sheet)
        if file
        else texts or _stdin(reading["encoding"], reading["errors"])
    )
    # On a terminal, the answers themselves show the progress.
    for item in source if sys.stdout.isatty() else progress(say("classifying"), source):
        [answers] = classifier.answers([item], shares=rule.shares)
        show(_answer(rule, answers, explain, as_json))


def _answer(rule: Rule, answers: Answers, explain: bool, as_json: bool) -> str:
    text, evidence = answers.readings[0].text, bool(answers.known[0])
    if explain and not as_json:
        return f"{printable(text)}\n{answers.explanation()}\n"
    P = np.exp(answers.log_p)
    [best] = rule.decide(P)
    label, probability = rule.classes[best], float(P[0, best])
    if not as_json:
        return f"{printable(str(label))}\t{probability:.3f}"
    record = {
        "text": text,
        "label": label,
        "probability": probability,
        "evidence": evidence,
    }
    if not evidence:
        record["note"] = say(
            "No evidence: the label comes from the class shares alone."
        )
    if explain:
        why = answers.explanation()
        record |= {"runner_up": why.runner_up, "prior": why.prior, "pushes": why.pushes}
    return printable_json(record)


def _column(sheet: Sheet) -> Iterator[str]:
    yield from (cell for _, cell, _ in sheet)
    sheet.notes.warn()


def _stdin(encoding: str, errors: str) -> Iterator[str]:
    if sys.stdin is None:
        raise ValueError(say("standard input is closed: give texts, or --file."))
    with decoding(say("standard input"), encoding):
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding=encoding, errors=errors, newline=None)
        for line in lines(sys.stdin, say("standard input"), LONGEST_TEXT):
            yield line.rstrip("\n")
