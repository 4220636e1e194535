"""Text to tokens, for any mix of scripts (chapters 3, 8 and 10)."""

import re
import unicodedata
import warnings
from collections.abc import Callable, Iterable
from functools import cache
from itertools import pairwise
from typing import Any

import opencc
import regex

# A URL ends before the punctuation of the sentence around it, and holds
# brackets only in pairs.
_URL = (
    r"(?:(?:https?|ftp)://|www\.)(?:[\w.~:/?#@!$&*+,;=%-]|\([\w.%-]*\))*"
    r"(?:[\w/=]|\([\w.%-]*\))"
).replace(r"\w", "a-z0-9_")

# An apostrophe joins letters (don't); a dot joins digits (3.5, 192.168.1.1).
_JOIN = r"(?:'|\.(?<=[0-9]\.)(?=[0-9]))"
_LETTER = r"[[\p{L}\p{N}]--\p{Han}]"
_LETTERS = _LETTER + r"[[\p{L}\p{N}\p{M}\u200c\u200d]--\p{Han}]*+"

# jieba's dictionary covers this range. Its time grows with the square of a
# run of unknown characters, so a run is cut off at 500.
_COMMON_HAN = r"[\u4e00-\u9fd5]{1,500}"
_RARE_HAN = r"[\p{Han}&&[\p{L}\p{N}\p{Cn}]]"

_PIECE = regex.compile(
    rf"{_COMMON_HAN}|{_URL}|{_LETTERS}(?:{_JOIN}{_LETTERS})*+"
    rf"|{_RARE_HAN}|\p{{Extended_Pictographic}}",
    regex.VERSION1,
)
_HAN_RUN = regex.compile(r"\p{Han}+")

# A quicker way to the same tokens, for text with no Han and no URL: blank out
# ASCII punctuation, split at the blanks, and use _PIECE only on what is not ASCII.
_BLANKS = bytes(
    c if c > 127 or chr(c).isalnum() or c in b"'." else 32 for c in range(256)
)
_LOOSE_APOSTROPHE = re.compile(r"'(?:(?<![^\s'.]')|(?![^\s'.]))")
_LOOSE_DOT = re.compile(r"\.(?:(?<![0-9]\.)|(?![0-9]))")

_APOSTROPHE = re.compile("[’‘ʼ´]")
# NFKC would turn these into characters that join the word or URL before them.
# Half of a surrogate pair, which JSON can produce, cannot be encoded at all.
_SEPARATOR = re.compile("[，；！？（）™\ud800-\udfff]")
# Soft hyphens, direction marks and variation selectors: unseen, inside a word.
_INVISIBLE = re.compile("[\xad\u200e\u200f\u2060\ufeff\ufe00-\ufe0f]")
# Normalising takes time with the square of a pile of accents. No language has 30.
_PILED_MARKS = regex.compile(r"([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+")


def normalize(text: str) -> str:
    """One spelling for each word: lower case, half-width, accents composed."""
    if not isinstance(text, str):
        raise TypeError(f"Expected one text as a str, not {type(text).__name__}.")
    if not text.isascii():
        text = _SEPARATOR.sub(" ", _APOSTROPHE.sub("'", text))
        text = _INVISIBLE.sub("", text)
        if not unicodedata.is_normalized("NFKC", text):
            text = unicodedata.normalize("NFKC", _PILED_MARKS.sub(r"\1", text))
    return text.lower()


def simplify(text: str) -> str:
    """Traditional Chinese characters as Simplified ones, which jieba knows."""
    return _converter().convert(text) if _has_han(text) else text


def tokenize(text: str) -> list[str]:
    """Split a text into words, numbers, URLs and emoji, in order.

    >>> tokenize("Don’t use WiFi，這臺電腦很慢!")
    ["don't", 'use', 'wifi', '这台', '电脑', '很', '慢']
    """
    return _split(simplify(normalize(text)))


def ngrams(tokens: list[str]) -> list[str]:
    """The words, their pairs, the Han characters and their pairs (chapter 10).

    >>> ngrams(["not", "很好"])
    ['not', '很好', 'not 很好', '很', '好', '很好']
    """
    features = [*tokens, *map(" ".join, pairwise(tokens))]
    for run in _HAN_RUN.findall("".join(tokens)):
        features += [*run, *map("".join, pairwise(run))]
    return features


class _Splitter:
    """`tokenize`, with one model's stop words and user words."""

    def __init__(self, stop_words: Iterable[str], user_words: Iterable[str]) -> None:
        def tidy(words: Iterable[str]) -> set[str]:
            return {" ".join(simplify(normalize(w)).split()) for w in words} - {""}

        self.stop_words, self.user_words = tidy(stop_words), tidy(user_words)
        # User words are lifted out before jieba sees the text, so no dictionary
        # changes. The longest wins, and none begins or ends inside a Latin word.
        edge = rf"(?!(?<={_LETTER}){_LETTER})"
        self._pattern = regex.compile(
            rf"(?V1){edge}(\L<words>){edge}", words=self.user_words
        )

    def __call__(self, text: str) -> list[str]:
        if self.user_words:
            pieces = self._pattern.split(simplify(normalize(text)))
            tokens: list[str] = []
            for i, piece in enumerate(pieces):  # every second piece is a user word
                tokens += [piece] if i % 2 else _split(piece)
        else:
            tokens = tokenize(text)
        if self.stop_words:
            tokens = [token for token in tokens if token not in self.stop_words]
        return tokens


def _has_han(text: str) -> bool:
    return not text.isascii() and _HAN_RUN.search(text) is not None


def _split(text: str) -> list[str]:
    if _has_han(text) or "://" in text or "www." in text:
        return _split_by_pattern(text)
    text = text.encode().translate(_BLANKS).decode()
    pieces = _LOOSE_DOT.sub(" ", _LOOSE_APOSTROPHE.sub(" ", text)).split()
    if text.isascii():
        return pieces
    return [t for p in pieces for t in ([p] if p.isascii() else _PIECE.findall(p))]


def _split_by_pattern(text: str) -> list[str]:
    tokens = []
    for piece in _PIECE.findall(text):
        if "\u4e00" <= piece[0] <= "\u9fd5":
            tokens += _cutter()(piece)
        else:
            tokens.append(piece)
    return tokens


@cache
def _converter() -> opencc.OpenCC:
    return opencc.OpenCC("t2s")


@cache
def _cutter() -> Callable[[str], list[str]]:
    """rjieba if it is installed: it cuts runs of Han as jieba does, but faster."""
    try:
        import rjieba
    except ImportError:
        return new_jieba().lcut
    return rjieba.cut


def new_jieba() -> Any:
    """A `jieba.Tokenizer` of your own: words added to it change nothing else."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # jieba predates today's Python
        import jieba
    cutter = jieba.Tokenizer()
    # Left to itself, jieba logs to stderr and trusts a cache file in the shared
    # temporary folder. Reading the dictionary takes no longer.
    cutter.FREQ, cutter.total = cutter.gen_pfdict(cutter.get_dict_file())
    cutter.initialized = True
    return cutter
