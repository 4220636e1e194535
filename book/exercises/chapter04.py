"""The key to chapter 4: training by counting, and predicting by multiplying."""

from collections.abc import Callable

import numpy as np

from nbtext.notebook.keys import Exercise, Function, Number

_Model = tuple[dict[str, int], np.ndarray, np.ndarray]

_WORDS = {"bad": 0, "good": 1, "so": 2}
_TWO = _WORDS, np.array([0.6, 0.4]), np.array([[0.1, 0.5, 0.4], [0.4, 0.1, 0.5]])
_THREE = (
    _WORDS,
    np.array([0.4, 0.3, 0.3]),
    np.array([[1.0, 0.0, 0.0], [0.1, 0.1, 0.8], [0.4, 0.4, 0.2]]),
)
_TIED = {"bad": 0, "good": 1}, np.array([0.5, 0.5]), np.eye(2)
_SHARE = (
    "Give a share between 0 and 1, not a percentage.",
    "请填写 0 到 1 之间的比例，不要写成百分数。",
)


def _training(mistake: str) -> Callable[[list[list[str]], list[int]], _Model]:
    """A `train` that is right but for the one mistake."""

    def train(documents: list[list[str]], labels: list[int]) -> _Model:
        words = sorted({word for document in documents for word in document})
        vocabulary, y = {w: i for i, w in enumerate(words)}, np.array(labels)
        X = np.array([[document.count(w) for w in words] for document in documents])
        X = X if mistake == "repeats" else X > 0
        classes = range(2 if mistake in ("two classes", "two bags") else y.max() + 1)
        posts = np.bincount(y)[: 2 if mistake == "two classes" else None]
        counts = np.array([X[y == c].sum(axis=0) for c in classes])
        if mistake == "two rows" and max(labels) > 1:
            raise IndexError("there is no row for the third class")
        totals = {
            "no keepdims": counts.sum(axis=1),
            "over posts": posts[:, None],
            "over columns": counts.sum(axis=0),
            "over all slips": counts.sum(),
        }.get(mistake, counts.sum(axis=1, keepdims=True))
        shares = counts.sum(axis=1) if mistake == "prior of slips" else posts
        prior = posts if mistake == "prior of counts" else shares / shares.sum()
        return vocabulary, prior, counts / totals

    return train


def _predicting(mistake: str) -> Callable[[_Model, list[str]], float]:
    """A `predict` that is right but for the one mistake."""

    def predict(model: _Model, document: list[str]) -> float:
        vocabulary, prior, likelihood = model
        words = document if mistake == "repeats" else sorted(set(document))
        known = [w for w in words if w in vocabulary or mistake == "unknown"]
        factors = likelihood[:, [vocabulary[word] for word in known]]
        evidence = factors.sum(axis=1) if mistake == "sum" else factors.prod(axis=1)
        scores = evidence if mistake == "no prior" else prior * evidence
        if mistake == "last of a tie":
            return int(np.flatnonzero(scores == scores.max())[-1])
        return float(scores.max()) if mistake == "score" else int(scores.argmax())

    return predict


