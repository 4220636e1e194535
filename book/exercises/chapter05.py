"""The key to chapter 5."""

from collections.abc import Callable
from typing import Any

import numpy as np

from nbtext.notebook.keys import Choice, Exercise, Function, Number


def _training(
    smooth: Callable[[np.ndarray, np.ndarray, float], np.ndarray],
    repeats: bool = False,
    added_documents: int = 0,
    classes: int | None = None,
) -> Callable[..., Any]:
    """A `train` that gets its likelihood from `smooth(counts, totals, alpha)`."""

    def train(documents: list[list[str]], labels: list[int], alpha: float) -> Any:
        words = sorted({word for document in documents for word in document})
        X = np.array([[document.count(w) for w in words] for document in documents])
        X, y = X if repeats else np.sign(X), np.array(labels)
        rows = range(classes or max(labels) + 1)
        counts = np.array([X[y == c].sum(axis=0) for c in rows])
        sizes = np.bincount(y) + alpha * added_documents
        likelihood = smooth(counts, counts.sum(axis=1, keepdims=True), alpha)
        return {w: i for i, w in enumerate(words)}, sizes / sizes.sum(), likelihood

    return train


def _smooth(counts: np.ndarray, totals: np.ndarray, alpha: float) -> np.ndarray:
    return (counts + alpha) / (totals + alpha * counts.shape[1])


_DOCUMENTS = [["good", "bread"], ["bad"], ["good", "good"]]
_VOCABULARY = {"bad": 0, "bread": 1, "good": 2}

