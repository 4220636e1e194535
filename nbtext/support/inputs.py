"""Checks on the texts and labels that a caller passes."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from nbtext.support.arrays import label_array, number_labels
from nbtext.support.errors import InputError
from nbtext.support.wording import shorten

LONGEST_TEXT = 5_000_000  # characters
MOST_CLASSES = 1_000


def each_text(texts: Iterable[str], name: str = "texts") -> Iterator[str]:
    for position, text in _each(texts, name, may_be_blank=True):
        if not isinstance(text, str):
            raise TypeError(
                f"{name}[{position}] is {type(text).__name__}: each must be a str."
            )
        if len(text) > LONGEST_TEXT:
            raise InputError(
                "{name}[{position}] has more than {longest_text:,} characters: "
                "split it or cut it short.",
                name=name,
                position=position,
                longest_text=LONGEST_TEXT,
            )
        yield text


def as_labels(labels: Iterable[Any]) -> np.ndarray:
    """An array of Python strings, or of whole numbers."""
    values: list[Any] = []
    for position, label in _each(labels, "labels", may_be_blank=False):
        value = label.item() if isinstance(label, np.generic) else label
        is_whole = isinstance(value, int | float) and value % 1 == 0
        if not (is_whole or isinstance(value, str)):
            raise TypeError(f"labels[{position}] is {value!r}: use a str or an int.")
        values.append(value)
    array = label_array(values)
    return array.astype(object) if array.dtype.kind == "U" else array


def number_classes(labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The sorted classes, and the number of each label's class."""
    classes, index = number_labels(labels)
    if len(classes) == 0:
        raise InputError("There is nothing to learn from: give texts and labels.")
    if len(classes) == 1:
        raise InputError(
            "Every label is {label}: give examples of at least two classes.",
            label=shorten(repr(classes.item(0))),
        )
    if len(classes) > MOST_CLASSES:
        raise InputError(
            "There are {count:,} different labels, and the limit is "
            "{most_classes:,}. Are they ids or texts, and not classes?",
            count=len(classes),
            most_classes=MOST_CLASSES,
        )
    return classes, index


def _each(values: Any, name: str, may_be_blank: bool) -> Iterator[tuple[int, Any]]:
    if isinstance(values, str | bytes):
        raise TypeError(f"{name} must be a list, not one string: put it in [brackets].")
    if not hasattr(values, "__iter__") or getattr(values, "ndim", 1) != 1:
        raise TypeError(
            f"{name} must be a list or one column, not {type(values).__name__}."
        )
    for position, value in enumerate(values):
        # The ways in which Python, NumPy and pandas write a missing value.
        missing = not isinstance(value, str) and str(value) in ("None", "nan", "<NA>")
        if missing or not (may_be_blank or str(value).strip()):
            raise InputError(
                "{name}[{position}] is missing: fill it in or remove that row.",
                name=name,
                position=position,
            )
        yield position, value
