"""The names that columns go by, and which spellings count as one."""

import re
import unicodedata
from typing import TypeAlias

Choice: TypeAlias = str | int | None  # a column's name or number, or None to find it

# A name's rank says how surely it marks a role's column. The highest wins.
LESS_USUAL, USUAL, BEST, CHOSEN = 1, 2, 3, 4
_NAMES = {
    "text": {
        BEST: "text",
        USUAL: "review|content|message|文本|内容|评论|內容|評論",
        LESS_USUAL: "(comment|tweet|sentence|body|feedback|utterance)s?"
        "|reviews|messages|texts"
        "|(comment|tweet|review|message|feedback|post|full)[ _-]?(text|body|content)"
        "|(评论|评价|留言|反馈|短信|消息|微博|文本)(内容|正文)|评论文本|正文|句子|留言|短评"
        "|(評論|評價|留言|簡訊|訊息)內容|內文",
    },
    "label": {
        BEST: "label",
        USUAL: "class|category|标签|类别|標籤|類別",
        LESS_USUAL: "labels|cats|(sentiment|class|category)[ _-]?(label|name)?"
        "|polarity|emotion|topic|intent|target"
        "|情感|情感倾向|情感标签|情绪|分类|主题|意图|情感傾向|情緒|分類|主題|意圖",
    },
}
# These too mark a row as a header, without saying which column is which.
_OTHER_NAMES = "id title rating type 编号 序号 标题 消息 评价 类型".split()


def fold(name: str) -> str:
    """One spelling for "Spam", "ｓｐａｍ " and "spam.", and for "1" and "1.0"."""
    name = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    if re.fullmatch(r"-?[1-9]\d{0,2}[.,]000", name):
        return name  # perhaps thousands
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", name).rstrip(".。")


def as_name(cell: str) -> str:
    """Enough of a cell, folded, to compare with a name."""
    return fold(cell[:500])


def rank(role: str, name: str) -> int:
    """
    >>> rank("text", "review") == USUAL, rank("label", "review")
    (True, 0)
    """
    return next(
        (r for r, names in _NAMES[role].items() if re.fullmatch(names, name)), 0
    )


def is_known(name: str) -> bool:
    return name in _OTHER_NAMES or any(rank(role, name) for role in _NAMES)


class Wanted:
    """The columns to find: `choices` has the role "text", and perhaps "label".

    `remembered` is the name of the text column that a model was trained on.
    """

    def __init__(
        self, choices: dict[str, Choice], remembered: str | None = None
    ) -> None:
        for role, choice in choices.items():
            if isinstance(choice, bool) or not isinstance(choice, Choice):
                raise TypeError(f"{role} must be a column's name or number: {choice!r}")
        self.choices = choices
        self._chosen = {r: fold(c) for r, c in choices.items() if isinstance(c, str)}
        if remembered and choices["text"] is None and not fold(remembered).isdecimal():
            self._chosen["text"] = fold(remembered)

    def rank(self, role: str, name: str) -> int:
        if name == self._chosen.get(role):
            return CHOSEN
        return 0 if isinstance(self.choices.get(role), str) else rank(role, name)

    def knows(self, name: str) -> bool:
        return name in self._chosen.values() or is_known(name)

    def names_in(self, cells: list[str]) -> int:
        """How many of these cells are names of columns."""
        return sum(self.knows(as_name(cell).strip('"')) for cell in cells)

    def roles_in(self, cells: list[str]) -> int:
        """How many of the two roles have a usual name here, or a better one."""
        names = [as_name(cell).strip('"') for cell in cells]
        return sum(any(self.rank(role, n) >= USUAL for n in names) for role in _NAMES)
