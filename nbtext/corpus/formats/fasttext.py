"""fastText's format: a text on each line, with a word such as __label__good."""

import json
import re

from nbtext.corpus.files import File
from nbtext.corpus.rows import Grid, line_grid

_LABEL = re.compile(r"(?<!\S)__label__(\S+)")
# Beside a comma or the like, or among several tabs, the word is a cell of a table.
_CELL = re.compile(r"^\s*__label__[^\s,;|]+\s*[,;|]|[,;|]\s*__label__|\t.*\t")


def fits(head: list[str]) -> bool:
    lines = [line[:1000] + line[1000:][-1000:] for line in head]
    labelled = [line for line in lines if _LABEL.search(line)]
    first = bool(_LABEL.search(lines[0])) or not re.search("[\t,;|]", lines[0])
    return first and sum(not _CELL.search(x) for x in labelled) > len(labelled) / 2


def read(file: File) -> Grid:
    def split(line: str) -> list[str]:
        labels = sorted(set(_LABEL.findall(line)))
        label = json.dumps(labels) if labels[1:] else "".join(labels)
        return [label, _LABEL.sub("", line).strip()]

    return line_grid(file, split, ["label", "text"])
