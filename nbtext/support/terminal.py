"""Text that a terminal shows, and does not obey."""

import json
import re
from typing import Any

# Control codes, line separators, direction overrides and halves of surrogate pairs.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with control characters spelled out, so a terminal obeys none."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def printable_json(record: Any) -> str:
    """JSON on one line, with Chinese left readable and control characters escaped."""
    line = json.dumps(record, ensure_ascii=False, default=str)
    return _CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", line)
