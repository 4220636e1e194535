"""A splitter for Chinese that book/_static/features.js can follow exactly."""

import math
from collections import Counter

from nbtext import tokens
from nbtext.text import cutting
from nbtext.text.splitter import Splitter

LONGEST = 4  # characters in a word
UNLISTED = 150  # the cost of a lone character: more than that of any listed word


class PageSplitter(Splitter):
    """A browser has neither jieba nor OpenCC, so this uses two small tables.

    `simplified` converts a character at a time. `costs` holds the words that jieba
    finds more than once in the texts, each with -10 log(its share), rounded.
    """

    def __init__(self, texts: list[str]) -> None:
        han = map(chr, [*range(0x3400, 0xA000), *range(0x20000, 0x32400)])
        # 著 is a Simplified character too, as in 名著.
        changed = {c: tokens.simplify(c) for c in han if c != "著"}
        self.simplified = {c: s for c, s in changed.items() if c != s}
        self._table = str.maketrans(self.simplified)
        seen = Counter(word for text in texts for word in tokens.tokenize(text))
        total = seen.total()
        self.costs = {
            word: round(-10 * math.log(count / total))
            for word, count in seen.items()
            if count > 1 and len(word) <= LONGEST and cutting.has_han(word)
        }
        super().__init__([], [])

    def tidy(self, text: str) -> str:
        return tokens.normalize(text).translate(self._table)

    def _cut(self, text: str) -> list[str]:
        return cutting.split(text, self._cheapest)

    def _cheapest(self, run: str) -> list[str]:
        """The cut with the least total cost. Ties go to long words."""
        best = [(0, 0)]  # for each end: the cost, and where the last word starts
        for end in range(1, len(run) + 1):
            lone = best[-1][0] + self.costs.get(run[end - 1], UNLISTED), end - 1
            longer = [
                (best[start][0] + self.costs[run[start:end]], start)
                for start in range(max(end - LONGEST, 0), end - 1)
                if run[start:end] in self.costs
            ]
            best.append(min([lone, *longer]))
        words, end = [], len(run)
        while end:
            start = best[end][1]
            words.append(run[start:end])
            end = start
        return words[::-1]
