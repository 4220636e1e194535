"""A model measured on labelled texts that it has not seen."""

import warnings
from collections import Counter
from dataclasses import asdict
from typing import Any

import numpy as np

from nbtext import decisions, metrics
from nbtext.classifier import TextClassifier
from nbtext.corpus.names import fold
from nbtext.corpus.reading import read_labelled
from nbtext.jobs import files, reports
from nbtext.jobs.deciding import Numbers, Rule, class_number
from nbtext.support.errors import InputError, Option
from nbtext.support.progress import progress
from nbtext.support.tables import Table
from nbtext.support.terminal import printable
from nbtext.support.wording import say, shorten


def evaluate_file(
    model: TextClassifier | files.Name,
    path: files.Name,
    *,
    shares: Numbers = None,
    thresholds: Any = None,
    **reading: Any,
) -> reports.Report:
    """Accuracy, each class's precision and recall, and the commonest confusions.

    `shares` is as for `predict_proba`. `thresholds` names a class, and adds the
    table of `decisions.thresholds` for it, at its share in `shares` if that is given.
    """
    model = files.as_model(model)
    shares, classes = Rule(model.classes_, shares).shares, [*map(str, model.classes_)]
    column = 0 if thresholds is None else class_number(classes, thresholds)
    data = read_labelled(path, remembered=model.text_column_, **reading)
    labels = _as_the_model_spells(data.labels, classes)
    reports.refuse_ids(path, labels, known=classes)
    _check_known(labels, classes)

    predicted, p = [], []
    for batch in model.answers(progress(say("classifying"), data.texts), shares=shares):
        log_p = batch.log_p
        predicted += [classes[best] for best in log_p.argmax(axis=1)]
        p += np.exp(log_p[:, column]).tolist()

    names, matrix = metrics.confusion_matrix(labels, predicted)
    accuracy, size = float(matrix.trace() / len(data)), len(data)
    measures = ["precision", "recall", "F1", "texts"]
    scores, sizes = metrics.precision_recall_f1(matrix).tolist(), matrix.sum(axis=1)
    rows = {n: [*s, int(k)] for n, s, k in zip(names, scores, sizes, strict=True)}
    wrong = Counter(x for x in zip(labels, predicted, strict=True) if x[0] != x[1])
    header = [say("class"), say("precision"), say("recall"), say("F1"), say("texts")]
    lines = [
        reports.summary(data),
        say("Accuracy: {accuracy}", accuracy=reports.accuracy(accuracy, size)),
        reports.baseline(Counter(labels)),
        "",
        repr(Table(header, ([shorten(n), *r] for n, r in rows.items()))),
    ]
    if wrong:
        worst = [[*map(shorten, pair), count] for pair, count in wrong.most_common(5)]
        table = Table([say("label"), say("predicted"), say("texts")], worst)
        lines += ["", say("Commonest confusions:"), repr(table)]
    figures = {
        "texts": size,
        "accuracy": accuracy,
        "interval": metrics.wilson_interval(accuracy, size),
        "baseline": int(sizes.max()) / size,
        "classes": {n: dict(zip(measures, r, strict=True)) for n, r in rows.items()},
        "confusions": [
            {"label": a, "predicted": b, "texts": n}
            for (a, b), n in wrong.most_common()
        ],
    }
    if thresholds is not None:
        # A text with nothing in it gets exactly the shares.
        [empty] = model.predict_proba([""], shares=shares)
        share = float(empty[column]) if shares else None
        more, figures["thresholds"] = _thresholds(classes[column], p, labels, share)
        lines += more
    return reports.Report(lines, figures)


def _thresholds(
    name: str, p: list[float], labels: list[str], share: float | None
) -> tuple[list[str], list[dict[str, Any]]]:
    truth = [label == name for label in labels]
    if all(truth) or not any(truth):
        raise ValueError(
            say("thresholds need texts of {name!r}, and of other classes.", name=name)
        )

    def span(value: float, interval: tuple[float, float], form: str) -> str:
        middle, low, high = (format(number, form) for number in (value, *interval))
        return say("{middle} ({low} to {high})", middle=middle, low=low, high=high)

    results = decisions.thresholds(p, truth, share)
    rows = [
        [
            f"{t.threshold:g}",
            span(t.precision, t.precision_interval, ".1%")
            if t.flagged
            else say("no flags"),
            span(t.recall, t.recall_interval, ".1%"),
            span(t.per_thousand, t.per_thousand_interval, ".1f"),
        ]
        for t in results
    ]
    where = (
        say("in this file")
        if share is None
        else say("at a share of {share:.2%}", share=share)
    )
    header = [say("threshold"), say("precision"), say("recall"), say("flags per 1,000")]
    lines = [
        "",
        printable(say("Flagging {name}, {where}:", name=shorten(name), where=where)),
        repr(Table(header, rows)),
        say(
            "The 95% intervals cover the luck of this sample, and no change in the "
            "texts."
        ),
    ]
    return lines, [
        asdict(t) | ({} if t.flagged else {"precision": None}) for t in results
    ]


def _as_the_model_spells(labels: list[str], classes: list[str]) -> list[str]:
    spelling = {fold(label): label for label in classes}
    changes = {x: spelling.get(fold(x), x) for x in set(labels) - set(classes)}
    return [changes.get(label, label) for label in labels]


def _check_known(labels: list[str], classes: list[str]) -> None:
    def listed(names: list[str]) -> str:
        return reports.some(repr(shorten(name)) for name in names)

    if unknown := sorted(set(labels) - set(classes)):
        if set(labels).isdisjoint(classes):
            raise InputError(
                "the model has no class {unknown}. It knows {known}: check {option}.",
                unknown=listed(unknown),
                known=listed(classes),
                option=Option("label"),
            )
        warnings.warn(
            say(
                "the model has no class {unknown}, so those texts count as wrong.",
                unknown=listed(unknown),
            ),
            stacklevel=1,
        )
