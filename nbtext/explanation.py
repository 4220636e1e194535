"""Why a text got its class (chapter 10)."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape
from itertools import pairwise
from typing import Any

from nbtext.notebook import Table, printable
from nbtext.tokens import normalize, simplify

_ROWS = 10


@dataclass(frozen=True, repr=False)
class Explanation:
    """The winning `label` of a `text`, and its `probability`.

    `pushes` maps each known feature, strongest first, to its push for the winner
    against the `runner_up`. With `prior`, the push of the two classes' priors,
    they sum to `difference`, the gap between the log scores before calibration.

    A notebook shows it as highlighted text, and `print` as a table.
    """

    text: str
    label: Any
    runner_up: Any
    probability: float
    prior: float
    pushes: dict[str, float]
    difference: float
    _tokens: list[str] = field(compare=False)
    _features: Callable[[list[str]], list[str]] = field(compare=False)

    def __repr__(self) -> str:
        return f"{printable(self._headline())}\n{self._table()!r}"

    def _repr_html_(self) -> str:
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f"<p><strong>{escape(self._headline())}</strong></p>"
            f'<p style="line-height: 2; overflow-wrap: anywhere">{self._marked()}</p>'
            f"{self._table()._repr_html_()}</div>"
        )

    def _headline(self) -> str:
        sure = f"{self.probability:.1%}" if self.probability < 0.9995 else "over 99.9%"
        return f"{self.label} ({sure}), ahead of {self.runner_up}"

    def _table(self) -> Table:
        rows = list(self.pushes.items())
        if len(rows) > _ROWS + 1:
            rest = sum(push for _, push in rows[_ROWS:])
            rows[_ROWS:] = [(f"({len(rows) - _ROWS} more)", rest)]
        rows += [("(prior)", self.prior), ("(total)", self.difference)]
        header = ["feature", f"push for {self.label}"]
        return Table(header, [(name, f"{push:+.2f}") for name, push in rows])

    def _shares(self) -> list[float]:
        """The pushes shared out among the tokens. A pair gives half to each."""
        times = Counter(self._features(self._tokens))

        def push(*tokens: str) -> float:
            features = self._features(list(tokens))
            return sum(self.pushes.get(f, 0) / times[f] for f in features)

        alone = [push(token) for token in self._tokens]
        shares = alone.copy()
        for i, pair in enumerate(pairwise(self._tokens)):
            half = (push(*pair) - alone[i] - alone[i + 1]) / 2
            shares[i] += half
            shares[i + 1] += half
        return shares

    def _marked(self) -> str:
        """The text as it was typed, unless tidying it moved its characters."""
        tidy = simplify(normalize(self.text))
        shown = self.text if len(self.text) == len(tidy) else tidy
        shares = self._shares()
        strongest = max([1.0, *map(abs, shares)])
        html, end = [], 0
        for token, share in zip(self._tokens, shares, strict=True):
            start = tidy.index(token, end)
            html.append(escape(shown[end:start]))
            end = start + len(token)
            html.append(_highlight(shown[start:end], share, strongest))
        return "".join(html) + escape(shown[end:])


def _highlight(word: str, push: float, strongest: float) -> str:
    """Gold over a solid line for the winner, blue over a dashed one against it."""
    if abs(push) < 0.005:
        return escape(word)
    rgb, line = ("230, 159, 0", "solid") if push > 0 else ("86, 180, 233", "dashed")
    style = (
        f"border-bottom: 2px {line} rgb({rgb}); "
        f"background: rgba({rgb}, {0.4 * abs(push) / strongest:.2f})"
    )
    return f'<span title="{push:+.2f}" style="{style}">{escape(word)}</span>'
