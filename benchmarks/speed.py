"""Processor time, beside scikit-learn's."""

import csv
import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any
from warnings import catch_warnings

import numpy as np

from benchmarks import corpora, peers
from benchmarks.corpora import Split
from benchmarks.processes import apart
from nbtext import TextClassifier, datasets, label_file, tokenize
from nbtext.notebook import Table

RUNS, TEXTS = 3, 4000


def default_fits(splits: Mapping[str, Split]) -> Table:
    for cut in (tokenize, peers.usual_tokens):
        cut("先载入词典")  # loading a dictionary is no part of either fit
    times = {}
    for name, split in splits.items():
        fit = partial(peers.calibrated_svm().fit, split.train.texts, split.train.labels)
        times[name] = [split.fit_seconds, _seconds(fit)]
    times["sum"] = np.sum(list(times.values()), axis=0).tolist()
    return _table(["default fit", "nbtext, s", "calibrated SVM, s"], times, 1)


def labelling(splits: Mapping[str, Split]) -> Table:
    """`label_file` from CSV to CSV, beside `predict_proba` on the same test texts."""
    rows = []
    for name, split in splits.items():
        with TemporaryDirectory() as folder, catch_warnings(action="ignore"):
            source, output = Path(folder, "new.csv"), Path(folder, "answers.csv")
            with source.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(
                    zip(["text", *split.test.texts], strict=True)
                )
            whole = partial(label_file, split.model, source, output)
            bare = partial(split.model.predict_proba, split.test.texts)
            ours, least = _race(lambda task: task(), (whole, bare))
        rows.append([name, f"{ours:.2f}", f"{least:.2f}", f"{ours / least:.2f}"])
    return Table(["corpus", "label_file, s", "predict_proba, s", "times as long"], rows)


def races() -> Table:
    times = {
        "textbook fit, long reviews": apart(_textbook_fit, False, True),
        "textbook fit, Chinese reviews, [fast]": apart(_textbook_fit, True, True),
        "textbook fit, Chinese reviews, base": apart(_textbook_fit, True, False),
        "probabilities for one text": _one_text(),
    }
    return _table(["task", "nbtext, ms", "scikit-learn, ms"], times, 1000)


def _table(header: list[str], times: dict[str, list[float]], unit: int) -> Table:
    rows = [
        [name, f"{unit * ours:.5g}", f"{unit * theirs:.5g}", f"{theirs / ours:.2f}"]
        for name, (ours, theirs) in times.items()
    ]
    return Table([*header, "times as fast"], rows)


def _textbook_fit(chinese: bool, fast: bool) -> list[float]:
    if not fast:
        sys.modules["rjieba"] = None  # type: ignore[assignment]  # as if not installed
    corpus = datasets.chinese_reviews() if chinese else datasets.long_reviews()
    corpus = corpus.take(np.random.default_rng(0).permutation(len(corpus))[:TEXTS])
    ours = TextClassifier("words", "bag", alpha=1, calibrate=False)
    models = ours, peers.textbook(chinese)
    return _race(lambda model: model.fit(corpus.texts, corpus.labels), models)


def _one_text() -> list[float]:
    (split,) = corpora.short_reviews()
    models = split.model, peers.textbook().fit(split.train.texts, split.train.labels)
    texts = split.test.texts[:1000]
    times = _race(lambda model: [model.predict_proba([t]) for t in texts], models)
    return [seconds / len(texts) for seconds in times]


def _race(task: Callable[[Any], object], models: tuple[Any, Any]) -> list[float]:
    """Each model's best time. They take turns, so that a busy spell slows both."""
    runs = [[_seconds(partial(task, model)) for model in models] for _ in range(RUNS)]
    return np.min(runs, axis=0).tolist()


def _seconds(task: Callable[[], object]) -> float:
    start = process_time()
    task()
    return process_time() - start
