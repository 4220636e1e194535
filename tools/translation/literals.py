"""The strings and comments of a cell's code, which a twin translates."""

import re
import tokenize
from collections.abc import Iterator, Mapping
from io import StringIO
from itertools import accumulate

_OPENING = re.compile(r"""#\s*|[a-zA-Z]*("{3}|'{3}|"|')""")


def literals(code: str) -> list[str]:
    """Each comment's text, and what each string has between its quotes, as typed."""
    return list(dict.fromkeys(code[start:end] for start, end in _spans(code)))


def is_wordy(literal: str) -> bool:
    """Whether it has English letters, leaving aside fields such as {share:.1f}."""
    return bool(re.search("[A-Za-z]", re.sub(r"\\[nt]|\{[^{}'\"]*\}", "", literal)))


def translate(code: str, strings: Mapping[str, str | None]) -> str:
    for start, end in reversed(list(_spans(code))):
        code = (
            code[:start]
            + (strings.get(code[start:end]) or code[start:end])
            + code[end:]
        )
    return code


def _spans(code: str) -> Iterator[tuple[int, int]]:
    lines = [0, *accumulate(map(len, StringIO(code)))]
    opened = []  # from Python 3.12, an f-string comes as several tokens
    for token in tokenize.generate_tokens(StringIO(code).readline):
        kind = tokenize.tok_name[token.type]
        if kind == "FSTRING_START":
            opened.append(token.start)
        elif kind in ("STRING", "COMMENT", "FSTRING_END"):
            row, column = opened.pop() if kind == "FSTRING_END" else token.start
            end = lines[token.end[0] - 1] + token.end[1]
            if not opened and (
                quote := _OPENING.match(code, lines[row - 1] + column, end)
            ):
                yield quote.end(), end - len(quote[1] or "")
