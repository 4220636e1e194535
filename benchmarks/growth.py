"""Time and memory with many texts or many classes, each fit in a new process."""

import re
import resource
import sys
import tracemalloc
import warnings
from collections.abc import Iterator
from time import process_time

import numpy as np

from benchmarks.processes import apart
from nbtext import TextClassifier, datasets
from nbtext.corpus import Corpus
from nbtext.notebook import Table

CLASSES, WORDS, BATCHES = 1000, 557, (256, 2560)


def many_texts() -> Table:
    sentences = _sentences()
    order = np.random.default_rng(0).permutation(len(sentences))
    sizes = 25_000, 250_000
    return _table([apart(_measure, sentences.take(order[:n]), [])[0] for n in sizes])


def many_classes() -> Iterator[Table]:
    """Each run of neighbouring sentences is a class, so there is something to learn."""
    sentences = _sentences().texts

    def corpus(size: int) -> Corpus:
        return Corpus(sentences[:size], [i * CLASSES // size for i in range(size)])

    words = " ".join(sentences).split()
    texts = [" ".join(words[i * WORDS : (i + 1) * WORDS]) for i in range(max(BATCHES))]
    small, _ = apart(_measure, corpus(5_000), [])
    large, peaks = apart(_measure, corpus(25_000), [texts[:n] for n in BATCHES])
    yield _table([small, large])
    yield Table([f"texts of {WORDS} words", "predict's own peak, MB"], peaks)


def _sentences() -> Corpus:
    reviews = datasets.long_reviews()
    rows = [
        (sentence, label)
        for text, label in zip(reviews.texts, reviews.labels, strict=True)
        for sentence in re.split(r"(?<=[.!?])\s+", text)
    ]
    return Corpus([text for text, _ in rows], [label for _, label in rows])


def _table(rows: list[list[str]]) -> Table:
    header = ["sentences", "classes", "fit, s", "peak memory, MB", "correction"]
    return Table(header, rows)


def _measure(
    corpus: Corpus, batches: list[list[str]]
) -> tuple[list[str], list[list[str]]]:
    """A row for the fit, and one for predicting each batch."""
    warnings.filterwarnings("ignore", "The correction")  # the row says so
    start = process_time()
    model = TextClassifier().fit(corpus.texts, corpus.labels)
    seconds = process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    row = [f"{len(corpus):,}", f"{len(model.classes_):,}", f"{seconds:.1f}"]
    row += [f"{megabytes:.0f}", "made" if model.corrected_ else "skipped"]
    return row, [[f"{len(b):,}", f"{_predict_peak(model, b):.0f}"] for b in batches]


def _predict_peak(model: TextClassifier, texts: list[str]) -> float:
    """In megabytes. The process's own peak is the fit's, and would hide it."""
    tracemalloc.start()
    model.predict(texts)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6
