"""From files of labelled texts to a saved model, with an honest account of it."""

import warnings
from collections.abc import Iterable
from math import inf
from os import PathLike
from pathlib import Path
from typing import Any

from nbtext.classifier import TextClassifier, fitting, folds, storage
from nbtext.corpus import Corpus, read_corpus
from nbtext.corpus.files import File
from nbtext.corpus.reading import usual_spellings
from nbtext.corpus.sheet import Sheet
from nbtext.jobs import files, reports
from nbtext.jobs.measuring import Sample, accuracy_line
from nbtext.support.tables import Table
from nbtext.support.wording import say, shorten

_FEWEST_TO_JUDGE = 10  # held-out texts of a class


def train_file(
    paths: files.Name | Iterable[files.Name],
    output: files.Name,
    *,
    stop_words: Iterable[str] | None = None,
    user_words: Iterable[str] | None = None,
    **reading: Any,
) -> reports.Report:
    """Train the default classifier on one corpus or several, and save it.

    `output` may be new, empty or an older model. A warning names any class that
    the model mostly misses.
    """
    names = [paths] if isinstance(paths, str | PathLike) else paths
    sources = [files.as_path(name) for name in names]
    target = files.model_target(output, sources)
    parts = [read_corpus(source, **reading) for source in sources]
    for source, part in zip(sources, parts, strict=True):
        reports.refuse_ids(source, part.labels)
    data = _joined(parts)

    chosen = TextClassifier(stop_words=stop_words, user_words=user_words).get_params()
    sample = _sample(sources, data, reading)
    enough = inf if sample else fitting.ENOUGH
    model, held_out = fitting.fit(data.texts, data.labels, chosen, enough=enough)
    text_column = next(filter(None, (p.text_column for p in parts)), None)
    storage.write(target, model, text_column, storage.is_model)

    counts = sample.counts(model, held_out) if sample else model.held_out_counts
    if counts is None:
        advice = say(
            "No accuracy: review chose these labels, and its random sample is too "
            "small or its unlabelled rows are gone. Review the whole sheet to get one."
        )
        lines = [reports.summary(data), advice, reports.saved(target)]
        return reports.Report(lines, {"accuracy": None, "texts": 0, "classes": {}})
    accuracy, size = folds.accuracy_and_size(counts)
    classes = {
        name: {"precision": hits / (said or 1), "recall": hits / (n or 1), "texts": n}
        for name, (hits, said, n) in zip(model.classes, counts.tolist(), strict=True)
    }
    sizes = {name: c["texts"] for name, c in classes.items()}
    rows = (
        [shorten(name), c["precision"], c["recall"], round(c["texts"])]
        for name, c in classes.items()
    )
    header = [say("class"), say("precision"), say("recall"), say("texts held out")]
    estimate = reports.accuracy(accuracy, size)
    estimate = say("Estimated accuracy on unseen text: {accuracy}", accuracy=estimate)
    if sample and not sample.labelled.all():
        estimate = accuracy_line(sample.accuracy(counts))
    lines = [
        reports.summary(data),
        say("Tested by training again in folds, with near copies counted once."),
        estimate,
        reports.baseline(sizes),
        "",
        repr(Table(header, rows)),
    ]
    if few := reports.some(shorten(c) for c in sizes if sizes[c] < _FEWEST_TO_JUDGE):
        lines.append(say("Too few texts to judge: {names}.", names=few))
    if size >= 2 * _FEWEST_TO_JUDGE:
        _warn_of_missed(classes)
    figures = {"accuracy": accuracy, "texts": size, "classes": classes}
    return reports.Report([*lines, "", reports.saved(target)], figures)


def _sample(
    sources: list[Path], data: Corpus, reading: dict[str, Any]
) -> Sample | None:
    """The random sample, if the one source is a sheet that `review` wrote.

    Its other labels are on the hardest rows, and would make the model look worse.
    """
    if sources[1:] or sources[0].is_dir():
        return None
    options = dict(reading)
    choices = {role: options.pop(role, None) for role in ("text", "label")}
    sheet = Sheet(File(sources[0], **options), choices)
    if "task" not in sheet.renewable:
        return None
    entries = [entry for entry in sheet.entries() if entry.text.strip()]
    if sum(bool(entry.label.strip()) for entry in entries) != len(data):
        return None  # several annotators' rows were merged
    sample = Sample(entries, data.labels)
    last = max(sheet.added_number(entry, "review") or 0 for entry in entries)
    if sample.labelled.all() and last > 2 * len(entries):  # the others were deleted
        sample.rows = sample.rows[:0]
    return sample


def _joined(parts: list[Corpus]) -> Corpus:
    """One corpus, in which "Spam" in one file and "spam" in another are one class."""
    labels = [label for part in parts for label in part.labels]
    usual = usual_spellings(labels)
    if changes := reports.some(
        say("{old!r} as {new!r}", old=shorten(old), new=shorten(new))
        for old, new in usual.items()
        if old != new
    ):
        warnings.warn(say("read the label {changes}.", changes=changes), stacklevel=3)
    texts = [text for part in parts for text in part.texts]
    return Corpus(texts, [usual[label] for label in labels])


def _warn_of_missed(classes: dict[str, dict[str, float]]) -> None:
    if missed := [
        say("{name!r} (it finds {recall:.0%})", name=shorten(name), recall=c["recall"])
        for name, c in sorted(classes.items(), key=lambda item: item[1]["recall"])
        if c["recall"] < 0.5 and c["texts"]
    ]:
        message = say(
            "the model mostly misses {names}. Label more texts of that kind, or flag "
            "it at a lower threshold.",
            names=reports.some(missed),
        )
        warnings.warn(message, stacklevel=3)
