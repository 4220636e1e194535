"""Checks of a reader's answers to the exercises."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from inspect import unwrap
from typing import Any, NamedTuple
from unicodedata import normalize

import numpy as np

from nbtext.notebook import pitfalls
from nbtext.notebook.comparing import agree, is_blank, show
from nbtext.notebook.keys import Choice, Function, Number, find
from nbtext.support.wording import either, listing, say


class Verdict(NamedTuple):
    """What to tell the reader, and the `error` if a case raised one."""

    words: str
    correct: bool = False
    error: Exception | None = None


def check_answer(exercise: str, answer: Any) -> None:
    """Say whether `answer` solves an exercise such as `"4.2"`, or give a hint."""
    key = find(exercise)
    if is_blank(answer):
        print(say("No answer yet: put yours in place of the three dots."))
    elif isinstance(key, Function):
        print(judge_function(key, answer).words)
    elif isinstance(key, Number):
        print(_judge_number(key, answer))
    else:
        print(_judge_choice(key, answer))


def check(function: Callable[..., Any], cases: Sequence[tuple[Any, ...]]) -> None:
    """Say whether a function passes your own cases: arguments, then the right answer.

    Numbers need to agree to about three decimal places, and small ones to about
    three significant figures.
    """
    key = Function(cases, ("", ""), [])
    print(judge_function(key, function, may_change=True).words)


def judge_function(key: Function, function: Any, may_change: bool = False) -> Verdict:
    """Try each case once. Unless it `may_change` its arguments, they must survive."""
    if not callable(function):
        return Verdict(
            say("Not yet: give the function itself, with no brackets after its name.")
        )
    name = getattr(function, "__name__", "function")
    given = _arguments(key)
    results = [_outcome(function, arguments) for arguments in given]
    if not may_change and not agree(given, _arguments(key)):
        return Verdict(
            say(
                "Not yet: your function changes what it is given, so a second call "
                "would go wrong.\nHint: `a *= b` and `a += b` change `a` itself. "
                "Write `a = a * b`, or work on a copy."
            )
        )
    for number, (*arguments, expected) in enumerate(key.cases, start=1):
        result = results[number - 1]
        if agree(result, expected):
            continue
        hints = [*pitfalls.in_code(function, arguments, result)]
        if is_blank(result) and number == 1:
            fault = say("{name} returns nothing yet.", name=name)
            return Verdict(_with_hint(fault, *hints))
        hints += [
            *_mistakes(key, results),
            *pitfalls.in_error(result),
            either(*key.hint),
        ]
        call = f"{name}({', '.join(map(show, arguments))})"
        shown, error = show(result), None
        lines = [say("Not yet: case {n} gives {what}", n=number, what=shown)]
        if isinstance(result, Exception):
            lines = [say("Not yet: case {n} raises {what}", n=number, what=shown)]
            if code := getattr(unwrap(function), "__code__", None):
                lines += pitfalls.place(result, (code.co_filename,))
            error = result
        lines.append(say("The call: {call}", call=call))
        lines.append(say("It should give: {expected}", expected=show(expected)))
        return Verdict(_with_hint("\n".join(lines), *hints), error=error)
    parts = (part for model in results for part in model)
    if key.arrays and not all(isinstance(part, dict | np.ndarray) for part in parts):
        return Verdict(
            say(
                "Not yet: the numbers are right, but predicting needs them in NumPy "
                "arrays.\nHint: a list has no `[:, column]`. Return `np.array(prior)` "
                "and `np.array(likelihood)`."
            )
        )
    return Verdict(say("Correct: {name} passes every case.", name=name), correct=True)


def _mistakes(key: Function, results: list[Any]) -> Iterator[str]:
    """The hint of each mistake that gives these results in every case."""
    for wrong, *hint in key.mistakes:
        if agree(results, [_outcome(wrong, given) for given in _arguments(key)]):
            yield either(*hint)


def _arguments(key: Function) -> list[tuple[Any, ...]]:
    """A copy of each case's arguments, to keep the case for the next try."""
    return [deepcopy(case[:-1]) for case in key.cases]


def _outcome(function: Callable[..., Any], arguments: Sequence[Any]) -> Any:
    """The result or the exception."""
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
        if count == 1 and isinstance(answer, tuple):
            return say(
                "Not yet: to Python, a comma starts another number. Write 12000 for "
                "12,000, and a decimal with a point."
            )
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
    verdict = say("Not yet: it is not {answer}.", answer=show(answer))
    return _with_hint(verdict, either(*hint))


def _with_hint(verdict: str, hint: str = "", *less_apt: str) -> str:
    return verdict + "\n" + say("Hint: {hint}", hint=hint) if hint else verdict
