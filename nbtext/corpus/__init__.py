"""Labelled texts, and reading them from your own files (chapter 11).

A `File` gives lines, and its format makes them a `Grid` of rows. A `Sheet` finds the
header and the columns there, and gives each row's text and label. `reading` gathers
those into a `Corpus`, and `writing` copies the sheet with columns added.
"""

from nbtext.corpus.labelled import Corpus
from nbtext.corpus.reading import read_corpus

__all__ = ["Corpus", "read_corpus"]
