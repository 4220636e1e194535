"""The key to the exercises, a module for each chapter. Reading on spoils them."""

import re
from importlib import import_module
from importlib.util import find_spec

from nbtext.notebook.exercises.kinds import Exercise
from nbtext.support.wording import say


def find(number: str) -> Exercise:
    """The exercise that a number such as "4.2" names."""
    if match := re.fullmatch(r"(\d+)\.(\d+)", str(number)):
        module = f"{__name__}.chapter{int(match[1]):02}"
        exercises = import_module(module).EXERCISES if find_spec(module) else {}
        if int(match[2]) in exercises:
            return exercises[int(match[2])]
    raise ValueError(
        say(
            'There is no exercise {number!r}. Give a number such as "4.2".',
            number=number,
        )
    )
