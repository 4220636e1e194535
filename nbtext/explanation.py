"""Why a text got its class (chapter 10)."""

from dataclasses import dataclass, field
from html import escape
from typing import Any

from nbtext.support.tables import Table
from nbtext.support.terminal import printable
from nbtext.support.wording import say, shorten

__all__ = ["Explanation"]

_ROWS = 10


@dataclass(frozen=True, repr=False)
class Explanation:
    """The winning `label` of a `text`, and its `probability`.

    `pushes` maps each known feature, strongest first, to its push for the winner
    against the `runner_up`. With `prior`, the log of the ratio of those two classes'
    shares in training, they sum to `difference`, the gap between the two scores
    before calibration. If you gave other `shares`, their push is listed as
    `(shares)`. With rich features, a word's push includes its pieces', and
    `NOT_good` is "good" after a negator. `spans` is the text in parts, each with its
    share of the pushes.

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

    def __repr__(self) -> str:
        table = f"\n{self._table()!r}" if self.known else ""
        return printable(self._headline()) + table

    def _repr_html_(self) -> str:
        strongest = max([1.0, *(abs(push) for _, push in self.spans)])
        marked = "".join(_highlight(*span, strongest) for span in self.spans)
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f"<p><strong>{escape(self._headline())}</strong></p>"
            f'<p style="line-height: 2; overflow-wrap: anywhere">{marked}</p>'
            f"{self._table()._repr_html_() if self.known else ''}</div>"
        )

    def _headline(self) -> str:
        if not self.known:
            return say(
                "No evidence: the model knows nothing in this text, so it has no "
                "answer."
            )
        p = self.probability
        return say(
            "{first} ({sure}), ahead of {second}",
            first=shorten(str(self.label)),
            sure=f"{p:.1%}" if p < 0.9995 else say("over 99.9%"),
            second=shorten(str(self.runner_up)),
        )

    def _table(self) -> Table:
        rows = list(self.pushes.items())
        if len(rows) > _ROWS + 1:
            rest = sum(push for _, push in rows[_ROWS:])
            rows[_ROWS:] = [(say("({count} more)", count=len(rows) - _ROWS), rest)]
        rows += [(say("(prior)"), self.prior), (say("(total)"), self.difference)]
        label = shorten(str(self.label))
        header = [say("feature"), say("push for {label}", label=label)]
        return Table(header, [(name, f"{push:+.2f}") for name, push in rows])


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
