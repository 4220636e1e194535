"""A class and its reasons for each text, by the rule that the user asked for."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from nbtext.classifier.model import Answers
from nbtext.corpus.names import fold
from nbtext.features import NOT
from nbtext.jobs.reports import quoted
from nbtext.support.errors import InputError
from nbtext.support.wording import say, shorten
from nbtext.text.extraction import Reading

Numbers = Mapping[Any, float] | None
Cells = tuple[list[Any], list[float] | None]


def class_number(classes: list[Any], name: Any) -> int:
    """The class that a user means, in whatever letter case they typed it."""
    for spell in (str, lambda label: fold(str(label))):
        if spell(name) in (spellings := [spell(label) for label in classes]):
            return spellings.index(spell(name))
    known = quoted(classes)
    raise InputError(
        "the model has no class {name!r}. It knows {known}.", name=name, known=known
    )


class Rule:
    """The user's `shares` under the model's own names, and their thresholds."""

    def __init__(
        self, classes: np.ndarray, shares: Numbers = None, flag: Numbers = None
    ) -> None:
        self.classes = names = classes.tolist()
        named = {names[class_number(names, k)]: v for k, v in (shares or {}).items()}
        self.shares = named or None
        self._levels = np.full(len(names), np.nan)
        for name, level in (flag or {}).items():
            if not 0 < level < 1:
                raise InputError(
                    "A threshold lies between 0 and 1, not {level!r}.", level=level
                )
            self._levels[class_number(names, name)] = level
        if not np.isnan(self._levels).any():
            raise InputError("Every class has a threshold: leave one to take the rest.")

    def decide(self, P: np.ndarray) -> np.ndarray:
        """The likeliest class that reaches its threshold, or else that has none."""
        reached = self._levels <= P
        allowed = np.where(
            reached.any(axis=1, keepdims=True), reached, np.isnan(self._levels)
        )
        return np.where(allowed, P, -1).argmax(axis=1)

    def cells(
        self, answers: Answers, hidden: bool, P: np.ndarray | None = None
    ) -> Iterator[Cells]:
        """Each text's class, probability and reasons; and every class's probability.

        `hidden` texts are not quoted. Give `P` to use held-out probabilities in place
        of the model's own.
        """
        P = np.exp(answers.log_p) if P is None else P
        rows, firsts = np.arange(len(P)), self.decide(P)
        seconds = np.where(np.arange(P.shape[1]) == firsts[:, None], -1, P).argmax(1)
        pushes = answers.by_word(answers.pushes(firsts, seconds))
        rival = P[rows, seconds]
        barred = (P[rows, firsts] < rival) & (rival < self._levels[seconds])
        informed = (answers.known > 0) & ~np.isnan(rival)
        each = zip(answers.readings, firsts.tolist(), P.round(4).tolist(), strict=True)
        for i, (reading, first, p) in enumerate(each):
            if not reading.text.strip():
                yield [None, None, say("(no text)")], None
            elif not informed[i]:
                yield [None, None, say("(no evidence: no known word)")], None
            elif hidden:
                yield [self.classes[first], p[first], say("(the text is hidden)")], p
            elif barred[i]:
                label = shorten(str(self.classes[seconds[i]]))
                because = say("({label} is under its threshold)", label=label)
                yield [self.classes[first], p[first], because], p
            else:
                yield [self.classes[first], p[first], _strongest(reading, pushes[i])], p


def _strongest(reading: Reading, pushes: list[float]) -> str:
    """Up to three words that pushed hardest, quoted. A denial is quoted as a whole."""
    words, totals = reading.words, dict.fromkeys(reading.words, 0.0)
    ends: dict[int, int] = {}  # of the denials, by their starts
    start = 0
    for i, word in enumerate(words):
        if word.startswith(NOT):
            ends[start] = i
        else:
            start = i
            totals[word] += pushes[i]
    stretches = {}
    for start, end in ends.items():
        name = " ".join(words[start : end + 1])
        totals[name] = totals.get(name, 0) + sum(pushes[start : end + 1])
        totals[words[start]] -= pushes[start]
        stretches[name] = start, end

    def as_typed(name: str) -> str:
        if name in reading.text:
            return name
        start, end = stretches.get(name) or (words.index(name),) * 2
        shown, places = reading.places()
        return shown[places[start][0] : places[end][1]]

    best = sorted(totals, key=totals.__getitem__, reverse=True)[:3]
    least = max(1e-9, totals[best[0]] / 5)
    strong = [shorten(as_typed(name)) for name in best if totals[name] > least]
    return ", ".join(strong) or say("(no one word)")
