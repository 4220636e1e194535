"""Where the tokens of a tidied text begin and end."""

import re
import warnings
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from nbtext.text.characters import one_of

Cutter = Callable[[str], list[str]]

# A URL ends before the punctuation of the sentence around it, and holds
# brackets only in pairs.
_URL = (
    r"(?:(?:https?|ftp)://|www\.)(?:[\w.~:/?#@!$&*+,;=%-]|\([\w.%-]*\))*"
    r"(?:[\w/=]|\([\w.%-]*\))"
).replace(r"\w", "a-z0-9_")

# An apostrophe joins letters (don't); a dot joins digits (3.5, 192.168.1.1).
_JOIN = r"(?:'|\.(?<=[0-9]\.)(?=[0-9]))"
LETTER = one_of("letter")
_LETTERS = LETTER + one_of("inner") + "*+"

# jieba's dictionary covers this range. Its time grows with the square of a
# run of unknown characters, so a run is cut off at 500.
_COMMON_HAN = r"[\u4e00-\u9fd5]{1,500}"

_PIECE = re.compile(
    r"(?=[^\x00-/:-@、。“”])"  # only to fail quickly
    rf"(?:{_COMMON_HAN}|{_URL}|{_LETTERS}(?:{_JOIN}{_LETTERS})*+"
    rf"|{one_of('han_letter', 'picture')})"
)
HAN_RUN = re.compile(one_of("han") + "+")

# A quicker way to the same tokens, for text with no Han and no URL: blank out
# ASCII punctuation, split at the blanks, and use _PIECE only on what is not ASCII.
_BLANKS = bytes(
    c if c > 127 or chr(c).isalnum() or c in b"'." else 32 for c in range(256)
)
_LOOSE_APOSTROPHE = re.compile(r"'(?:(?<![^\s'.]')|(?![^\s'.]))")
_LOOSE_DOT = re.compile(r"\.(?:(?<![0-9]\.)|(?![0-9]))")


def has_han(text: str) -> bool:
    return not text.isascii() and HAN_RUN.search(text) is not None


def split(text: str, cut_han: Cutter | None = None) -> list[str]:
    """The tokens of a tidied text. Runs of Han go to jieba, or to `cut_han`."""
    if has_han(text) or "://" in text or "www." in text:
        tokens = []
        for piece in _PIECE.findall(text):
            if "\u4e00" <= piece[0] <= "\u9fd5":
                tokens += (cut_han or usual_cutter())(piece)
            else:
                tokens.append(piece)
        return tokens
    text = text.encode().translate(_BLANKS).decode()
    pieces = _LOOSE_DOT.sub(" ", _LOOSE_APOSTROPHE.sub(" ", text)).split()
    if text.isascii():
        return pieces
    return [t for p in pieces for t in ([p] if p.isascii() else _PIECE.findall(p))]


@cache
def usual_cutter() -> Cutter:
    """rjieba if it is installed: it cuts runs of Han as jieba does, but faster."""
    try:
        import rjieba
    except ImportError:
        return quiet_jieba().lcut
    return rjieba.cut


def quiet_jieba() -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # jieba predates today's Python
        import jieba

    class Tokenizer(jieba.Tokenizer):  # type: ignore[misc]
        """jieba's own notes a deleted word in one set, which all cutters obey."""

        deleted: frozenset[str] = frozenset()

        def add_word(self, word: str, freq: Any = None, tag: Any = None) -> None:
            if freq is not None and int(freq) == 0:  # as `del_word` calls it
                self.FREQ[word] = 0
                self.deleted |= {word}
            else:
                super().add_word(word, freq, tag)
                self.deleted -= {word}

        def cut(self, *text: Any, **options: Any) -> Iterator[str]:
            for word in super().cut(*text, **options):
                yield from word if word in self.deleted else [word]

    cutter = Tokenizer()
    # Left to itself, jieba logs to stderr and trusts a cache file in the shared
    # temporary folder. Reading the dictionary takes no longer.
    cutter.FREQ, cutter.total = cutter.gen_pfdict(cutter.get_dict_file())
    cutter.initialized = True
    return cutter
