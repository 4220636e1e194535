"""Time and memory. Each measurement has a new process of its own."""

import re
import resource
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from timeit import repeat
from typing import Any

import numpy as np

from nbtext import TextClassifier, datasets
from nbtext.corpus import Corpus
from nbtext.notebook import Table
from nbtext.tokens import new_jieba


def races() -> Table:
    results = {
        "fit, long reviews": _apart(_fit, "en", True),
        "fit, Chinese reviews, [fast]": _apart(_fit, "zh", True),
        "fit, Chinese reviews, base": _apart(_fit, "zh", False),
        "probabilities for one text": _apart(_one_text),
    }
    rows = [
        [name, f"{1000 * ours:.5g}", f"{1000 * theirs:.5g}", f"{theirs / ours:.1f}"]
        for name, (ours, theirs) in results.items()
    ]
    return Table(["task", "nbtext, ms", "scikit-learn, ms", "times as fast"], rows)


def growth() -> Table:
    reviews = datasets.long_reviews()
    sentences = [
        (sentence, label)
        for text, label in zip(reviews.texts, reviews.labels, strict=True)
        for sentence in re.split(r"(?<=[.!?])\s+", text)
    ]
    order = np.random.default_rng(0).permutation(len(sentences))
    corpus = Corpus(*map(list, zip(*sentences, strict=True)))
    rows = []
    for size in (25_000, 250_000):
        seconds, megabytes = _apart(_fit_defaults, corpus.take(order[:size]))
        rows.append([f"{size:,}", f"{seconds:.1f}", f"{megabytes:.0f}"])
    return Table(["sentences", "fit, s", "peak memory, MB"], rows)


def _pipeline(**options: Any) -> Any:
    # Imported here, to stay out of the process whose memory is measured.
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.naive_bayes import MultinomialNB
    from sklearn.pipeline import make_pipeline

    return make_pipeline(CountVectorizer(**options), MultinomialNB())


def _fit(language: str, fast: bool) -> list[float]:
    if not fast:
        sys.modules["rjieba"] = None  # type: ignore[assignment]  # as if not installed
    if language == "en":
        corpus, theirs = datasets.long_reviews(), _pipeline()
    else:
        corpus, cutter = datasets.chinese_reviews(), new_jieba()
        theirs = _pipeline(tokenizer=lambda text: cutter.lcut(text), token_pattern=None)
    ours = TextClassifier("words", "bag", alpha=1, calibrate=False)
    return [_best(model.fit, corpus.texts, corpus.labels) for model in (ours, theirs)]


def _one_text() -> list[float]:
    corpus = datasets.short_reviews()
    models = [
        m.fit(corpus.texts, corpus.labels) for m in (TextClassifier(), _pipeline())
    ]

    def one_by_one(model: Any) -> None:
        for text in corpus.texts[:1000]:
            model.predict_proba([text])

    return [_best(one_by_one, model) / 1000 for model in models]


def _fit_defaults(corpus: Corpus) -> tuple[float, float]:
    seconds = _best(TextClassifier().fit, corpus.texts, corpus.labels, runs=1)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def _best(function: Callable[..., Any], *arguments: Any, runs: int = 5) -> float:
    return min(
        repeat(lambda: function(*arguments), "gc.enable()", number=1, repeat=runs)
    )


def _apart(function: Callable[..., Any], *arguments: Any) -> Any:
    # A forked or spawned process would start with this one's peak memory.
    with ProcessPoolExecutor(1, get_context("forkserver")) as pool:
        return pool.submit(function, *arguments).result()
