"""The key to chapter 8."""

from collections.abc import Callable
from typing import Any

from nbtext.notebook.keys import Exercise, Function, Number
from nbtext.support.wording import either

_LOG_P = {"a": -3, "b": -3, "c": -3, "d": -9, "ab": -4, "abc": -5, "cd": -4}


def _greedy(text: str, log_p: dict[str, int], rank: Callable[[str], int]) -> list[str]:
    """Take the first word that ranks highest, with no thought for the rest."""
    if not text:
        return []
    word = max(filter(text.startswith, log_p), key=rank)
    return [word, *_greedy(text[len(word) :], log_p, rank)]


def _forgetful(text: str, log_p: dict[str, int]) -> list[str]:
    """Plain recursion, which finds the best cut of an ending every time it meets it."""
    firsts = [word for word in log_p if text.startswith(word)]
    cuts = [[word, *_forgetful(text[len(word) :], log_p)] for word in firsts]
    return max(cuts, key=lambda cut: sum(log_p[word] for word in cut), default=[])


class _Rationed(dict[str, int]):
    """Counts its look-ups, so that a slow method fails alike on every computer.

    On the text below, a method that stores its cuts needs some hundreds, and one that
    does not needs some hundred thousand.
    """

    _asked = 0

    def _ask(self) -> None:
        self._asked += 1
        if self._asked % 5000 == 0:
            raise RuntimeError(
                either("too many look-ups in log_p", "查询 log_p 的次数太多")
            )

    def __getitem__(self, word: str) -> int:
        self._ask()
        return super().__getitem__(word)

    def get(self, *word_and_default: Any) -> Any:
        self._ask()
        return super().get(*word_and_default)

    def items(self) -> Any:
        self._ask()
        return super().items()


_LAUGHS = _Rationed(h=-3, a=-3, ha=-4, ah=-5, hah=-8, aha=-8)

EXERCISES: dict[int, Exercise] = {
    1: Number(
        3 / 7,
        0.006,
        (
            "List the post's tokens. Which of them did the model see in training?",
            "列出这条帖子的词元。其中哪些是模型训练时见过的？",
        ),
        [
            (
                0.5,
                "With no evidence, are the two classes equally likely on the board?",
                "在这个论坛上，没有任何证据时，两个类别的概率相等吗？",
            ),
            (
                0,
                "An unknown token is left out. It does not make a class impossible.",
                "没见过的词元会直接略去，不会使某个类别的概率变成 0。",
            ),
            (
                4 / 7,
                "That is the probability that the post is fine.",
                "这是该帖子为正常帖的概率。",
            ),
            (
                0.832,
                "That is what words give. Here a token is a whole clause.",
                "这是按词切分的结果。本题的词元是整个分句。",
            ),
        ],
    ),
    2: Function(
        [
            ("房间很好", ["房间", "间很", "很好"]),
            ("哈哈哈", ["哈哈", "哈哈"]),
            ("好", []),
        ],
        (
            "A pair is a slice of two characters. At which positions can one start?",
            "字对就是长度为两个字的切片。它可以从哪些位置开始？",
        ),
        [
            (
                lambda text: [text[i : i + 2] for i in range(len(text))],
                "Your last pair has one character. Where does the last real one start?",
                "你的最后一个字对只有一个字。最后一个完整的字对从哪里开始？",
            ),
            (
                lambda text: [text[i : i + 2] for i in range(0, len(text), 2)],
                "The pairs overlap: each starts inside the one before.",
                "字对是相互重叠的：后一个从前一个的第二个字开始。",
            ),
            (
                lambda text: [(text[i], text[i + 1]) for i in range(len(text) - 1)],
                "Those are the right characters. Make each pair one string.",
                "字都取对了，请把每个字对拼成一个字符串。",
            ),
        ],
    ),
    3: Function(
        [
            ("abcd", _LOG_P, ["ab", "cd"]),
            ("abc", _LOG_P, ["abc"]),
            ("ba", _LOG_P, ["b", "a"]),
            ("xyz", {"x": -2, "y": -2, "z": -2, "xy": -3, "yz": -9}, ["xy", "z"]),
            ("xy", {"x": -2, "y": -2, "xy": -9}, ["x", "y"]),
            ("ha" * 9, _LAUGHS, ["ha"] * 9),
        ],
        (
            "For each first word, add its log probability to the best score of the "
            "rest. An empty rest scores 0. Return only the list of words, "
            "without its score.",
            "逐一尝试第一个词，把它的对数概率与剩余文本的最高得分相加；"
            "剩余文本为空时，得分是 0。只返回词的列表，不要带上得分。",
        ),
        [
            (
                lambda text, log_p: _greedy(text, log_p, len),
                "That is maximum matching. A long first word can leave a costly rest.",
                "这是最大匹配法。第一个词取得长，剩余部分的得分却可能很低。",
            ),
            (
                lambda text, log_p: _greedy(text, log_p, log_p.get),
                "The likeliest first word need not start the likeliest path. "
                "Compare the totals of whole paths.",
                "概率最大的路径，未必从概率最大的词开始。要比较的是整条路径的总分。",
            ),
            (
                _forgetful,
                "Your cuts are right, but you solve the same ending again and again. "
                "Store the best cut from each position, and look it up.",
                "切分结果是对的，但同一段结尾被反复求解了许多次。"
                "请把从每个位置起的最佳切分存起来，用到时直接查。",
            ),
        ],
    ),
}
