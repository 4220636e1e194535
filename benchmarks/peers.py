"""The scikit-learn models that nbtext is measured against."""

import re
from functools import cache
from itertools import chain
from typing import Any

from sklearn.calibration import CalibratedClassifierCV
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from nbtext import features
from nbtext.text.extraction import Extractor
from nbtext.text.splitter import Splitter
from nbtext.tokens import new_jieba

jieba = cache(new_jieba)


def usual_tokens(text: str) -> list[str]:
    """What a scikit-learn user would pass: jieba's words, or runs of letters."""
    if re.search("[\u4e00-\u9fff]", text):
        return [word for word in jieba().lcut(text.lower()) if re.search(r"\w", word)]
    return re.findall(r"\w+", text.lower())


def for_accuracy() -> dict[str, Any]:
    words = cache(usual_tokens)
    extractor = Extractor(Splitter([], []), "rich", "set")

    def rich(text: str) -> list[str]:
        words = extractor.read(text).words
        return sorted({*features.rich(words), *chain(*map(features.denied, words))})

    def svm(analyzer: Any) -> Any:
        return make_pipeline(
            TfidfVectorizer(analyzer=analyzer), LinearSVC(random_state=0)
        )

    return {
        "NB": make_pipeline(CountVectorizer(analyzer=words), MultinomialNB()),
        "SVM": svm(words),
        "rich SVM": svm(rich),
    }


def calibrated_svm() -> Any:
    """The usual way to an SVM that gives probabilities, on words and pairs."""
    return make_pipeline(
        TfidfVectorizer(tokenizer=usual_tokens, token_pattern=None, ngram_range=(1, 2)),
        CalibratedClassifierCV(LinearSVC(random_state=0)),
    )


def textbook(chinese: bool = False) -> Any:
    options = {"tokenizer": jieba().lcut, "token_pattern": None} if chinese else {}
    return make_pipeline(CountVectorizer(**options), MultinomialNB())
