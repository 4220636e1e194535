"""The two models behind "Type a sentence". whole_site.py has them written out.

Each is the package's classifier with only its commonest features, so that it loads
quickly. The English one is the model that the first page's cell trains.
book/_static/features.js makes the same features; tests/browser holds it to that.
"""

import json
import sys
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import page_splitter

from nbtext import TextClassifier, datasets, features, metrics
from nbtext.classifier import fitting
from nbtext.classifier.model import Model
from nbtext.corpus import Corpus
from nbtext.text import characters

MOST_FEATURES = 65_000
RULES = {
    "not": features.NOT,
    "piece": features.PIECE,
    "negators": sorted(features.NEGATORS),
    "scopeEnds": sorted(features.SCOPE_ENDS),
    "whole": sorted(features.WHOLE),
    "scope": features.SCOPE,
    "kinds": characters.KINDS,
}


def english_reviews() -> tuple[Corpus, Corpus]:
    """A film's reviews sit together, so the test set is the two ends of the file."""
    reviews = datasets.long_reviews()
    ends = [*range(1000), *range(24000, len(reviews))]
    return datasets.everyday_reviews(), reviews.take(ends)


def chinese_reviews() -> tuple[Corpus, Corpus]:
    """The reviews alone make 书, "book", outweigh the praise in a short sentence.

    So, as in English, training gets some model-labelled ones, half of them positive.
    """
    train, test = metrics.split(datasets.chinese_reviews())
    forms = [
        "我不喜欢{} 我不太喜欢{} 我讨厌{} 不推荐{} {}不好 {}很差 {}很糟 {}不行",
        "我喜欢{} 我很喜欢{} 我爱{} 推荐{} {}很好 {}不错 {}很棒 {}挺好",
    ]
    texts, labels = [*train.texts], [*train.labels]
    for label, thing in product([0, 1], ["这本书", "这家酒店", "这台电脑"]):
        added = [form.format(thing) for form in forms[label].split()]
        texts += added
        labels += [label] * len(added)
    return Corpus(texts, labels), test


def commonest(model: Model, texts: list[str]) -> dict[str, int]:
    """The part of the vocabulary that the most texts hold."""
    frequency = np.zeros(len(model.vocabulary))
    for batch in model.answers(texts, None):
        np.add.at(frequency, batch.sightings.column, batch.sightings.share)
    ranked = np.argsort(-frequency.round(), kind="stable")
    names = list(model.vocabulary)
    return dict(sorted((names[i], i) for i in ranked[:MOST_FEATURES].tolist()))


class ReviewModel:
    def __init__(self, language: str) -> None:
        self.language, self.splitter = language, None
        if language == "en":
            self.train, self.test = english_reviews()
        else:
            self.train, self.test = chinese_reviews()
            self.splitter = page_splitter.PageSplitter(self.train.texts)
        defaults = TextClassifier().get_params()
        whole, _ = fitting.fit(
            self.train.texts, self.train.labels, defaults, self.splitter
        )
        self.trained = replace(whole, vocabulary=commonest(whole, self.train.texts))
        weights = whole.weights
        gaps = np.diff(weights.offset + weights.table.toarray())[:, 0].tolist()
        self.pushes = {name: gaps[i] for name, i in self.trained.vocabulary.items()}
        self.prior = weights.prior[1] - weights.prior[0]

    def p_positive(self, texts: list[str]) -> np.ndarray:
        log_p = [batch.log_p for batch in self.trained.answers(texts, None)]
        return np.exp(np.concatenate(log_p))[:, 1]

    def export(self) -> dict[str, Any]:
        answers = self.p_positive(self.test.texts) > 0.5
        calibration = self.trained.calibration
        assert calibration
        common = [calibration.temperature, calibration.tail]
        data = {
            "trained": len(self.train),
            "tested": len(self.test),
            "accuracy": metrics.accuracy(self.test.labels, answers),
            "calibration": (calibration.factors * common).tolist(),  # for each winner
            "prior": self.prior,
            "negation": self.trained.weights.negation,
            "rules": RULES,
            "features": "|".join(self.pushes),
            "thousandths": [round(1000 * push) for push in self.pushes.values()],
        }
        if self.splitter:
            data["han"] = {
                "simplified": self.splitter.simplified,
                "costs": self.splitter.costs,
                "longest": page_splitter.LONGEST,
                "unlisted": page_splitter.UNLISTED,
            }
        return data

    def script(self) -> str:
        """A script and not JSON, because a page opened from a file cannot fetch."""
        data = json.dumps(self.export(), ensure_ascii=False, separators=(",", ":"))
        return f'nbtextReviews.receive("{self.language}", {data});\n'


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for language in ("en", "zh"):
        script = ReviewModel(language).script()
        (folder / f"reviews-{language}.js").write_text(script, "utf-8")
