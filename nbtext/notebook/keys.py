"""The kinds of key that an exercise can have, and where the keys are.

A key has a general `hint`, and the likely `mistakes`, each with a hint of its own.
Every hint is two strings, its English and then its Chinese.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any, NamedTuple

from nbtext.support.wording import say

# A checkout has the keys in book/exercises. A wheel has them beside this file.
_HERE = Path(__file__).parent
FOLDER = _HERE / "book_exercises"
if not FOLDER.is_dir():
    FOLDER = _HERE.parents[1] / "book" / "exercises"


class Function(NamedTuple):
    """A case is the arguments, and then the right result.

    A mistake is a wrong function. An answer that fails as it does gets its hint.
    With `arrays`, the result is a model for other functions, so it may hold no list.
    """

    cases: Sequence[tuple[Any, ...]]
    hint: tuple[str, str]
    mistakes: Sequence[tuple[Callable[..., Any], str, str]]
    arrays: bool = False


class Number(NamedTuple):
    """A number, or a tuple of them, that may be out by `within`."""

    right: float | tuple[float, ...]
    within: float
    hint: tuple[str, str]
    mistakes: Sequence[tuple[Any, str, str]]


class Choice(NamedTuple):
    """A letter from the exercise's list. Every other letter is among the mistakes."""

    right: str
    mistakes: Mapping[str, tuple[str, str]]


Exercise = Function | Number | Choice


def find(number: str) -> Exercise:
    """The key of the exercise that a number such as "4.2" names."""
    if match := re.fullmatch(r"(\d+)\.(\d+)", str(number)):
        file = FOLDER / f"chapter{int(match[1]):02}.py"
        spec = spec_from_file_location(file.stem, file)
        if file.exists() and spec and spec.loader:
            chapter = module_from_spec(spec)
            spec.loader.exec_module(chapter)
            if int(match[2]) in chapter.EXERCISES:
                return chapter.EXERCISES[int(match[2])]
    raise ValueError(
        say(
            'There is no exercise {number!r}. Give a number such as "4.2".',
            number=number,
        )
    )
