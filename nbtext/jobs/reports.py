"""What several commands say about labels, accuracy and classes."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from nbtext import metrics
from nbtext.corpus import Corpus
from nbtext.support.errors import InputError, Option
from nbtext.support.inputs import MOST_CLASSES
from nbtext.support.terminal import printable
from nbtext.support.wording import listing, say, shorten


@dataclass(frozen=True, repr=False)
class Report:
    """The `lines` that a command prints, and its `figures` as plain values."""

    lines: list[str]
    figures: dict[str, Any]

    def __repr__(self) -> str:
        return "\n".join(self.lines)


def refuse_ids(path: object, labels: list[str], known: Iterable[str] = ()) -> None:
    """Labels that a model knows are classes, however few texts each has."""
    different = set(labels)
    if len(different - set(known)) > min(MOST_CLASSES, max(20, 0.9 * len(labels))):
        raise InputError(
            "{path} has {labels:,} different labels for {texts:,} texts. Are they "
            "ids? Choose a column of up to {most_classes:,} classes with {option}.",
            path=path,
            labels=len(different),
            texts=len(labels),
            most_classes=MOST_CLASSES,
            option=Option("label"),
        )


def summary(corpus: Corpus) -> str:
    sizes = Counter(corpus.labels)
    count = len(sizes)
    return say(
        "Read {count:,} texts in {classes}: {tally}.",
        count=len(corpus),
        classes=say("{count} classes", count=count) if count > 1 else say("1 class"),
        tally=tally(sizes),
    )


def saved(target: object) -> str:
    return printable(say("Saved {target}.", target=target))


def tally(sizes: Counter[Any]) -> str:
    return some(
        say("{label} ({size:,})", label=shorten(str(label)), size=size)
        for label, size in sizes.most_common()
    )


def accuracy(share: float, size: int) -> str:
    """The share of `size` texts that were right, with its interval."""
    # The margin's formula needs about five right answers and five wrong ones.
    if round(min(share, 1 - share) * size) >= 5:
        margin = metrics.margin_of_error(share, size)
        return say(
            "{share:.1%} ± {margin:.1%}, from {size:,} texts.",
            share=share,
            margin=margin,
            size=size,
        )
    low, high = metrics.wilson_interval(share, size)
    return say(
        "{share:.1%}, from {size:,} texts.\n95% Wilson interval: {low:.1%} to "
        "{high:.1%}.",
        share=share,
        size=size,
        low=low,
        high=high,
    )


def span(value: float, interval: Iterable[float], form: str = ".1%") -> str:
    middle, low, high = (format(number, form) for number in (value, *interval))
    return say("{middle} ({low} to {high})", middle=middle, low=low, high=high)


def baseline(sizes: Mapping[str, float]) -> str:
    label = min(sizes, key=lambda label: (-sizes[label], label))
    share = sizes[label] / sum(sizes.values())
    return say(
        "Baseline, always answering {label}: {share:.1%}.",
        label=printable(shorten(label)),
        share=share,
    )


def quoted(labels: Iterable[Any]) -> str:
    return some(repr(shorten(str(label))) for label in labels)


def some(items: Iterable[str]) -> str:
    """The first few, fit for a terminal."""
    items = list(items)
    first = printable(listing(items[:8]))
    if len(items) <= 8:
        return first
    return say("{first} and {count:,} more", first=first, count=len(items) - 8)
