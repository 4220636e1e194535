"""A class for one text, with the decision rule that the user asked for."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import numpy as np

from nbtext._model.trained import Trained
from nbtext._plumbing.shortening import shorten
from nbtext._plumbing.wording import say
from nbtext.cli.jobs.reports import some
from nbtext.corpus.names import fold
from nbtext.corpus.sheet import Sheet
from nbtext.explanation import pushes_of
from nbtext.features import NOT

Numbers = Mapping[Any, float] | None


def no_evidence() -> tuple[list[Any], None]:
    """What `Answerer.cells` gives for a text with no known word."""
    return [None, None, say("(no evidence: no known word)")], None


def discreet(cells: list[Any], sheet: Sheet) -> list[Any]:
    """Without the reasons, if they would quote a hidden column."""
    hidden = sheet.text_column in sheet.tab.hidden_columns
    return [*cells[:2], say("(the text is hidden)")] if hidden else cells


def class_number(classes: list[Any], name: Any) -> int:
    """The class that a user means, in whatever letter case they typed it."""
    for spell in (str, lambda label: fold(str(label))):
        if spell(name) in (spellings := [spell(label) for label in classes]):
            return spellings.index(spell(name))
    listed = some(repr(shorten(str(label))) for label in classes)
    raise ValueError(
        say(
            "the model has no class {name!r}. It knows {listed}.",
            name=name,
            listed=listed,
        )
    )


def with_shares(model: Trained, shares: Numbers) -> Trained:
    classes = model.choices["classes_"].tolist()
    named = {classes[class_number(classes, k)]: v for k, v in (shares or {}).items()}
    return model.with_shares(named or None)


class Answerer:
    def __init__(
        self, model: Trained, shares: Numbers = None, flag: Numbers = None
    ) -> None:
        self.model = with_shares(model, shares)
        self.classes: list[Any] = model.choices["classes_"].tolist()
        self._levels = np.full(len(self.classes), np.nan)
        for name, level in (flag or {}).items():
            if not 0 < level < 1:
                raise ValueError(
                    say("A threshold lies between 0 and 1, not {level!r}.", level=level)
                )
            self._levels[class_number(self.classes, name)] = level
        if not np.isnan(self._levels).any():
            raise ValueError(
                say("Every class has a threshold: leave one to take the rest.")
            )

    def weigh(self, text: str) -> tuple[np.ndarray, bool]:
        """Each class's probability, and whether the text holds any evidence."""
        columns = self.model.columns(self.model.extractor.words(text))
        log_p = self.model.log_posterior(*self.model.score([columns]))
        return np.exp(log_p[0]), any(columns)

    def decide(self, p: np.ndarray) -> int:
        """The likeliest class that reaches its threshold, or else that has none."""
        reached = p >= self._levels
        allowed = reached if reached.any() else np.isnan(self._levels)
        return int(np.where(allowed, p, -1).argmax())

    def cells(
        self, text: str, p: np.ndarray | None = None
    ) -> tuple[list[Any], np.ndarray | None]:
        """The class, its probability and its reasons; and every class's probability.

        Give `p` to use held-out probabilities in place of the model's own.
        """
        if not text.strip():
            return [None, None, say("(no text)")], None
        words = self.model.extractor.words(text)
        columns = self.model.columns(words)
        if not any(columns):
            return no_evidence()
        if p is None:
            p = np.exp(self.model.log_posterior(*self.model.score([columns]))[0])
        first = self.decide(p)
        second = int(np.where(np.arange(len(p)) == first, -1, p).argmax())
        _, pushes = pushes_of(self.model, words, columns, first, second)
        because = ", ".join(_strongest(words, pushes)) or say("(no one word)")
        if p[first] < p[second] < self._levels[second]:
            because = say(
                "({label} is under its threshold)",
                label=shorten(str(self.classes[second])),
            )
        return [self.classes[first], round(float(p[first]), 4), because], p


def _strongest(words: list[str], pushes: list[float]) -> list[str]:
    """Up to three words that pushed hardest. A denied word comes with its negator."""
    totals: defaultdict[str, float] = defaultdict(float)
    negator = ""
    for word, push in zip(words, pushes, strict=True):
        if word.startswith(NOT):
            gap = " " if negator.isascii() else ""
            word = negator + gap + word.removeprefix(NOT)
        else:
            negator = word
        totals[word] += push
    best = sorted(totals.items(), key=lambda item: -item[1])[:3]
    return [shorten(word) for word, push in best if push > max(0, best[0][1] / 5)]
