"""The many ways to type one word, reduced to one."""

import re
import unicodedata
from functools import cache, partial

import opencc

from nbtext.text.characters import KINDS, converted, one_of

_APOSTROPHE = re.compile("[’‘ʼ´]")
# NFKC would turn these into characters that join the word or URL before them.
# Half of a surrogate pair, which JSON can produce, cannot be encoded at all.
_SEPARATOR = re.compile("[，；！？（）™\ud800-\udfff]")
# Soft hyphens, direction marks and variation selectors: unseen, inside a word.
_INVISIBLE = re.compile("[\xad\u200e\u200f\u2060\ufeff\ufe00-\ufe0f]")
# Normalising takes time with the square of a pile of accents. No language has 30.
_MARK = rf"[{KINDS['mark']}\uff9e\uff9f]"
_PILED_MARKS = re.compile(
    "(?=[^\\x00-\\x7f\\u4e00-\\u9fff]{31})"  # only to fail quickly
    f"({_MARK}{{30}}){_MARK}+"
)

# Whatever Unicode draws as nothing. Three of those are real spelling in some
# scripts: the zero-width space parts words where there are no spaces (Line_Break
# SA: Thai, Lao, Khmer, Myanmar), and the two joiners shape Arabic, Indic and emoji.
_UNSEEN = re.compile(
    rf"{one_of('ignorable')}(?<!{one_of('spaceless')}\u200b)"
    rf"(?<![^{KINDS['unjoined']}][\u200c\u200d])"
)
# Quicker to rule out: anything but ASCII, Han and their usual punctuation.
_UNCOMMON = re.compile(
    "[^\x00-\x7f\u2010-\u2027\u3000-\u303f\u4e00-\u9fff\uff01-\uff5e]"
)

# OpenCC's t2s leaves these spellings of Taiwan and Hong Kong. Its regional tables
# would convert them, but would also spoil Simplified text: 什么, 显著, 原著.
_REGIONAL = dict(
    zip("著睪簷痺敍枱粧糭衞衹潀妳牠", "着睾檐痹叙台妆粽卫只潨你它", strict=True)
)
_REGIONAL["想像"] = "想象"
# 著 stays where it is read zhù, "to write" or "notable".
_ZHU = (
    "(?:[显土原名巨钜编专卓昭译遗拙]|(?<![讨谈争议评辩])论|(?<![配混结融符集])合)著"
    "|著(?:名(?![字单片牌])|作(?![业文])|称|者|述|录|书立)"
)
_ANY_REGIONAL = re.compile("|".join(_REGIONAL))
_REGIONAL_PATTERN = re.compile(f"{_ZHU}|{_ANY_REGIONAL.pattern}")

# Turkish has two i's, which lower case leaves as ı and as i with a second dot.
# Arabic and Hebrew are mostly written without their vowel marks, and Arabic
# without the marks that tell its alefs and final letters apart.
_UNWRITTEN = [*range(0x5B0, 0x5BE), 0x5C1, 0x5C2, 0x640, *range(0x64B, 0x656), 0x670]
_FOLDS = str.maketrans("ıأإآٱىة", "iاااايه", "\u0307" + "".join(map(chr, _UNWRITTEN)))
_FOLDABLE = re.compile(f"[{''.join(map(chr, _FOLDS))}]")
_converter = cache(opencc.OpenCC)  # loaded on first use


def foldable(text: str) -> bool:
    return not text.isascii() and _FOLDABLE.search(text) is not None


def folded(text: str) -> str:
    return text.translate(_FOLDS)


def without_unseen(text: str) -> str:
    return _UNSEEN.sub("", text) if _UNCOMMON.search(text) else text


def standard_form(text: str) -> str:
    """Half-width, with accents composed and one kind of apostrophe."""
    text = _INVISIBLE.sub("", _SEPARATOR.sub(" ", _APOSTROPHE.sub("'", text)))
    if unicodedata.is_normalized("NFKC", text):
        return text
    text = _PILED_MARKS.sub(r"\1", text)
    return converted(partial(unicodedata.normalize, "NFKC"), text)


def lower(text: str) -> str:
    return text.lower() if text.isascii() else converted(str.lower, text)


def simplified(text: str) -> str:
    return _converter("t2s").convert(text)


def mainland(text: str) -> str:
    """Simplified text, with regional characters as the mainland writes them."""
    if not _ANY_REGIONAL.search(text):
        return text
    return _REGIONAL_PATTERN.sub(lambda match: _REGIONAL.get(match[0], match[0]), text)
