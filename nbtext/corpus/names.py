"""The names that columns go by, and which spellings count as one."""

import re
import unicodedata
from itertools import chain
from typing import TypeAlias

Choice: TypeAlias = str | int | None  # a column's name or number, or None to find it
Choices: TypeAlias = dict[str, Choice]  # for the role "text", and perhaps "label"

# The first name of each wins over the others. Any other pair is ambiguous.
_USUAL = {
    "text": "text review content message 文本 内容 评论 內容 評論".split(),
    "label": "label class category 标签 类别 標籤 類別".split(),
}
# These mark a row as a header, without saying which column is which.
_HEADER_WORD = re.compile(
    "id|comment|body|sentence|tweet|title|sentiment|rating|topic|type|intent|target"
    "|编号|序号|句子|正文|标题|留言|消息|评论内容|评价|情感|情绪|分类|类型|主题|意图|"
    + "|".join(chain(*_USUAL.values()))
)


def fold(name: str) -> str:
    """One spelling for "Spam", "ｓｐａｍ " and "spam.", and for "1" and "1.0"."""
    name = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", name).rstrip(".。")


def as_name(cell: str) -> str:
    """Enough of a cell, folded, to compare with a name."""
    return fold(cell[:500])


def sought(role: str, choices: Choices) -> list[str]:
    choice = choices.get(role)
    return [fold(choice)] if isinstance(choice, str) else _USUAL[role]


def roles_named(cells: list[str], choices: Choices) -> int:
    """How many of the two roles have their column's name among these cells."""
    names = {as_name(cell).strip('"') for cell in cells}
    return sum(not names.isdisjoint(sought(role, choices)) for role in _USUAL)


def header_words(cells: list[str]) -> int:
    return sum(bool(_HEADER_WORD.fullmatch(as_name(cell))) for cell in cells)
