"""From files of labelled texts to a saved model, with an honest account of it."""

import warnings
from collections.abc import Iterable
from os import PathLike
from typing import Any

from nbtext.classifier import TextClassifier, fitting, settings, storage
from nbtext.corpus import Corpus, read_corpus
from nbtext.corpus.reading import usual_spellings
from nbtext.jobs import files, reports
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
    model, _ = fitting.fit(data.texts, data.labels, settings.checked(chosen))
    text_column = next(filter(None, (p.text_column for p in parts)), None)
    storage.write(target, model, text_column, storage.is_model)

    accuracy, size = model.held_out_accuracy, model.held_out_size
    assert accuracy is not None and model.held_out_counts is not None  # by default
    counts = zip(model.classes, model.held_out_counts.tolist(), strict=True)
    classes = {
        name: {"precision": hits / (said or 1), "recall": hits / (n or 1), "texts": n}
        for name, (hits, said, n) in counts
    }
    sizes = {name: c["texts"] for name, c in classes.items()}
    rows = (
        [shorten(name), c["precision"], c["recall"], round(c["texts"])]
        for name, c in classes.items()
    )
    header = [say("class"), say("precision"), say("recall"), say("texts held out")]
    estimate = reports.accuracy(accuracy, size)
    lines = [
        reports.summary(data),
        say("Tested by training again in folds, with near copies counted once."),
        say("Estimated accuracy on unseen text: {accuracy}", accuracy=estimate),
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
