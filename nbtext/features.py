"""Richer clues than words: clauses, signs, pieces of words, negation (chapter 13).

A text becomes a list of words in which "" ends a clause. `mark_negation` marks
the words that a "not" denies, and `rich` turns the list into features.
"""

import re
from functools import lru_cache
from itertools import chain, pairwise

from nbtext.text.characters import one_of

__all__ = ["mark_negation", "pieces", "rich"]

# Tokens are in lower case, so these cannot be mistaken for the start of one.
NOT, PIECE = "NOT_", "PIECE_"

NEGATORS = frozenset(
    """not no never cannot neither nor without hardly barely nothing
    dont doesnt didnt isnt wasnt arent werent cant couldnt wouldnt
    不 不是 不太 不大 不够 不很 不算 不怎么 不会 不能 不用 不要 不再 并不 从不 毫不
    绝不 决不 很不 没 没有 没什么 并非 毫无 无 未 从未""".split()
)
# "Not only good" and "no doubt good" deny nothing, and "but" starts afresh.
SCOPE_ENDS = frozenset(
    """but and because only just doubt wait help stop
    但 但是 而 而且 就是 只是 不过""".split()
)
# These begin with 不 and are no denial: 不错 is "good", and 不少 "many".
WHOLE = frozenset(
    """不错 不错呀 不过 不少 不仅 不仅仅 不但 不管 不同 不然 不如 不断 不久 不得不 不论
    不停 不禁 不愧 不已 不时 不光 不只 不止 不妨""".split()
)
SCOPE = 3  # words
_HIDDEN_NEGATOR = re.compile("n't|不")
_ALPHANUMERIC = re.compile(one_of("alphanumeric"))

# Scripts with no spaces, or with a syllable to a character, need shorter pieces.
_HAN = re.compile(one_of("han"))
_UNSPACED = re.compile(one_of("kana", "spaceless"))
_HANGUL = re.compile(one_of("hangul"))


def is_negator(word: str) -> bool:
    """Whether a word denies those that follow it."""
    return word in NEGATORS or word.endswith("n't")


def mark_negation(words: list[str]) -> list[str]:
    """Mark up to three words after each negator, within its clause.

    >>> mark_negation(["not", "very", "good", "", "fun", "不好", "", "不错"])
    ['not', 'NOT_very', 'NOT_good', '', 'fun', '不', 'NOT_好', '', '不错']
    """
    if NEGATORS.isdisjoint(words) and not _HIDDEN_NEGATOR.search(" ".join(words)):
        return words.copy()  # most texts deny nothing
    marked, left = [], 0
    for word in words:
        if is_negator(word):
            marked.append(word)
            left = SCOPE
        elif word[:1] == "不" and len(word) <= 3 and word not in WHOLE:
            cut = 2 if word[:2] in NEGATORS else 1  # 不太/好, but 不/干净
            marked += [word[:cut], NOT + word[cut:]]
            left = SCOPE - 1
        elif left and _ALPHANUMERIC.match(word) and word not in SCOPE_ENDS:
            marked.append(NOT + word)
            left -= 1
        else:
            marked.append(word)
            left = 0
    return marked


def pieces(word: str) -> list[str]:
    """The parts that a word shares with its relatives and misspellings.

    >>> pieces("funny")
    ['PIECE_<fun', 'PIECE_funn', 'PIECE_unny', 'PIECE_nny>']
    >>> pieces("服务员"), pieces(":-(")
    (['服', '务', '员', '服务', '务员'], [':('])
    """
    if _HAN.match(word):
        return [*word, *map("".join, pairwise(word))]
    if not _ALPHANUMERIC.match(word):  # a sign: an emoticon's nose makes no difference
        return [word.replace("-", "")] if word[0] in ":;=" and "-" in word else []
    sizes = (2, 3, 4) if _UNSPACED.search(word) else (4,)
    sizes = (1, 2, 3) if _HANGUL.search(word) else sizes
    word = f"<{word[:1000]}>"
    cuts = (word[i : i + n] for n in sizes for i in range(len(word) - n + 1))
    return [PIECE + cut for cut in cuts if cut not in "<>"]


@lru_cache(maxsize=50_000)
def alone(word: str) -> tuple[str, ...]:
    """A word and its pieces. Negators and marked words are not cut up."""
    if word.startswith(NOT) or word in NEGATORS:
        return (word,)
    return tuple(dict.fromkeys([word, *pieces(word)])) if word else ()


def between(a: str, b: str) -> tuple[str, ...]:
    """Two neighbours as a pair, and the two Han characters where they meet."""
    if not (a and b):
        return ()
    if "\u4e00" <= a[-1] <= "\u9fff" and "\u4e00" <= b[0] <= "\u9fff":
        return f"{a} {b}", a[-1] + b[0]
    return (f"{a} {b}",)


def rich(words: list[str]) -> list[str]:
    """Each word and its pieces, and the pairs within a clause.

    >>> rich(["干净", "", "很", "好"])
    ['干净', '干', '净', '很', '好', '很 好', '很好']
    """
    return [*chain(*map(alone, words), *map(between, words, words[1:]))]


@lru_cache(maxsize=50_000)
def denied(word: str) -> tuple[str, ...]:
    """The features that a marked word would have had without its mark."""
    return alone(word.removeprefix(NOT)) if word.startswith(NOT) else ()
