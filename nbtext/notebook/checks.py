"""Checks of a reader's answers to the exercises."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any
from unicodedata import normalize

import numpy as np

from nbtext.notebook.comparing import agree, is_blank, show
from nbtext.notebook.keys import Choice, Function, Number, find
from nbtext.support.wording import either, listing, say


def check_answer(exercise: str, answer: Any) -> None:
    """Say whether `answer` solves an exercise such as `"4.2"`, or give a hint."""
    key = find(exercise)
    if is_blank(answer):
        print(say("No answer yet: put yours in place of the three dots."))
    elif isinstance(key, Function):
        print(_damage(key, answer) or _judge_function(key, answer))
    elif isinstance(key, Number):
        print(_judge_number(key, answer))
    else:
        print(_judge_choice(key, answer))


def check(function: Callable[..., Any], cases: Sequence[tuple[Any, ...]]) -> None:
    """Say whether a function passes your own cases: arguments, then the right answer.

    Numbers need to agree to about three decimal places, and small ones to about
    three significant figures.
    """
    print(_judge_function(Function(cases, ("", ""), []), function))


def _judge_function(key: Function, function: Any) -> str:
    if not callable(function):
        return say(
            "Not yet: give the function itself, with no brackets after its name."
        )
    name = getattr(function, "__name__", "function")
    for number, (*arguments, expected) in enumerate(key.cases, start=1):
        result = _outcome(function, deepcopy(arguments))
        if is_blank(result) and number == 1:
            return say("{name} returns nothing yet.", name=name)
        if not agree(result, expected):
            call = f"{name}({', '.join(map(show, arguments))})"
            shown = show(result)
            fault = say("Not yet: case {n} gives {what}", n=number, what=shown)
            if isinstance(result, Exception):
                fault = say("Not yet: case {n} raises {what}", n=number, what=shown)
            fault += "\n" + say("The call: {call}", call=call)
            fault += "\n" + say("It should give: {expected}", expected=show(expected))
            return _with_hint(fault, _hint(key, function))
    return say("Correct: {name} passes every case.", name=name)


def _damage(key: Function, function: Any) -> str:
    """A complaint if the function changes its arguments."""
    for *arguments, _ in key.cases:
        given = deepcopy(arguments)
        _outcome(function, given)
        if not agree(given, arguments):
            return say(
                "Not yet: your function changes what it is given, so a second call "
                "would go wrong.\nHint: `a *= b` and `a += b` change `a` itself. "
                "Write `a = a * b`, or work on a copy."
            )
    return ""


def _hint(key: Function, function: Callable[..., Any]) -> Sequence[str]:
    """The hint of the mistake that does what `function` does in every case."""

    def outcomes(function: Callable[..., Any]) -> list[Any]:
        return [_outcome(function, deepcopy(case[:-1])) for case in key.cases]

    theirs = outcomes(function)
    alike = (hint for wrong, *hint in key.mistakes if agree(theirs, outcomes(wrong)))
    return next(alike, key.hint)


def _outcome(function: Callable[..., Any], arguments: Sequence[Any]) -> Any:
    """The result or the exception. Pass a copy, to keep the case for the next try."""
    try:
        with np.errstate(all="ignore"):
            return function(*arguments)
    except Exception as error:
        return error


def _judge_number(key: Number, answer: Any) -> str:
    if agree(answer, key.right, key.within):
        return say("Correct.")
    if not agree(answer, key.right, np.inf):
        count = np.size(key.right)
        if count == 1:
            return say("Not yet: give one number, without quotes or a % sign.")
        return say(
            "Not yet: give {count} numbers with commas between, without quotes or a % "
            "sign.",
            count=count,
        )
    alike = (hint for wrong, *hint in key.mistakes if agree(answer, wrong, key.within))
    return _wrong(answer, next(alike, key.hint))


def _judge_choice(key: Choice, answer: Any) -> str:
    letter = normalize("NFKC", str(answer)).strip("() .。").lower()
    if letter == key.right:
        return say("Correct.")
    if letter in key.mistakes:
        return _wrong(letter, key.mistakes[letter])
    letters = listing(map(show, sorted([key.right, *key.mistakes])))
    return say("Not yet: choose one of {letters}.", letters=letters)


def _wrong(answer: Any, hint: Sequence[str]) -> str:
    return _with_hint(say("Not yet: it is not {answer}.", answer=show(answer)), hint)


def _with_hint(verdict: str, hint: Sequence[str]) -> str:
    words = either(*hint)
    return verdict + "\n" + say("Hint: {hint}", hint=words) if words else verdict
