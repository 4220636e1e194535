"""One round of labelling: what is known so far, and which rows to look at next."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from nbtext.classifier import TextClassifier, fitting
from nbtext.corpus import Corpus
from nbtext.corpus.added import ANSWERS, REVIEW
from nbtext.corpus.files import File
from nbtext.corpus.names import Choice, as_name, rank
from nbtext.corpus.reading import usual_spellings
from nbtext.corpus.sheet import Entry, Sheet
from nbtext.corpus.writing import write_table
from nbtext.jobs import files, measuring, reports, tasks
from nbtext.jobs.deciding import Rule
from nbtext.support.errors import InputError, Option
from nbtext.support.progress import progress
from nbtext.support.tables import Table
from nbtext.support.wording import say, shorten

_LEARNING = 0.3  # the error falls about as the number of labels to this power


def review_file(
    path: files.Name,
    output: files.Name,
    *,
    text: str | int | None = None,
    label: str | int | None = None,
    **reading: Any,
) -> reports.Report:
    """Copy a sheet to `output`, sorted by which rows to look at first.

    Label the top fifty or so, and review `output` in its turn. The sheet may start
    with no labels, or no column for them. After `label_file`'s three columns,
    `review` is the rank, `task` says what to do, `line` is where the row first stood,
    and `final` is your label or else the model's.

    The report's figures count the rows to `check` and to `label`. `accuracy` and each
    class's `shares` come from a random sample, each with a `value` and an `interval`.
    They are None until the sample has the `needed` further labels.
    """
    source = files.as_path(path)
    target = files.table_target(output, source)
    sheet, new_column = _sheet(source, text, label, reading)
    everything = list(sheet.entries())
    entries = [entry for entry in everything if entry.text.strip()]
    sheet.notes.warn()
    if not entries:
        raise InputError("{path} is empty.", path=source)
    given = [entry for entry in entries if entry.label.strip()]
    spelling = usual_spellings(entry.label for entry in given)
    corpus = Corpus([e.text for e in given], [spelling[e.label.strip()] for e in given])
    reports.refuse_ids(source, corpus.labels)
    sample = measuring.Sample(entries, corpus.labels)

    cells, P, figures = _learn(sheet, entries, corpus, sample)
    done = tasks.settled(sheet, entries, sample)
    barred = {*done, *(i for i, entry in enumerate(entries) if sheet.is_hidden(entry))}
    new, needed = tasks.to_label(sample, P, barred)
    doubtful = tasks.to_check(sample, P, barred, busy=bool(new))
    todo = dict.fromkeys(doubtful, "check") | dict.fromkeys(new, "label") | done
    figures |= {"check": len(doubtful), "label": len(new), "needed": needed}

    # A row that was added since the first round gets a line after all the others.
    lines = {e.line: sheet.added_number(e, "line") for e in everything}
    last = max(filter(None, lines.values()), default=0)
    later, words = count(last + 1), tasks.wording()
    lines = {now: old or (next(later) if last else now) for now, old in lines.items()}
    finals = sample.finals([predicted for predicted, *_ in cells])
    ranked = [
        (entries[i], cells[i], words.get(todo.get(i, "")), finals[i])
        for i in dict.fromkeys([*todo, *range(len(entries))])
    ]
    textless = [e for e in everything if not (e.text.strip() or sheet.is_subheader(e))]
    ranked += [
        (entry, [None, None, say("(no text)")], None, None) for entry in textless
    ]
    added = [*new_column, *ANSWERS, *REVIEW]
    rows: list[tuple[Entry, list[Any]]]
    rows = [(e, [None] * len(added)) for e in everything if sheet.is_subheader(e)]
    for place, (entry, answer, task, final) in enumerate(ranked, 1):
        ours = [*answer, place, task, lines[entry.line], final]
        rows.append((entry, [*[None] * len(new_column), *ours]))
    write_table(target, sheet, added, rows, reordered=True)

    start = reports.summary(corpus) if given else say("No row has a label yet.")
    if new_column:
        start = say(
            "No column of labels was found, so one called label was added. If yours "
            "has another name, give {option}.",
            option=Option("label"),
        )
    return reports.Report(
        [start, *_account(figures, sample), reports.saved(target)], figures
    )


def _sheet(
    path: Path, text: Choice, label: Choice, reading: dict[str, Any]
) -> tuple[Sheet, list[str]]:
    """The sheet, and the name of a column for its labels if it has none."""
    unlabelled = None
    if label is None:
        with suppress(InputError):
            unlabelled = Sheet(File(path, **reading), {"text": text})
    if unlabelled and len(unlabelled.names) == 1:  # any commas are the texts' own
        return unlabelled, ["label"]
    try:
        sheet = Sheet(File(path, **reading), {"text": text, "label": label})
    except InputError:
        if not unlabelled or _names_a_label(unlabelled):
            raise
        return unlabelled, ["label"]
    if label is None and not _names_a_label(sheet):
        sheet.notes.remark(
            say(
                "the column {name!r} was taken for the labels. If it is something "
                "else, add an empty column called label",
                name=shorten(sheet.names[sheet.label_column or 0]),
            )
        )
    return sheet, []


def _names_a_label(sheet: Sheet) -> bool:
    return any(rank("label", as_name(name)) for name in sheet.names)


def _learn(
    sheet: Sheet, entries: list[Entry], corpus: Corpus, sample: measuring.Sample
) -> tuple[list[list[Any]], np.ndarray, dict[str, Any]]:
    """Each row's answer and probabilities, held out if it is labelled; and figures."""
    if len(sample.classes) < 2:
        P = np.ones((len(entries), len(sample.classes)))
        return [[None] * 3] * len(P), P, {"accuracy": None, "shares": sample.shares(P)}
    defaults = TextClassifier().get_params()
    model, held_out = fitting.fit(corpus.texts, corpus.labels, defaults, enough=np.inf)
    rule, P = Rule(model.classes), sample.by_row(held_out)
    cells: list[list[Any]] = []
    texts = progress(say("reviewing"), [entry.text for entry in entries])
    for batch in model.answers(texts, None):
        rows = slice(len(cells), len(cells) + len(batch.known))
        own = np.where(batch.known[:, None] > 0, np.exp(batch.log_p), np.nan)
        P[rows] = np.where(sample.labelled[rows, None], P[rows], own)
        cells += [answer for answer, _ in rule.cells(batch, sheet.hides_text, P[rows])]
    counts = sample.counts(model, held_out)
    accuracy = None if counts is None else sample.accuracy(counts)
    shares = sample.shares(measuring.guessed(P, model))
    return cells, P, {"accuracy": accuracy, "shares": shares}


