"""From files of labelled texts to a saved model, with an honest account of it."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable
from os import PathLike
from typing import Any

import numpy as np

from nbtext.classifier import TextClassifier, fitting, settings, storage
from nbtext.classifier.model import Model
from nbtext.corpus import Corpus, read_corpus
from nbtext.corpus.reading import usual_spellings
from nbtext.jobs import files, reports
from nbtext.support.tables import Table
from nbtext.support.terminal import printable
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
    assert accuracy is not None  # the defaults always tune
    classes = _by_class(model)
    rows = (
        [shorten(name), c["precision"], c["recall"], round(c["texts"])]
        for name, c in classes.items()
    )
    header = [say("class"), say("precision"), say("recall"), say("texts held out")]
    lines = [
        reports.summary(data),
        say(
            "Chose {features} with alpha {alpha:g}.",
            features=model.extractor.kind,
            alpha=model.alpha,
        ),
        say(
            "Estimated accuracy on unseen text: {accuracy}",
            accuracy=reports.accuracy(accuracy, size),
        ),
        reports.baseline(_distinct_sizes(data)),
        "",
        repr(Table(header, rows)),
        *_too_few(classes),
        "",
        printable(say("Saved {target}.", target=target)),
    ]
    if size >= 2 * _FEWEST_TO_JUDGE:
        _warn_of_missed(classes)
    return reports.Report(
        lines, {"accuracy": accuracy, "texts": size, "classes": classes}
    )


def _joined(parts: list[Corpus]) -> Corpus:
    """One corpus, in which "Spam" in one file and "spam" in another are one class."""
    labels = [label for part in parts for label in part.labels]
    usual = usual_spellings(labels)
    if changed := [
        say("{old!r} as {new!r}", old=shorten(a), new=shorten(b))
        for a, b in usual.items()
        if a != b
    ]:
        warnings.warn(
            say("read the label {changes}.", changes=reports.some(changed)),
            stacklevel=3,
        )
    texts = [text for part in parts for text in part.texts]
    return Corpus(texts, [usual[label] for label in labels])


def _by_class(model: Model) -> dict[str, dict[str, float]]:
    counts = np.asarray(model.held_out_counts).tolist()
    return {
        label: {
            "precision": right / (chosen or 1),
            "recall": right / (texts or 1),
            "texts": texts,
        }
        for label, (right, chosen, texts) in zip(model.classes, counts, strict=True)
    }


def _too_few(classes: dict[str, dict[str, float]]) -> list[str]:
    few = [
        shorten(name) for name, c in classes.items() if c["texts"] < _FEWEST_TO_JUDGE
    ]
    line = say("Too few texts to judge: {names}.", names=reports.some(few))
    return [printable(line)] if few else []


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


def _distinct_sizes(data: Corpus) -> dict[str, float]:
    """As in the estimate, a repeated text counts once, shared among its labels."""
    copies = Counter(data.texts)
    sizes: dict[str, float] = defaultdict(float)
    for (text, label), n in Counter(zip(data.texts, data.labels, strict=True)).items():
        sizes[label] += n / copies[text]
    return sizes
