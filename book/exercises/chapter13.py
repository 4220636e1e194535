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
        6,
        0,
        (
            "Cut the text into clauses first. Each has one pair fewer than it has "
            "words.",
            "先把文本切成分句。每个分句的词对数比词数少一。",
        ),
        [
            (
                7,
                "The face and the comma each end a clause.",
                "笑脸和逗号都会结束一个分句。",
            ),
            (
                8,
                "No pair reaches across the comma or the face, or has the face in it.",
                "词对不能跨过逗号或笑脸，笑脸本身也不组成词对。",
            ),
            (
                9,
                "Count only the pairs within a clause. The face stands alone.",
                "只数分句内部的词对。笑脸自成一个分句。",
            ),
        ],
    ),
    # The Chinese edition asks this of 服务员 and 服物员, so its hints differ.
    2: Number(
        2,
        0,
        (
            "Write <boring> and <borign>, and list every run of four "
            "characters in each.",
            "分别列出两个词的每个单字，以及每两个相邻的字。",
        ),
        [
            (1, "Both < and > count as characters.", "首尾两个单字都是片段。"),
            (
                3,
                "A piece has four characters, and < is one of them.",
                "两个字必须相邻才算片段；含有错字的片段都不相同。",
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
                lambda words, scope: [w for w in _marking()(words, scope) if w],
                'Keep each "" in the list: it will stop pairs from crossing clauses.',
                '请保留列表中的 ""，之后还要靠它阻止词对跨过分句。',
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
                "Did selection in the chapter beat keeping all the words by that much?",
                "与保留全部的词相比，本章有哪种特征选择提高过这么多吗？",
            ),
            "c": (
                "They are half of the vocabulary, but how often does one of them turn "
                "up in a new sentence?",
                "这些词虽然占了词表的一半，但在新句子里出现的机会有多大？",
            ),
        },
    ),
    5: Number(
        -4,
        0.01,
        (
            "Add the start, the pushes of the four stated features, and the strength "
            "times the push of the one denied feature.",
            "把起点、四个直陈特征的推力加起来，再加上否定系数与被否定特征的推力之积。",
        ),
        [
            (
                -2.8,
                'The text denies "funny", so multiply its push by the strength.',
                "“干净”是被否定的，它的推力要乘上否定系数。",
            ),
            (
                -3.6,
                '"Funny" also counts as a denied feature.',
                "“干净”还要作为被否定特征计入。",
            ),
            (
                -3,
                "The marked word is a stated feature, with a push of its own.",
                "带标记的词是直陈特征，有自己的推力。",
            ),
            (
                -1,
                'The comma ends the scope, so "dull" is not denied.',
                "辖域到逗号为止，“吵”并没有被否定。",
            ),
            (
                -3.2,
                "The strength is negative, so the denied word pushes the other way.",
                "否定系数是负数，被否定的词要往反方向推。",
            ),
            (-4.2, "Remember the start.", "别忘了起点。"),
        ],
    ),
}
