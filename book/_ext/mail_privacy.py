"""Take e-mail addresses and phone numbers out of a message's text.

In doubt it removes: "look at example.com" and a long order number go too.
"""

import re

GAP = "[…]"  # no letters, so that it adds no word to the message

# A link's path and query often name its reader, in any encoding. Only the host stays.
_LINK = re.compile(
    r"((?:https?|ftp)://|\bwww\.)(?:[^\s/?#]*@)?([\w.-]*)[^\s<>\"]*", re.IGNORECASE
)
_DOT = r"(?:\.|\s\.\s|\s*[\[({<_*-]\s*(?:dot|\.)\s*[\])}>_*-]\s*|\s+(?:dot|d0t)\s+)"
_NAME = rf"(?<![\w+=%'-])[\w+=%'-]{{1,80}}(?:{_DOT}[\w+=%'-]{{1,80}}){{0,5}}"
_HOST = rf"(?:[\w-]+{_DOT})+[a-z]{{2,}}\b"
_AT = (
    r"(?:\s*[\[({<_*/.-]+\s*(?:at|@)\s*[\])}>_*/.-]+\s*|\s+at\s+(?!www\.)|\s*@\s*|[=#])"
)
_PRIVATE = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_NAME}{_AT}{_HOST}",
        rf"{_NAME}\s+(?:at|@)\s+[\w-]+\s+(?:com|net|org|edu)\b",
        # Whatever else holds the sign, such as an address that a line break has cut.
        r"(?<!\S)\S*(?:@|%40|&#0*64;|&#x40;|=40|mailto:)\S*",
        # 1-800-FLOWERS
        r"\b(?:1[ .-]?)?\(?8(?:00|88|77|66)\)?[.-][a-z\d][a-z\d-]{6,}",
        # Seven digits or more, however they are spaced, unless they are a date.
        r"(?<!\d)(?:(?P<date>(?:19|20)\d\d-[01]\d-[0-3]\d)(?!\d)"
        r"|[+(]{0,2}\d(?:[\s().\-–/_*~]{0,4}\d){6,})",
    )
]


def without_contacts(text: str) -> str:
    text = _LINK.sub(r"\1\2", text)
    for pattern in _PRIVATE:
        text = pattern.sub(lambda found: found.groupdict().get("date") or GAP, text)
    return text
