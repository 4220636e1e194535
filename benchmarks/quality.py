"""Accuracy and calibration error on held-out texts, in per cent."""

import re
from collections.abc import Mapping
from functools import cache

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from nbtext import TextClassifier, datasets, tokenize
from nbtext.corpus import Corpus
from nbtext.metrics import calibration_error, folds, split
from nbtext.notebook import Table
from nbtext.tokens import new_jieba, ngrams

Splits = Mapping[str, tuple[Corpus, Corpus]]

jieba = cache(new_jieba)


def usual_tokens(text: str) -> list[str]:
    """What a scikit-learn user would pass: jieba's words, or runs of letters."""
    if re.search("[\u4e00-\u9fff]", text):
        return [word for word in jieba().lcut(text.lower()) if re.search(r"\w", word)]
    return re.findall(r"\w+", text.lower())


def book_splits() -> Splits:
    speeches, years = datasets.speeches()
    train, test = folds(years)[0]
    return {
        "short reviews": split(datasets.short_reviews()),
        "long reviews": split(datasets.long_reviews()),
        "Chinese reviews": split(datasets.chinese_reviews()),
        "speeches": (speeches.take(train), speeches.take(test)),
    }


def measure(train: Corpus, test: Corpus) -> list[float]:
    ours = TextClassifier().fit(train.texts, train.labels)
    words = cache(usual_tokens)
    bayes = make_pipeline(CountVectorizer(analyzer=words), MultinomialNB())
    svm = make_pipeline(TfidfVectorizer(analyzer=words), LinearSVC(random_state=0))
    svm_on_ngrams = make_pipeline(
        TfidfVectorizer(analyzer=lambda text: ngrams(tokenize(text))),
        LinearSVC(random_state=0),
    )
    for rival in (bayes, svm, svm_on_ngrams):
        rival.fit(train.texts, train.labels)
    models = (ours, bayes, svm, svm_on_ngrams)
    right = [model.predict(test.texts) == test.labels for model in models]
    errors = [
        calibration_error(model.predict_proba(test.texts).max(axis=1), is_right)
        for model, is_right in zip(models[:2], right, strict=False)
    ]
    return [100 * value for value in [*np.mean(right, axis=1), *errors]]


def table(splits: Splits) -> Table:
    rows = {name: measure(*parts) for name, parts in splits.items()}
    rows["mean"] = np.mean(list(rows.values()), axis=0).tolist()
    header = ["corpus", "nbtext", "NB", "SVM", "SVM on n-grams"]
    return Table(
        [*header, "calibration: nbtext", "calibration: NB"],
        ([name, *(f"{value:.1f}" for value in row)] for name, row in rows.items()),
    )
