"""The key to chapter 13."""

from collections.abc import Callable

from nbtext.notebook.keys import Choice, Exercise, Function, Number


def _marking(
    fixed: int | None = None, extra: int = 0, stops: bool = True, restarts: bool = True
) -> Callable[[list[str], int], list[str]]:
    """A `my_mark` that goes wrong in the way that its arguments say."""

    def mark(words: list[str], scope: int) -> list[str]:
        marked, left = [], 0
        for word in words:
            if word == "not" and (restarts or not left):
                left = (fixed or scope) + extra
            elif word and left:
                word, left = f"NOT_{word}", left - 1
            elif stops:
                left = 0
            marked.append(word)
        return marked

    return mark


EXERCISES: dict[int, Exercise] = {
    1: Number(
        (0.47, 37.33),
        0.04,
        (
            "Every O, every E and D grow tenfold. Which of those tens cancel?",
            "每个 O、每个 E 以及 D 都变为十倍。其中哪些十倍可以约掉？",
        ),
        [
            (
                (0.47, 3.73),
                "In chi-squared the gap is squared, and E is not.",
                "在卡方中，差距要平方，E 却不用。",
            ),
            (
                (4.7, 37.33),
                "Mutual information uses only O/D and O/E. Do they change?",
                "互信息只用到 O/D 和 O/E。这两个比值变了吗？",
            ),
            (
                (0.47, 373.33),
                "The squared gap grows a hundredfold, but E grows too.",
                "差距的平方变为一百倍，但 E 也变大了。",
            ),
            (
                (37.33, 0.47),
                "Give the mutual information first.",
                "请把互信息写在前面。",
            ),
        ],
    ),
    2: Number(
        2,
        0,
        (
            "Write <boring> and <borign>, and list every run of four "
            "characters in each.",
            "写出 <boring> 和 <borign>，分别列出其中所有连续的四个字符。",
        ),
        [
            (1, "The marks < and > count as characters.", "标记 < 和 > 也算字符。"),
            (
                3,
                "A piece has four characters, and < is one of them.",
                "每个片段有四个字符，< 也要占一个。",
            ),
            (
                5,
                "Each word has five pieces. How many are in both lists?",
                "每个词都有五个片段。两边都有的是几个？",
            ),
        ],
    ),
    3: Function(
        [
            (
                ["not", "a", "good", "film", "today"],
                2,
                ["not", "NOT_a", "NOT_good", "film", "today"],
            ),
            (["not", "bad", "", "fun"], 3, ["not", "NOT_bad", "", "fun"]),
            (
                ["not", "new", "not", "very", "good", "either"],
                2,
                ["not", "NOT_new", "not", "NOT_very", "NOT_good", "either"],
            ),
            (["good", "", "fun"], 1, ["good", "", "fun"]),
            (["not", "dull", "at", "all"], 1, ["not", "NOT_dull", "at", "all"]),
        ],
        (
            'Keep a count of the words left to mark. A "not" sets it to `scope`, a '
            "marked word lowers it by 1, and the end of a clause sets it to 0.",
            "用计数器记下还要标记几个词：遇到“not”就设为 `scope`，"
            "每标记一个词就减 1，分句结束时归 0。",
        ),
        [
            (
                _marking(fixed=3),
                "You always mark three words. Use the argument.",
                "你总是标记三个词。请按参数来定。",
            ),
            (
                _marking(extra=99),
                "The marking must stop after `scope` words.",
                "标记了 `scope` 个词之后就要停下。",
            ),
            (
                _marking(extra=1),
                "You mark one too many. Stop after `scope` words.",
                "多标记了一个词。标记了 `scope` 个词就该停下。",
            ),
            (
                _marking(extra=-1),
                'You mark one too few: "not" itself does not count.',
                "少标记了一个词：“not”本身不算在内。",
            ),
            (
                _marking(stops=False),
                'A "" ends the clause, and the scope with it.',
                '"" 表示分句结束，辖域也随之结束。',
            ),
            (
                _marking(restarts=False),
                'A second "not" is not marked. Test for it first, and count afresh.',
                "第二个“not”不加标记。先判断是不是“not”，是就重新计数。",
            ),
        ],
    ),
    4: Choice(
        "b",
        {
            "a": (
                "Did any selection in the chapter gain that much over every word?",
                "与保留全部的词相比，本章有哪种特征选择提高过这么多吗？",
            ),
            "c": (
                "They are half of the vocabulary, but how often does one of them turn "
                "up in a new sentence? Look at the curve for frequency.",
                "这些词虽然占了词表的一半，但在新句子里出现的机会有多大？"
                "看看按频率选词的那条曲线。",
            ),
        },
    ),
}
