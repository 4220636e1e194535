"""A sheet goes in, and comes back labelled."""

from collections import Counter
from collections.abc import Iterator
from itertools import tee
from typing import Any

from nbtext.classifier import TextClassifier
from nbtext.corpus.added import ANSWERS
from nbtext.corpus.files import File
from nbtext.corpus.sheet import Entry, Sheet
from nbtext.corpus.writing import write_table
from nbtext.corpus.writing.cells import Renewal
from nbtext.jobs import files
from nbtext.jobs.deciding import Numbers, Rule
from nbtext.jobs.reports import Report, saved, tally
from nbtext.support.progress import progress
from nbtext.support.wording import say

_MOST_CLASS_COLUMNS = 20


def label_file(
    model: TextClassifier | files.Name,
    path: files.Name,
    output: files.Name,
    *,
    text: str | int | None = None,
    shares: Numbers = None,
    flag: Numbers = None,
    **reading: Any,
) -> Report:
    """Copy a sheet to `output`, adding `predicted`, `probability` and `because`.

    `model` is a classifier or its file. `output` ends in .xlsx, .csv, .tsv or
    .jsonl. From .xlsx to .xlsx, or .xlsm to .xlsm, the whole workbook is kept.
    Every row stays in place, and one with no text or no evidence gets no
    class. With 20 classes or fewer, each one's probability has a column too. Such
    columns from an earlier run are renewed in place.

    `shares` is as for `predict_proba`. With `flag={"abuse": 0.9}`, the answer is
    "abuse" when, and only when, its probability is 0.9 or more.

    The report's figures include the columns' `names`, and the first ten rows, `head`.
    """
    source = files.as_path(path)
    target, model = files.table_target(output, source), files.as_model(model)
    rule = Rule(model.classes_, shares, flag)
    sheet = Sheet(File(source, **reading), {"text": text}, model.text_column_)
    shown = rule.classes if len(rule.classes) <= _MOST_CLASS_COLUMNS else []
    added = [*ANSWERS, *(f"P({label})" for label in shown)]
    renewal = Renewal(sheet, added)
    labelled: Counter[Any] = Counter()
    unlabelled: Counter[str] = Counter()
    head: list[list[Any]] = []

    def rows() -> Iterator[tuple[Entry, list[Any]]]:
        entries, ahead = tee(progress(say("labelling"), sheet.entries()))
        batches = model.answers((entry.text for entry in ahead), shares=rule.shares)
        answers = (
            row for batch in batches for row in rule.cells(batch, sheet.hides_text)
        )
        for (cells, p), entry in zip(answers, entries, strict=True):
            if sheet.is_subheader(entry):
                cells = [None] * len(added)
            elif p is None:
                unlabelled["no evidence" if entry.text.strip() else "no text"] += 1
                cells += [None] * len(shown)
            else:
                labelled[cells[0]] += 1
                cells += p[: len(shown)]
            if len(head) < 10 and not sheet.is_hidden(entry):
                renewed, rest = renewal.applied(entry, cells)
                head.append(sheet.visible(renewed.values) + rest)
            yield entry, cells

    write_table(target, sheet, added, rows())
    sheet.notes.warn()

    lines = [
        say(
            "Labelled {count:,} of {total:,} rows: {classes}.",
            count=labelled.total(),
            total=labelled.total() + unlabelled.total(),
            classes=tally(labelled) or say("none"),
        )
    ]
    if unlabelled:
        worded = {"no text": say("no text"), "no evidence": say("no evidence")}
        reasons = tally(Counter({worded[why]: n for why, n in unlabelled.items()}))
        lines.append(say("Left without a class: {reasons}.", reasons=reasons))
    figures = {
        "labelled": dict(labelled),
        "unlabelled": dict(unlabelled),
        "names": sheet.visible(sheet.names) + renewal.new,
        "head": head,
    }
    return Report([*lines, saved(target)], figures)
