"""Naive Bayes text classification, in English and Chinese."""

from nbtext.classifier import TextClassifier
from nbtext.corpus import read_corpus
from nbtext.models import BernoulliNB, GaussianNB, MultinomialNB
from nbtext.tokens import tokenize

__all__ = [
    "BernoulliNB",
    "GaussianNB",
    "MultinomialNB",
    "TextClassifier",
    "read_corpus",
    "tokenize",
]
