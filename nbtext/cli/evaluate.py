"""`nbtext evaluate`: measure a model on labelled texts."""

import warnings
from collections import Counter
from pathlib import Path
from typing import Any

from nbtext import metrics
from nbtext._plumbing.progress import progress
from nbtext._plumbing.shortening import shorten
from nbtext.classifier import TextClassifier
from nbtext.cli import reports
from nbtext.cli.streams import show
from nbtext.corpus import read_corpus
from nbtext.corpus.names import fold
from nbtext.notebook import Table


def run(model: Path, corpus: Path, **options: Any) -> None:
    classifier, data = TextClassifier.load(model), read_corpus(corpus, **options)
    classes = [str(label) for label in classifier.classes_]
    labels = _as_the_model_spells(data.labels, classes)
    reports.refuse_ids(corpus, labels, known=classes)
    _check_known(labels, classes)

    predicted = [
        str(x) for x in classifier.predict(progress("classifying", data.texts))
    ]
    names, matrix = metrics.confusion_matrix(labels, predicted)
    scores = metrics.precision_recall_f1(matrix).T
    rows = zip(map(shorten, names), *scores, matrix.sum(axis=1), strict=True)
    show(
        reports.summary(data),
        f"Accuracy: {reports.accuracy(matrix.trace() / len(data), len(data))}",
        reports.baseline(Counter(labels)),
        "",
        Table(["class", "precision", "recall", "F1", "texts"], rows),
    )

    wrong = Counter(p for p in zip(labels, predicted, strict=True) if p[0] != p[1])
    if wrong:
        worst = [[*map(shorten, pair), count] for pair, count in wrong.most_common(5)]
        show("", "Commonest confusions:", Table(["label", "predicted", "texts"], worst))


def _as_the_model_spells(labels: list[str], classes: list[str]) -> list[str]:
    spelling = {fold(label): label for label in classes}
    changes = {x: spelling.get(fold(x), x) for x in set(labels) - set(classes)}
    return [changes.get(label, label) for label in labels]


def _check_known(labels: list[str], classes: list[str]) -> None:
    def listed(names: list[str]) -> str:
        return reports.some(repr(shorten(name)) for name in names)

    if unknown := sorted(set(labels) - set(classes)):
        problem = f"the model has no class {listed(unknown)}"
        if set(labels).isdisjoint(classes):
            raise ValueError(f"{problem}. It knows {listed(classes)}: check --label.")
        warnings.warn(f"{problem}, so those texts count as wrong.", stacklevel=1)
