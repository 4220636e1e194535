"""The two models behind "Type a sentence". whole_site.py has them written out.

Each is the package's classifier with only its commonest features, so that it loads
quickly. The English one is the model that the first page's cell trains.
book/_static/features.js makes the same features; tests/browser holds it to that.
"""

import json
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import page_splitter

from nbtext import TextClassifier, datasets, features, metrics
from nbtext.classifier import fitting, settings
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


class ReviewModel:
    def __init__(self, language: str) -> None:
        self.language, self.splitter = language, None
        if language == "en":
            self.train, self.test = english_reviews()
        else:
            self.train, self.test = metrics.split(datasets.chinese_reviews())
            self.splitter = page_splitter.PageSplitter(self.train.texts)
        chosen = TextClassifier(features="rich", correct=True).get_params()
        whole, held = fitting.fit(
            self.train.texts,
            self.train.labels,
            settings.checked(chosen),
            splitter=self.splitter,
        )
        assert held  # a corrected model is always measured
        spread = Counter(
            feature
            for document in held.documents.words
            for feature in set(features.rich(document.splitlines()))
        )
        commonest = sorted(whole.vocabulary, key=lambda feature: -spread[feature])
        kept = {f: whole.vocabulary[f] for f in sorted(commonest[:MOST_FEATURES])}
        self.trained = replace(whole, vocabulary=kept)
        self.temperature, self.tail = (
            whole.choices["temperature_"],
            whole.choices["tail_"],
        )
        self.prior = whole.weights.prior[1] - whole.weights.prior[0]
        self.intercept = whole.weights.intercept[1] - whole.weights.intercept[0]
        pushes = whole.weights.pushes(np.array([*kept.values()]), 1, 0)
        self.pushes = dict(zip(kept, pushes.tolist(), strict=True))

    def p_positive(self, texts: list[str]) -> np.ndarray:
        batches = self.trained.scores(texts)
        log_p = [self.trained.log_posterior(*batch) for batch in batches]
        return np.exp(np.concatenate(log_p))[:, 1]

    def export(self) -> dict[str, Any]:
        answers = self.p_positive(self.test.texts) > 0.5
        data = {
            "trained": len(self.train),
            "tested": len(self.test),
            "accuracy": metrics.accuracy(self.test.labels, answers),
            "temperature": self.temperature,
            "tail": self.tail,
            "prior": self.prior,
            "intercept": self.intercept,
            "negation": self.trained.extractor.negation,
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
