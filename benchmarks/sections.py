"""The sections, in the order they run. Each gives its tables as they are ready."""

from collections.abc import Callable, Iterable, Mapping

from benchmarks import (
    corpora,
    few,
    growth,
    honesty,
    loop,
    moderation,
    negation,
    pretrained,
    quality,
    rare,
    speed,
    unlabelled,
)
from benchmarks.corpora import Split
from nbtext.notebook import Table

# "fit" is first, so that each corpus's two fits are timed one after the other.
FOR_A_FOLDER: dict[str, Callable[[Mapping[str, Split]], Iterable[Table]]] = {
    "fit": lambda splits: [speed.default_fits(splits)],
    "label": lambda splits: [speed.labelling(splits)],
    "accuracy": lambda splits: quality.tables({n: [s] for n, s in splits.items()}),
    "few": lambda splits: [few.table(splits)],
    "honesty": honesty.tables,
    "rarest": lambda splits: [honesty.rarest_class(splits)],
    "loop": loop.tables,
    "unlabelled": unlabelled.tables,
    "rare": rare.tables,
    "moderation": moderation.tables,
    "pretrained": pretrained.tables,
}
ON_REQUEST = {"pretrained"}  # slow, and needs a package and a download
FOR_THE_BOOK: dict[str, Callable[[], Iterable[Table]]] = {
    "book": lambda: quality.tables({n: load() for n, load in corpora.BOOK.items()}),
    "negation": lambda: [negation.table(), negation.real_sentences()],
    "speed": lambda: [speed.races()],
    "size": lambda: [growth.many_texts()],
    "classes": growth.many_classes,
}
