"""Naive Bayes text classification, in English and Chinese."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "BernoulliNB",
    "GaussianNB",
    "MultinomialNB",
    "TextClassifier",
    "evaluate_file",
    "label_file",
    "read_corpus",
    "review_file",
    "tokenize",
    "train_file",
]

if TYPE_CHECKING:
    from nbtext.classifier import TextClassifier
    from nbtext.cli.jobs import evaluate_file, label_file, review_file, train_file
    from nbtext.corpus import read_corpus
    from nbtext.models import BernoulliNB, GaussianNB, MultinomialNB
    from nbtext.tokens import tokenize
else:
    # Each name loads on first use, so that the command starts before NumPy does.
    _HOMES = {
        "BernoulliNB": "models",
        "GaussianNB": "models",
        "MultinomialNB": "models",
        "TextClassifier": "classifier",
        "evaluate_file": "cli.jobs",
        "label_file": "cli.jobs",
        "read_corpus": "corpus",
        "review_file": "cli.jobs",
        "tokenize": "tokens",
        "train_file": "cli.jobs",
    }

    def __getattr__(name: str) -> object:
        if name in _HOMES:
            globals()[name] = getattr(import_module(f"nbtext.{_HOMES[name]}"), name)
            return globals()[name]
        if name in __dir__():
            return import_module(f"nbtext.{name}")
        raise AttributeError(f"module 'nbtext' has no attribute {name!r}")

    def __dir__() -> list[str]:
        from pkgutil import iter_modules

        modules = (m.name for m in iter_modules(__path__) if m.name[0] != "_")
        return sorted({*globals(), *__all__, *modules})
