"""Comparing and showing a reader's answer, whatever NumPy has wrapped it in."""

from typing import Any

import numpy as np

from nbtext.support.terminal import printable


def is_blank(answer: Any) -> bool:
    """Whether it is still the three dots, or what a function of three dots returns."""
    if isinstance(answer, tuple | list):
        return any(part is ... for part in answer)
    return answer is None or answer is ...


def agree(answer: Any, expected: Any, within: float | None = None) -> bool:
    """Equal, with lists, tuples and arrays alike, and numbers `within` each other.

    Unless told, numbers agree to about three decimal places or significant figures.
    """
    a, b = _plain(answer), _plain(expected)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(agree, a, b, [within] * len(a)))
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(agree(a[k], b[k], within) for k in a)
    if isinstance(a, int | float) and isinstance(b, int | float):
        allowed = 2e-3 * min(abs(b), 1) if within is None else within
        return a == b or abs(a - b) <= allowed + 1e-12 or (a != a and b != b)
    if isinstance(a, Exception):
        return type(a) is type(b)
    return bool(a == b)


def show(value: Any) -> str:
    """As a reader would type it, with numbers rounded and long lists cut short."""
    value = _plain(value)
    if isinstance(value, Exception):
        return printable(f"{type(value).__name__}: {value}")
    if isinstance(value, float):
        return str(round(value, 4)) if abs(value) >= 1 else f"{value:.4g}"
    if isinstance(value, list):
        return f"[{_few([show(part) for part in value[:25]])}]"
    if isinstance(value, dict):
        return f"{{{_few([f'{show(k)}: {show(v)}' for k, v in value.items()])}}}"
    if isinstance(value, set):
        return f"{{{_few(sorted(map(show, value)))}}}" if value else "set()"
    return getattr(value, "__name__", None) or repr(value)


def _few(parts: list[str]) -> str:
    return ", ".join(parts if len(parts) <= 24 else [*parts[:8], "..."])


def _plain(value: Any) -> Any:
    if hasattr(value, "toarray"):  # a sparse matrix
        value = value.toarray()
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    return list(value) if isinstance(value, tuple | range) else value
