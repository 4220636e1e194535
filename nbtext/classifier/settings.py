"""A classifier's settings, checked, as plain values that JSON can hold."""

from collections.abc import Iterator
from typing import Any

from nbtext.support.arrays import check_alpha
from nbtext.support.inputs import each_text

_ALLOWED = {
    "features": ("auto", "words", "ngrams", "rich"),
    "counts": ("set", "bag"),
    "calibrate": (True, False),
    "correct": ("auto", True, False),
}


def checked(given: dict[str, Any]) -> dict[str, Any]:
    settings = dict(given)
    for name, allowed in _ALLOWED.items():
        if given[name] not in allowed:
            raise ValueError(f"{name} must be one of {allowed}, not {given[name]!r}.")
        settings[name] = allowed[allowed.index(given[name])]  # True, and not np.True_
    if (alpha := given["alpha"]) != "auto":
        if isinstance(alpha, str):
            raise ValueError(f'alpha must be "auto" or a number, not {alpha!r}.')
        check_alpha(alpha)
        settings["alpha"] = float(alpha)
    for name in ("stop_words", "user_words"):
        if isinstance(given[name], Iterator):  # a second fit would find it empty
            raise TypeError(f"{name} must be a list or a set: pass list({name}).")
        if given[name] is not None:
            settings[name] = sorted(each_text(given[name], name))
    return settings
