"""`tokenize`, with one model's stop words and user words."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

import regex

from nbtext.text import cutting
from nbtext.text.signs import locate
from nbtext.tokens import normalize, simplify

# A line of a jieba dictionary: the word, then its frequency, its tag, or both.
_ENTRY = re.compile(r"(.+?)(?: ([0-9]{1,12}))?( [a-z]{1,4})?")
_COMMON_HAN = re.compile("[\u4e00-\u9fd5]+")


class Splitter:
    """A change to what this does needs a new `version`, with the old one kept."""

    version = 2

    def __init__(self, stop_words: Iterable[str], user_words: Iterable[str]) -> None:
        entries = dict(e for line in self._tidied(user_words) for e in _entries(line))
        han = {w: n for w, n in entries.items() if _COMMON_HAN.fullmatch(w)}
        self._han = tuple(han.items())
        self._has_han_word = regex.compile(r"\L<words>", words=han) if han else None
        self._lifted = lifter(entries.keys() - han.keys())
        # A stop word may be cut differently in a sentence than alone.
        self._stops = {_joined(self._cut(w)) for w in self._tidied(stop_words)} - {""}
        self._stop_starts = {w[:n] for w in self._stops for n in range(len(w[:200]))}

    def tidy(self, text: str) -> str:
        return simplify(normalize(text))

    def split(self, text: str) -> tuple[str, list[str]]:
        """The tidied text with its stop words blanked out, and its other tokens."""
        text = self.tidy(text)
        tokens = self._cut(text)
        if not self._stops:
            return text, tokens
        characters, kept = list(text), []
        for token, (start, end), is_stop in zip(
            tokens, locate(text, tokens), self._are_stops(tokens), strict=True
        ):
            if is_stop:
                characters[start:end] = "|" * (end - start)
            else:
                kept.append(token)
        return "".join(characters), kept

    def _tidied(self, words: Iterable[str]) -> list[str]:
        return sorted({" ".join(self.tidy(word).split()) for word in words} - {""})

    def _cut(self, text: str) -> list[str]:
        cut_han = self._cut_han if self._han else None
        if not self._lifted:
            return cutting.split(text, cut_han)
        tokens: list[str] = []
        for i, piece in enumerate(self._lifted.split(text)):  # odd ones are user words
            tokens += [piece] if i % 2 else cutting.split(piece, cut_han)
        return tokens

    def _cut_han(self, run: str) -> list[str]:
        if self._has_han_word and self._has_han_word.search(run):
            return _jieba_with(self._han)(run)
        return cutting.usual_cutter()(run)

    def _are_stops(self, tokens: list[str]) -> Iterator[bool]:
        stop_end = 0
        for start, token in enumerate(tokens):
            phrase = ""
            for end in range(start, len(tokens)):
                phrase = _joined([phrase, tokens[end]]) if phrase else token
                if phrase in self._stops:
                    stop_end = max(stop_end, end + 1)
                if phrase not in self._stop_starts:
                    break
            yield start < stop_end


def lifter(words: Iterable[str]) -> regex.Pattern[str] | None:
    """A pattern for these words. The longest wins, and none cuts a Latin word."""
    edge = rf"(?!(?<={cutting.LETTER}){cutting.LETTER})"
    words = sorted(words)
    return regex.compile(rf"(?V1){edge}(\L<w>){edge}", w=words) if words else None


def _entries(line: str) -> list[tuple[str, int]]:
    """The line as a phrase, such as "iphone 15", and as a dictionary's entry."""
    match = _ENTRY.fullmatch(line)
    assert match  # any line is at least a word
    word, frequency, tag = match.groups()
    if " " in word and not (frequency and tag):  # "galaxy note 10", "new york city"
        return [(line, 0)]
    return [(line, 0), (word, int(frequency or 0))]


def _joined(tokens: list[str]) -> str:
    """Tokens as they are written: with spaces, except between Han characters."""
    return re.sub("(?<=[\u4e00-\u9fd5]) (?=[\u4e00-\u9fd5])", "", " ".join(tokens))


@lru_cache(maxsize=2)  # each holds its own copy of jieba's dictionary
def _jieba_with(entries: tuple[tuple[str, int], ...]) -> cutting.Cutter:
    """jieba, with each word common enough to stay whole when it stands alone."""
    jieba = cutting.quiet_jieba()
    for word, frequency in sorted(entries, key=lambda entry: len(entry[0])):
        jieba.add_word(word, max(frequency, jieba.suggest_freq(word)))
    return jieba.lcut
