"""Why a text got its class (chapter 10)."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import numpy as np

from nbtext._model.trained import Trained

__all__ = ["Explanation"]


@dataclass(frozen=True, repr=False)
class Explanation:
    """The winning `label` of a `text`, and its `probability`.

    `pushes` maps each known feature, strongest first, to its push for the winner
    against the `runner_up`. With `prior`, the push of the two classes' priors,
    they sum to `difference`, the gap between the log scores before calibration.
    `spans` is the text in pieces, each with its share of the pushes.

    A notebook shows it as highlighted text, and `print` as a table.
    """

    text: str
    label: Any
    runner_up: Any
    probability: float
    prior: float
    pushes: dict[str, float]
    difference: float
    spans: list[tuple[str, float]] = field(default_factory=list, compare=False)

    # Showing is the notebook's job. These two only hand over to it.

    def __repr__(self) -> str:
        from nbtext.notebook.explanations import as_text

        return as_text(self)

    def _repr_html_(self) -> str:
        from nbtext.notebook.explanations import as_html

        return as_html(self)


def explain(model: Trained, text: str, probabilities: np.ndarray) -> Explanation:
    """Take the gap between the two best scores apart, a feature at a time."""
    tidy = model.splitter.tidy(text)
    tokens = model.splitter.split(tidy)
    known = model.known(tokens)
    scores = model.weights.scores([[model.vocabulary[f] for f in known]])[0]
    first, second = np.argsort(-scores, kind="stable")[:2]

    times = Counter(known)
    columns = np.array([model.vocabulary[f] for f in times], dtype=int)
    each = model.weights.pushes(columns, first, second) * list(times.values())
    pushes = dict(zip(times, each.tolist(), strict=True))
    label, runner_up = model.choices["classes_"][[first, second]].tolist()
    return Explanation(
        text,
        label,
        runner_up,
        probability=float(probabilities[first]),
        prior=float(model.weights.prior[first] - model.weights.prior[second]),
        pushes=dict(sorted(pushes.items(), key=lambda p: -round(abs(p[1]), 9))),
        difference=float(scores[first] - scores[second]),
        spans=_spans(text, tidy, tokens, _shares(tokens, model.features, pushes)),
    )


def _shares(
    tokens: list[str],
    features: Callable[[list[str]], list[str]],
    pushes: dict[str, float],
) -> list[float]:
    """The pushes shared out among the tokens. A pair gives half to each."""
    times = Counter(features(tokens))

    def push(*some: str) -> float:
        return sum(pushes.get(f, 0) / times[f] for f in features(list(some)))

    alone = [push(token) for token in tokens]
    shares = alone.copy()
    for i, pair in enumerate(pairwise(tokens)):
        half = (push(*pair) - alone[i] - alone[i + 1]) / 2
        shares[i] += half
        shares[i + 1] += half
    return shares


def _spans(
    text: str, tidy: str, tokens: list[str], shares: list[float]
) -> list[tuple[str, float]]:
    """The text as it was typed, unless tidying it moved its characters."""
    shown = text if len(text) == len(tidy) else tidy
    spans, end = [], 0
    for token, share in zip(tokens, shares, strict=True):
        start = tidy.index(token, end)
        spans += [(shown[end:start], 0.0), (shown[start : start + len(token)], share)]
        end = start + len(token)
    return [*spans, (shown[end:], 0.0)]