def _account(figures: dict[str, Any], sample: measuring.Sample) -> Iterator[str]:
    """What is now known, what another round would buy, and what there is to do."""
    accuracy, shares = figures["accuracy"], figures["shares"]
    if accuracy:
        yield measuring.accuracy_line(accuracy)
    if shares:
        header = [say("class"), say("share of the sheet (95% interval)")]
        rows = ([shorten(name), reports.span(**s)] for name, s in shares.items())
        yield repr(Table(header, rows))
    else:
        yield say(
            "The random sample is too small for figures. Label at least {count:,} more "
            "rows, from the top.",
            count=figures["needed"],
        )
    if sample.holes:
        yield say(
            "Rows in the sample with no label, which widen the intervals: {count:,}.",
            count=sample.holes,
        )
    if accuracy and figures["label"] > tasks.ROUND:
        labels, size = len(sample.own), len(sample.rows)
        kept = (labels / (labels + tasks.ROUND)) ** _LEARNING
        margin = max(np.ptp(share["interval"]) for share in shares.values()) / 2
        yield say(
            "Another {count} labels might raise the accuracy by about {gain:.1f} "
            "points, and narrow the widest share from ± {now:.1f} to ± {then:.1f}. If "
            "you need neither, stop: the column final has the answers.",
            count=tasks.ROUND,
            gain=100 * (1 - accuracy["value"]) * (1 - kept),
            now=100 * margin,
            then=100 * margin * np.sqrt(size / (size + tasks.RANDOM)),
        )
    yield say(
        "Labels to check, the most doubtful first: {count:,}.", count=figures["check"]
    )
    yield say("Rows to label, in the order given: {count:,}.", count=figures["label"])
