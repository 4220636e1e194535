"""Text to tokens, for any mix of scripts (chapters 3, 8 and 10)."""

from itertools import pairwise
from typing import Any

from nbtext.text import cutting, spelling

__all__ = ["new_jieba", "ngrams", "normalize", "simplify", "tokenize"]


def normalize(text: str) -> str:
    """One spelling for each word: lower case, half-width, accents composed."""
    if not isinstance(text, str):
        raise TypeError(f"Expected one text as a str, not {type(text).__name__}.")
    if not text.isascii():
        text = spelling.standard_form(spelling.without_unseen(text))
    return spelling.lower(text)


def simplify(text: str) -> str:
    """Traditional Chinese characters as Simplified ones, which jieba knows.

    >>> simplify("著名作家睡不著")
    '著名作家睡不着'
    """
    if not cutting.has_han(text):
        return text
    return spelling.mainland(spelling.simplified(text))


def tokenize(text: str) -> list[str]:
    """Split a text into words, numbers, URLs and emoji, in order.

    >>> tokenize("Don’t use WiFi，這臺電腦很慢!")
    ["don't", 'use', 'wifi', '这台', '电脑', '很', '慢']
    """
    return cutting.split(simplify(normalize(text)))


def ngrams(tokens: list[str]) -> list[str]:
    """The words, their pairs, the Han characters and their pairs (chapter 10).

    >>> ngrams(["not", "很好"])
    ['not', '很好', 'not 很好', '很', '好', '很好']
    """
    features = [*tokens, *map(" ".join, pairwise(tokens))]
    for run in cutting.HAN_RUN.findall("".join(tokens)):
        features += [*run, *map("".join, pairwise(run))]
    return features


def new_jieba() -> Any:
    """A `jieba.Tokenizer` of your own: adding or deleting words changes no other."""
    return cutting.quiet_jieba()
