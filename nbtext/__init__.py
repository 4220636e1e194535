"""Naive Bayes text classification, in English and Chinese."""

from nbtext.models import BernoulliNB, GaussianNB, MultinomialNB
from nbtext.tokens import tokenize

__all__ = ["BernoulliNB", "GaussianNB", "MultinomialNB", "tokenize"]
