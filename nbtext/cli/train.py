"""`nbtext train`: learn from labelled texts, and save a model."""

import os
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from nbtext._model.storage import is_model
from nbtext._plumbing.saving import writable
from nbtext.classifier import TextClassifier
from nbtext.cli import reports
from nbtext.cli.streams import show
from nbtext.corpus import Corpus, read_corpus
from nbtext.notebook import printable


def run(corpus: Path, output: str, **options: Any) -> None:
    target = _target(output, corpus)
    data = read_corpus(corpus, **options)
    reports.refuse_ids(corpus, data.labels)
    model = TextClassifier().fit(data.texts, data.labels)
    model.save(_target(output, corpus))  # a file may have appeared in the meantime

    assert model.held_out_accuracy_ is not None  # the defaults always tune
    estimate = reports.accuracy(model.held_out_accuracy_, model.held_out_size_)
    show(
        reports.summary(data),
        f"Chose {model.features_} with alpha {model.alpha_:g}.",
        f"Estimated accuracy on unseen text: {estimate}",
        reports.baseline(_distinct_sizes(data)),
        printable(f"Saved {target}."),
    )


def _target(output: str, corpus: Path) -> Path:
    """Where the model goes, if nothing but an older model would be lost."""
    path = writable(output)
    real = Path(os.path.realpath(path))
    sources = corpus.rglob("*") if corpus.is_dir() else [corpus]
    if real.is_relative_to(os.path.realpath(corpus)) or (
        path.exists() and any(s.exists() and s.samefile(path) for s in sources)
    ):
        raise ValueError(f"{path} is the corpus or part of it: choose another -o.")
    if path.exists() and path.stat().st_size and not is_model(path):
        raise ValueError(
            f"{path} holds data that is not an nbtext model, and would be lost: "
            "choose another -o."
        )
    if not os.access(real.parent, os.W_OK):
        raise ValueError(f"cannot write {path}: its folder is read-only or missing.")
    return path


def _distinct_sizes(data: Corpus) -> dict[str, float]:
    """As in the estimate, a repeated text counts once, shared among its labels."""
    copies = Counter(data.texts)
    sizes: dict[str, float] = defaultdict(float)
    for (text, label), n in Counter(zip(data.texts, data.labels, strict=True)).items():
        sizes[label] += n / copies[text]
    return sizes
