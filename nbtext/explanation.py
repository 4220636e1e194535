"""Why a text got its class (chapter 10)."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from nbtext._model.trained import Columns, Trained

__all__ = ["Explanation"]


@dataclass(frozen=True, repr=False)
class Explanation:
    """The winning `label` of a `text`, and its `probability`.

    `pushes` maps each known feature, strongest first, to its push for the winner
    against the `runner_up`. With `prior`, the push that owes nothing to any word,
    they sum to `difference`, the gap between the log scores before calibration.
    With rich features, a word's push includes its pieces', and `NOT_good` is "good"
    after a negator. `spans` is the text in parts, each with its share of the pushes.

    `known` counts the known features. At 0 there is no evidence, and `label` is
    only the class that was commonest in training.

    A notebook shows it as highlighted text, and `print` as a table.
    """

    text: str
    label: Any
    runner_up: Any
    probability: float
    prior: float
    pushes: dict[str, float]
    difference: float
    known: int = 1
    spans: list[tuple[str, float]] = field(default_factory=list, compare=False)

    # Showing is the notebook's job. These two only hand over to it.

    def __repr__(self) -> str:
        from nbtext.notebook.explanations import as_text

        return as_text(self)

    def _repr_html_(self) -> str:
        from nbtext.notebook.explanations import as_html

        return as_html(self)


def explain(model: Trained, text: str) -> Explanation:
    """Take the gap between the two best scores apart, a feature at a time."""
    words = model.extractor.words(text)
    columns = model.columns(words)
    batch, known = model.score([columns])
    (scores,), (start,) = batch, model.weights.start(known)
    (log_p,) = model.log_posterior(batch, known)
    if np.any(model.shift):
        # Other shares act after calibration. What they change counts as the prior's.
        temperature = model.choices["temperature_"]
        moved = log_p * (
            temperature * known[0] ** 0.5 if temperature and known[0] else 1
        )
        scores, start = moved, start + moved - scores
    first, second = np.argsort(-scores, kind="stable")[:2]
    pushes, shares = pushes_of(model, words, columns, first, second)
    label, runner_up = model.choices["classes_"][[first, second]].tolist()
    return Explanation(
        text,
        label,
        runner_up,
        probability=float(np.exp(log_p)[first]),
        prior=float(start[first] - start[second]),
        pushes=dict(sorted(pushes.items(), key=lambda p: -round(abs(p[1]), 9))),
        difference=float(scores[first] - scores[second]),
        known=int(known[0]),
        spans=model.extractor.spans(text, shares),
    )


def pushes_of(
    model: Trained, words: list[str], columns: Columns, first: int, second: int
) -> tuple[dict[str, float], list[float]]:
    """The pushes for one class against another: by name, and for each word.

    A feature that several words hold is shared equally among them.
    """
    stated, denied = columns
    each = model.weights.pushes(np.array(stated + denied, dtype=int), first, second)
    each[len(stated) :] *= model.extractor.negation
    whole: defaultdict[int, float] = defaultdict(float)
    for column, push in zip(stated + denied, each.tolist(), strict=True):
        whole[column] += push

    holders = defaultdict(list)
    only_denied = set(denied)  # a feature that is also stated counts as stated
    for feature, is_denied, name, start, end in model.extractor.sources(words):
        column = model.vocabulary.get(feature, -1)
        if column in whole and is_denied == (column in only_denied):
            holders[column].append((name, start, end))

    by_name: defaultdict[str, float] = defaultdict(float)
    by_word = [0.0] * len(words)
    for column, places in holders.items():
        share = whole[column] / len(places)
        for name, start, end in places:
            by_name[name] += share
            by_word[start] += share / 2
            by_word[end - 1] += share / 2
    return by_name, by_word
