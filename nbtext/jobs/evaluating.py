"""A model measured on labelled texts that it has not seen."""

import warnings
from collections import Counter, defaultdict
from dataclasses import asdict
from statistics import multimode
from typing import Any

import numpy as np

from nbtext import decisions, metrics
from nbtext.classifier import TextClassifier
from nbtext.corpus.names import fold
from nbtext.corpus.reading import read_labelled
from nbtext.jobs import files, reports
from nbtext.jobs.deciding import Numbers, Rule, class_number
from nbtext.jobs.reports import Report, span
from nbtext.support.errors import InputError, Option
from nbtext.support.progress import progress
from nbtext.support.tables import Table
from nbtext.support.wording import say, shorten


def evaluate_file(
    model: TextClassifier | files.Name,
    path: files.Name,
    *,
    shares: Numbers = None,
    thresholds: Any = None,
    **reading: Any,
) -> Report:
    """Accuracy, each class's precision and recall, and the commonest confusions.

    Copies of a text count once, and the model's own training texts are left out.
    If there are no others it measures those, with no interval and no thresholds.

    `shares` is as for `predict_proba`. `thresholds` names a class, and adds the
    table of `decisions.thresholds` for it, at its share in `shares` if that is given.
    """
    model = files.as_model(model)
    shares, classes = Rule(model.classes_, shares).shares, [*map(str, model.classes_)]
    column = 0 if thresholds is None else class_number(classes, thresholds)
    data = read_labelled(path, remembered=model.text_column_, **reading)
    labels = _as_the_model_spells(path, data.labels, classes)

    batches = []
    for batch in model.answers(progress(say("classifying"), data.texts), shares=shares):
        best, p = batch.log_p.argmax(axis=1), np.exp(batch.log_p[:, column])
        batches.append((batch.fingerprints(), best, p))
    keys, best, p = map(np.concatenate, zip(*batches, strict=True))
    rows = _one_copy_of_each(keys.tolist(), labels)
    trained = np.isin(keys[rows], batch.model.fingerprints)
    held_out, copies = not trained.all(), len(data) - len(rows)
    rows = rows[~trained] if held_out else rows

    lines = [reports.summary(data)]
    if copies:
        lines += [say("Copies of another text, left out: {count:,}.", count=copies)]
    if not len(batch.model.fingerprints):
        lines += [say("This older model cannot tell if it was trained on these texts.")]
    elif not held_out:
        lines += [say("The model was trained on all of these, so nothing is promised.")]
    elif count := trained.sum():
        lines += [say("The model's training texts, left out: {count:,}.", count=count)]
    labels, predicted = [labels[i] for i in rows], [classes[c] for c in best[rows]]
    report = _measure(labels, predicted, held_out)
    figures = report.figures | {
        "held_out": held_out if len(batch.model.fingerprints) else None,
        "copies": copies,
        "training_texts": int(trained.sum()),
    }
    lines += report.lines
    if thresholds is None:
        return Report(lines, figures)
    if not held_out:
        lines += ["", say("Thresholds need texts that the model was not trained on.")]
        return Report(lines, figures | {"thresholds": []})
    # A text with nothing in it gets exactly the shares.
    share = model.predict_proba([""], shares=shares)[0, column] if shares else None
    table = _thresholds(classes[column], p[rows], labels, share)
    return Report(lines + table.lines, figures | table.figures)


def _one_copy_of_each(keys: list[int], labels: list[str]) -> np.ndarray:
    """For each fingerprint, a row that has its commonest label."""
    copies = defaultdict(list)
    for row, key in enumerate(keys):
        copies[key].append(row)
    chosen = []
    for key, rows in copies.items():
        usual = sorted(multimode(labels[row] for row in rows))
        label = usual[key % len(usual)]  # a tie favours no class, and no order of rows
        chosen.append(next(row for row in rows if labels[row] == label))
    return np.array(chosen)


def _measure(labels: list[str], predicted: list[str], held_out: bool) -> Report:
    names, matrix = metrics.confusion_matrix(labels, predicted)
    accuracy, size = metrics.accuracy(labels, predicted), len(labels)
    scores, sizes = metrics.precision_recall_f1(matrix).tolist(), Counter(labels)
    rows = {n: [*s, sizes[n]] for n, s in zip(names, scores, strict=True)}
    wrong = Counter(x for x in zip(labels, predicted, strict=True) if x[0] != x[1])
    header = [say("class"), say("precision"), say("recall"), say("F1"), say("texts")]
    lines = [
        say("Accuracy: {accuracy}", accuracy=reports.accuracy(accuracy, size))
        if held_out
        else say("Accuracy on its training texts: {share:.1%}.", share=accuracy),
        reports.baseline(sizes),
        "",
        repr(Table(header, ([shorten(n), *r] for n, r in rows.items()))),
    ]
    if wrong:
        worst = [[*map(shorten, pair), count] for pair, count in wrong.most_common(5)]
        table = Table([say("label"), say("predicted"), say("texts")], worst)
        lines += ["", say("Commonest confusions:"), repr(table)]
    measures = ["precision", "recall", "F1", "texts"]
    figures = {
        "texts": size,
        "accuracy": accuracy,
        "interval": metrics.wilson_interval(accuracy, size) if held_out else None,
        "baseline": max(sizes.values()) / size,
        "classes": {n: dict(zip(measures, r, strict=True)) for n, r in rows.items()},
        "confusions": [
            {"label": a, "predicted": b, "texts": n}
            for (a, b), n in wrong.most_common()
        ],
    }
    return Report(lines, figures)


def _thresholds(
    name: str, p: np.ndarray, labels: list[str], share: float | None
) -> Report:
    truth, name = [label == name for label in labels], shorten(name)
    if all(truth) or not any(truth):
        raise InputError(
            "thresholds need unseen texts of {name!r}, and of others.", name=name
        )

    results = decisions.thresholds(p, truth, share)
    rows = [
        [
            f"{t.threshold:g}",
            span(t.precision, t.precision_interval) if t.flagged else say("no flags"),
            span(t.recall, t.recall_interval),
            span(t.per_thousand, t.per_thousand_interval, ".1f"),
        ]
        for t in results
    ]
    header = [say("threshold"), say("precision"), say("recall"), say("flags per 1,000")]
    lines = [
        "",
        say("Flagging {name!r}, at a share of {share:.2%}:", name=name, share=share)
        if share
        else say("Flagging {name!r}, in this file:", name=name),
        repr(Table(header, rows)),
        say("The 95% intervals cover this sample's luck, and no change in the texts."),
    ]
    plain = [asdict(t) | ({} if t.flagged else {"precision": None}) for t in results]
    return Report(lines, {"thresholds": plain})


def _as_the_model_spells(
    path: files.Name, labels: list[str], classes: list[str]
) -> list[str]:
    """The labels, with a warning if the model lacks some, or an error if all."""
    spelling = {fold(label): label for label in classes}
    changes = {x: spelling.get(fold(x), x) for x in set(labels) - set(classes)}
    labels = [changes.get(label, label) for label in labels]
    reports.refuse_ids(path, labels, known=classes)
    unknown = reports.quoted(sorted(set(labels) - set(classes)))
    if set(labels).isdisjoint(classes):
        raise InputError(
            "the model has no class {unknown}. It knows {known}: check {option}.",
            unknown=unknown,
            known=reports.quoted(classes),
            option=Option("label"),
        )
    if unknown:
        warning = say(
            "the model has no class {unknown}, so those texts count as wrong.",
            unknown=unknown,
        )
        warnings.warn(warning, stacklevel=3)
    return labels
