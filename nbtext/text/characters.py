"""The kinds of character, fixed so that a saved model's tokens never change.

Each version of Python, of `regex` and of a browser has its own Unicode. New ones add
letters, and one took ★ and ♡ out of the emoji. So we ask none of them.
"""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path


def _spelled(ranges: str) -> str:
    """Hexadecimal ranges as the inside of a [set], for Python or JavaScript."""

    def character(match: re.Match[str]) -> str:
        code = int(match[1], 16)
        return chr(code) if code > 0xFF else rf"\x{code:02x}"

    return re.sub(r"\s*(\w+)\s*", character, ranges)


_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
KINDS = {name: _spelled(ranges) for name, ranges in _TABLE.items()}


def one_of(*kinds: str) -> str:
    """A pattern for one character of any of these kinds."""
    return f"[{''.join(KINDS[kind] for kind in kinds)}]"


_ASSIGNED = re.compile(one_of("assigned") + "+")


def converted(convert: Callable[[str], str], text: str) -> str:
    """Change case or form, but leave characters that only a newer Python knows."""
    return _ASSIGNED.sub(lambda run: convert(run[0]), text)
