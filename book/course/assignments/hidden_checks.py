"""What the hidden tests call. It is a module so that no student's name can hide its."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from numbers import Real
from typing import Any

REFUSED = "raises ValueError"


def outcome(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    try:
        return function(*arguments)
    except ValueError:
        return REFUSED


def same(got: Any, expected: Any, within: float) -> bool:
    """Equal in substance: a Counter will do for a dict, and an array for a list."""
    if isinstance(expected, dict):
        return (
            isinstance(got, Mapping)
            and set(got) == set(expected)
            and all(same(got[key], expected[key], within) for key in expected)
        )
    if isinstance(expected, list | tuple):
        return len(got) == len(expected) and all(
            same(a, b, within) for a, b in zip(got, expected, strict=True)
        )
    if isinstance(expected, float):
        return isinstance(got, Real) and abs(float(got) - expected) <= within
    return bool(got == expected)


def check_value(got: Any, expected: Any, within: float) -> None:
    assert same(got, expected, within), f"{got!r} is not {expected!r}"


def check_calls(
    function: Callable[..., Any],
    cases: list[tuple[tuple[Any, ...], Any]],
    within: float,
    untouched: bool,
) -> None:
    for arguments, expected in cases:
        given = deepcopy(arguments)
        check_value(outcome(function, given), expected, within)
        assert not untouched or given == arguments, "the arguments were changed"
