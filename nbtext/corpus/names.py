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
# These count only where none of those is found.
LESS_USUAL = {
    "text": re.compile(
        "(comment|tweet|sentence|body|feedback|utterance|review|message|text)s?"
        "|(comment|tweet|review|message|feedback|post|full)[ _-]?(text|body|content)"
        "|(评论|评价|留言|反馈|短信|消息|微博|文本)(内容|正文)|评论文本|正文|句子|留言|短评"
        "|(評論|評價|留言|簡訊|訊息)內容|內文"
    ),
    "label": re.compile(
        "labels|cats|(sentiment|class|category)[ _-]?(label|name)?"
        "|polarity|emotion|topic|intent|target"
        "|情感|情感倾向|情感标签|情绪|分类|主题|意图|情感傾向|情緒|分類|主題|意圖"
    ),
}
# Labelling tools add these, and they hold neither texts nor labels.
BOOKKEEPING = "id annotation_id annotator created_at updated_at lead_time".split()
# These mark a row as a header, without saying which column is which.
_HEADER_WORD = re.compile(
    "id|title|rating|type|编号|序号|标题|消息|评价|类型|"
    + "|".join(chain(*_USUAL.values(), (p.pattern for p in LESS_USUAL.values())))
)


def fold(name: str) -> str:
    """One spelling for "Spam", "ｓｐａｍ " and "spam.", and for "1" and "1.0"."""
    name = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    if re.fullmatch(r"-?[1-9]\d{0,2}[.,]000", name):
        return name  # perhaps thousands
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


def is_text_name(name: str) -> bool:
    return name in _USUAL["text"] or bool(LESS_USUAL["text"].fullmatch(name))


def header_words(cells: list[str]) -> int:
    return sum(bool(_HEADER_WORD.fullmatch(as_name(cell))) for cell in cells)
