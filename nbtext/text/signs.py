"""What lies between a text's tokens: the ends of clauses, and signs such as :)."""

import re
from collections.abc import Iterator

_ENDS = ".,;:!?()\n。、—–،؛؟।"
_MARK = re.compile(
    rf"(?=[-{_ENDS}=<>^★☆⭐$£€¥\U0001f1e6-\U0001f1ff])"  # only to fail quickly
    r"(?:(?P<sign>[:;=]['-]?[()dp](?![a-z0-9])|<3(?![0-9.])|\^[_.-]?\^|-_-|>_<"
    r"|[★☆⭐]{1,10}|[\U0001f1e6-\U0001f1ff]{2}|[$£€¥])"
    rf"|[{_ENDS}]|(?<= )-(?= ))"
)
# Chinese has no spaces between words, so people type one in place of a comma.
_HAN_SPACE = re.compile(" (?<=[\u4e00-\u9fff] )(?=[\u4e00-\u9fff])")


def keep_punctuation(text: str) -> str:
    """Spare the full-width marks that `normalize` blanks, and change no token."""
    if text.isascii():
        return text
    has_url = "://" in text or "www." in text.lower()  # which would swallow them
    for wide, narrow in zip("，；！？（）", ",;!?()", strict=True):
        text = text.replace(wide, f" {narrow} " if has_url else narrow)
    return text


def with_signs(text: str, tokens: list[str]) -> list[str]:
    """The text's tokens and signs in order, with "" between clauses.

    Punctuation inside a token, as in a URL, ends nothing.
    """
    marked = text if text.isascii() else _HAN_SPACE.sub(",", text)
    marks = [(*m.span(), m["sign"]) for m in _MARK.finditer(marked)][::-1]
    words: list[str] = []
    end = covered = 0
    for i, token in enumerate([*tokens, ""]):
        if not marks and end >= covered:
            return words + tokens[i:]
        last_end, start = end, text.index(token, end) if token else len(text)
        end = start + len(token)
        while marks and marks[-1][0] <= start:
            mark_start, mark_end, sign = marks.pop()
            if mark_start >= last_end and not start < mark_end < end:
                words += ["", sign, ""] if sign else [""]
                covered = mark_end
        if token and end > covered:
            words.append(token)
    return words


def locate(text: str, tokens: list[str]) -> Iterator[tuple[int, int]]:
    """Where each token starts and ends."""
    end = 0
    for token in tokens:
        start = text.index(token, end)
        end = start + len(token)
        yield start, end
