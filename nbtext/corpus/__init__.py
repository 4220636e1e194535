"""Labelled texts, and reading them from your own files (chapter 11)."""

from nbtext.corpus.labelled import Corpus
from nbtext.corpus.reading import read_corpus

__all__ = ["Corpus", "read_corpus"]