EXERCISES: dict[int, Exercise] = {
    1: Function(
        [
            (
                _DOCUMENTS,
                [0, 1, 0],
                1,
                (
                    _VOCABULARY,
                    [2 / 3, 1 / 3],
                    [[1 / 6, 2 / 6, 3 / 6], [2 / 4, 1 / 4, 1 / 4]],
                ),
            ),
            (
                _DOCUMENTS,
                [0, 1, 0],
                0.5,
                (
                    _VOCABULARY,
                    [2 / 3, 1 / 3],
                    [[1 / 9, 3 / 9, 5 / 9], [0.6, 0.2, 0.2]],
                ),
            ),
            (
                [["a"], ["b"], ["a", "b"]],
                [0, 1, 2],
                2,
                ({"a": 0, "b": 1}, [1 / 3] * 3, [[0.6, 0.4], [0.4, 0.6], [0.5, 0.5]]),
            ),
        ],
        (
            "Return the vocabulary, the prior and the likelihood, with a row for each "
            "class. No likelihood should be 0, and each row should add up to 1.",
            "请返回词表、先验概率和似然，似然每个类别占一行。似然不应为 0，"
            "每一行之和应当等于 1。",
        ),
        [
            (
                _training(lambda counts, totals, alpha: counts / totals),
                "These are the unsmoothed shares. Where does alpha come in?",
                "这是没有平滑的比例。alpha 应该用在哪里？",
            ),
            (
                _training(lambda counts, totals, alpha: (counts + alpha) / totals),
                "Your rows add up to more than 1. The bag now holds the added slips "
                "as well, so its total has grown.",
                "你的每一行之和都大于 1。袋子里添了纸条，总数也要跟着增加。",
            ),
            (
                _training(lambda n, totals, alpha: (n + alpha) / (totals + 2)),
                "That is the well-known 2. How many slips did you add to each bag?",
                "这是流行写法里的那个 2。你往每只袋子里添了多少张纸条？",
            ),
            (
                _training(lambda n, totals, alpha: (n + alpha) / (totals + 2 * alpha)),
                "That counts the slips added for two words. How many words got one?",
                "分母里只算上了两个词的纸条。一共给多少个词添了纸条？",
            ),
            (
                _training(lambda n, totals, alpha: (n + alpha) / (totals + alpha)),
                "The total has grown by alpha once, but alpha went to every word.",
                "总数只加了一次 alpha，可是每个词都加了 alpha。",
            ),
            (
                _training(lambda n, totals, alpha: (n + alpha) / (totals + n.shape[1])),
                "Your total is right only when alpha is 1. If each word gets half a "
                "slip, how much does the bag gain?",
                "你的总数只在 alpha 为 1 时才对。如果每个词添半张纸条，"
                "袋子里一共多出多少张？",
            ),
            (
                _training(lambda counts, totals, alpha: _smooth(counts, totals, 1)),
                "You add 1 whatever alpha is. Use the argument.",
                "不管 alpha 是多少，你加的都是 1。请用上这个参数。",
            ),
            (
                _training(_smooth, classes=2),
                "This case has three classes, and you return two rows. Loop over "
                "`range(len(prior))`.",
                "这个例子有三个类别，你却只返回了两行。请遍历 `range(len(prior))`。",
            ),
            (
                _training(_smooth, repeats=True),
                "A word that is repeated within a document gets only one slip.",
                "一个词在同一篇文档里重复出现，也只算一张纸条。",
            ),
            (
                _training(_smooth, added_documents=1),
                "Smooth only the words. The prior is still a plain share of documents.",
                "只对词做平滑。先验概率仍然是各类文档所占的比例。",
            ),
        ],
        arrays=True,
    ),
    2: Number(
        3 / 7,
        0.005,
        (
            "What does each word's probability approach in each class? Write out both "
            "scores, and see what cancels.",
            "在每个类别中，各词的概率趋近于多少？写出两个得分，看看哪些因子可以约掉。",
        ),
        [
            (
                0.5,
                "The words stop mattering, but a score has one more factor.",
                "词确实不起作用了，但得分里还有一个因子。",
            ),
            (
                1,
                "A large alpha makes the words weaker evidence, not stronger.",
                "alpha 越大，词提供的证据越弱，而不是越强。",
            ),
            (
                1 / 20,
                "That is where one word's probability goes, in both classes.",
                "这是单个词的概率在两个类别中趋近的值。",
            ),
            (
                4 / 7,
                "That is the posterior of the fine class.",
                "这是正常类的后验概率。",
            ),
            (
                300 / 7,
                "Give a share between 0 and 1, not a percentage.",
                "请填写 0 到 1 之间的比例，不要写成百分数。",
            ),
        ],
    ),
    3: Choice(
        "c",
        {
            "a": (
                "The prior does lean that way, but it counts once. Which class gets "
                "the unearned boost, and how many times in a sentence?",
                "先验概率确实偏向那一边，但它只乘一次。白占便宜的是哪一类？"
                "一个句子里要占多少次？",
            ),
            "b": (
                "The two boosts cancel only if the bags are the same size. Are they?",
                "只有两只袋子一样大，两边的虚增才会抵消。它们一样大吗？",
            ),
        },
    ),
    4: Number(
        7500,
        150,
        (
            "Set the formula for the margin equal to 0.01, and solve it for n.",
            "令误差范围的公式等于 0.01，再解出 n。",
        ),
        [
            (
                1875,
                "That makes one standard error 0.01. The margin is two of them.",
                "这样是让一个标准误等于 0.01，而误差范围是两个标准误。",
            ),
            (
                3580,
                "Twice the texts do not halve the margin: n is under a root.",
                "文本增加一倍，误差范围并不会减半，因为 n 在根号里。",
            ),
            (
                3750,
                "When you square both sides, the 2 is squared too.",
                "两边平方时，系数 2 也要平方。",
            ),
            (
                7203,
                "That is right for 1.96 standard errors. Our margin uses 2.",
                "按 1.96 个标准误算是这个数，但本书的误差范围取 2 个。",
            ),
            (
                10_000,
                "That is for an accuracy of 0.5, where the margin is widest.",
                "这是准确率为 0.5 时的结果，那时误差范围最宽。",
            ),
        ],
    ),
}