EXERCISES: dict[int, Exercise] = {
    1: Function(
        [
            (
                [["so", "good"], ["good"], ["so", "bad"]],
                [0, 0, 1],
                (_WORDS, [2 / 3, 1 / 3], [[0, 2 / 3, 1 / 3], [1 / 2, 0, 1 / 2]]),
            ),
            (
                [["so", "so", "bad"], ["good"]],
                [1, 0],
                (_WORDS, [1 / 2, 1 / 2], [[0, 1, 0], [1 / 2, 0, 1 / 2]]),
            ),
            (
                [["good"], ["bad"], ["so"], ["so"]],
                [0, 1, 2, 2],
                (_WORDS, [1 / 4, 1 / 4, 1 / 2], [[0, 1, 0], [1, 0, 0], [0, 0, 1]]),
            ),
        ],
        (
            "Compare the three parts in turn: the vocabulary, the prior, the "
            "likelihood.",
            "请依次核对三个部分：词表、先验概率、似然。",
        ),
        [
            (
                _training("over posts"),
                "A likelihood is a share of the slips in a bag, not of the posts.",
                "似然的分母是袋中的纸条总数，不是帖子数。",
            ),
            (
                _training("over columns"),
                "Your columns add up to 1, but a bag is a row. Which way do you sum?",
                "你的结果是每列之和为 1，可一只袋子对应的是一行。该沿哪个方向求和？",
            ),
            (
                _training("over all slips"),
                "Each class draws from its own bag, so each row has its own total.",
                "每个类别都从自己的袋子里抽词，所以每一行要除以本行的总数。",
            ),
            (
                _training("prior of slips"),
                "The prior is a share of the documents, however long they are.",
                "先验概率是文档所占的比例，与文档的长短无关。",
            ),
            (
                _training("repeats"),
                "A word that a post repeats gets one slip. to_vector sees to that.",
                "同一条帖子里重复的词只写一张纸条。用 to_vector 就能做到。",
            ),
            (
                _training("two classes"),
                "There may be more than two classes. The largest label says how many.",
                "类别可能不止两个。看最大的标签，就知道有几个。",
            ),
            (
                _training("two bags"),
                "Your likelihood has only two rows. Every class needs one.",
                "你的似然只有两行，可每个类别都要有一行。",
            ),
            (
                _training("two rows"),
                "A label has no row of counts. There may be more than two classes.",
                "有一个标签没有对应的计数行。类别可能不止两个。",
            ),
            (
                _training("no keepdims"),
                "To divide each row by its total, keep the totals a column: keepdims.",
                "要让每一行除以本行的总数，就得让这些总数排成一列：请用 keepdims。",
            ),
            (
                _training("prior of counts"),
                "Your prior counts the posts. Divide it by the number of all posts.",
                "你的先验概率还只是帖子数，要再除以帖子总数。",
            ),
        ],
        arrays=True,
    ),
    2: Function(
        [
            (_TWO, ["bad"], 1),
            (_TWO, ["so"], 0),
            (_TWO, ["so", "so"], 0),
            (_TWO, ["bad", "oven"], 1),
            (_THREE, ["bad", "good"], 2),
            (_TIED, ["bad", "good"], 0),
        ],
        (
            "Unpack the model, keep only the document's columns, and multiply "
            "along rows.",
            "先取出模型的三个部分，只保留文档中的词所在的列，再逐行连乘。",
        ),
        [
            (
                _predicting("no prior"),
                "The words are not the only factor in a score.",
                "得分中除了各个词的因子，还有别的因子。",
            ),
            (
                _predicting("sum"),
                "A post is this word and that word. Do such chances add?",
                "帖子里的各个词是同时出现的。几件事同时发生的概率，该用加法算吗？",
            ),
            (
                _predicting("repeats"),
                "A repeated word gives one factor, as it gave one slip in training.",
                "重复的词只贡献一个因子，正如训练时只写一张纸条。",
            ),
            (
                _predicting("unknown"),
                "A word outside the vocabulary has no column, and gives no factor.",
                "词表之外的词没有对应的列，也不贡献因子。",
            ),
            (
                _predicting("score"),
                "That is the highest score. Return the class that it belongs to.",
                "这是最高的得分。应当返回它所属的类别。",
            ),
            (
                _predicting("last of a tie"),
                "A tie goes to the lowest class number.",
                "打成平局时，应当取编号最小的类别。",
            ),
        ],
    ),
    3: Number(
        0.5094,
        0.005,
        (
            "Multiply each prior by three shares of slips. Then divide by the "
            "sum of both.",
            "把每类的先验概率乘上三个词在该类袋中的占比，再除以两个得分之和。",
        ),
        [
            (
                0.5806,
                "That compares the likelihoods alone. Each score needs a prior.",
                "这样只比较了似然。每个得分还要乘上先验概率。",
            ),
            (
                0.4906,
                "That is the posterior of the other class.",
                "这是另一个类别的后验概率。",
            ),
            (
                0.3077,
                "Divide a word's count by the slips in the bag, not the posts.",
                "词的计数应当除以袋中的纸条数，而不是帖子数。",
            ),
            (
                0.0002,
                "That is a score. What share is it of the two scores together?",
                "这是得分。它在两个得分之和中占多大比例？",
            ),
            (50.94, *_SHARE),
            (50.9, *_SHARE),
            (51, *_SHARE),
        ],
    ),
    4: Number(
        0.6283,
        0.005,
        (
            "What is the chance that one draw misses the word? All 23 must miss it.",
            "抽一次没抽到这个词的概率是多少？23 次都得抽不到才行。",
        ),
        [
            (
                0.3717,
                "That is the chance of seeing the word at least once.",
                "这是至少抽到一次的概率。",
            ),
            (
                0.54,
                "The draws are independent, so their chances multiply.",
                "各次抽取相互独立，所以概率应当相乘。",
            ),
            (
                0.98,
                "That is the chance for one draw, and there are 23.",
                "这是只抽一次的概率，而一共要抽 23 次。",
            ),
            (
                0.9224,
                "There is a draw for each slip, not for each post.",
                "抽取的次数等于纸条数，而不是帖子数。",
            ),
            (62.83, *_SHARE),
            (62.8, *_SHARE),
            (63, *_SHARE),
        ],
    ),
    5: Number(
        (7, 0),
        0,
        (
            "Start with the first. Can an old post have a factor of 0 in its "
            "own class?",
            "先想第一个数。旧帖子在它所属的类别下，会有为 0 的因子吗？",
        ),
        [
            *[
                (
                    (7, n),
                    "The first is right. Now, which class keeps fewer factors?",
                    "第一个数对了。再想想，哪个类别剩下的因子更少？",
                )
                for n in range(1, 8)
            ],
            (
                (0, 7),
                "Count the posts that are right, and put the plain product first.",
                "要数的是判对的帖子；直接连乘的那个分类器写在前面。",
            ),
        ],
    ),
}
