"""The two small models behind "Type a sentence", trained while the book builds.

They are chapter 10's model with each Han character as a word, so that a browser
needs no cutter, and with only the commonest features, so that they load quickly.
book/_static/sentence.js makes the same features; tests/browser holds it to that.
"""

import json
from collections import Counter
from itertools import pairwise
from typing import Any

import numpy as np
import regex
from scipy.sparse import csr_array

from nbtext import datasets, metrics, tokens, tuning, vectors
from nbtext._model import counts, search
from nbtext.models import softmax

CORPORA = {"en": datasets.short_reviews, "zh": datasets.chinese_reviews}
MOST_FEATURES = 25_000


def features(text: str) -> list[str]:
    words = tokens.tokenize(regex.sub(r"\p{Han}", r" \g<0> ", tokens.normalize(text)))
    return list(dict.fromkeys([*words, *map(" ".join, pairwise(words))]))


class ReviewModel:
    def __init__(self, language: str) -> None:
        self.train, self.test = metrics.split(CORPORA[language]())
        documents = [features(text) for text in self.train.texts]
        spread = Counter(feature for document in documents for feature in document)
        commonest = spread.most_common(MOST_FEATURES)
        self.vocabulary = {feature: i for i, (feature, _) in enumerate(commonest)}

        X = vectors.set_of_words(documents, self.vocabulary)
        training = counts.count(X, csr_array(np.eye(2)[self.train.labels]), True)
        choice, trials = search.choose({"ngrams": training}, tuning.ALPHAS)
        self.weights = training.counts.weights(choice[1])
        self.temperature = trials[choice].temperature

    def p_positive(self, texts: list[str]) -> np.ndarray:
        known = self.vocabulary
        rows = [[known[f] for f in features(text) if f in known] for text in texts]
        sizes = np.array([len(row) for row in rows])
        scores = tuning.soften(self.weights.scores(rows), sizes, self.temperature)
        return softmax(scores)[:, 1]

    def export(self) -> dict[str, Any]:
        pushes = self.weights.pushes(np.arange(len(self.vocabulary)), 1, 0)
        answers = self.p_positive(self.test.texts) > 0.5
        in_use = set("".join(self.vocabulary))
        han = map(chr, [*range(0x3400, 0xA000), *range(0x20000, 0x32400)])
        simplified = {c: tokens.simplify(c) for c in han}
        return {
            "trained": len(self.train),
            "tested": len(self.test),
            "accuracy": metrics.accuracy(self.test.labels, answers),
            "temperature": self.temperature,
            "prior": self.weights.prior[1] - self.weights.prior[0],
            "features": "\n".join(self.vocabulary),
            "pushes": pushes.round(4).tolist(),
            "simplified": {
                c: s for c, s in simplified.items() if c != s and s in in_use
            },
        }

    def script(self, language: str) -> str:
        """A script and not JSON, because a page opened from a file cannot fetch."""
        data = json.dumps(self.export(), ensure_ascii=False, separators=(",", ":"))
        return f'nbtextReviews.receive("{language}", {data});\n'
