"""The key to chapter 16."""

import numpy as np

from nbtext.notebook.keys import Choice, Exercise, Function, Number

_THREE = np.array(
    [[0.8, 0.15, 0.05], [0.02, 0.48, 0.5], [0.3, 0.42, 0.28], [0.6, 0.01, 0.39]]
)
_FOUR = np.array([[0.1, 0.1, 0.1, 0.7], [0.4, 0.2, 0.2, 0.2], [0.45, 0.1, 0.05, 0.4]])

EXERCISES: dict[int, Exercise] = {
    1: Function(
        [(_THREE, 3, [1, 2, 3]), (_THREE, 1, [1]), (_FOUR, 2, [2, 1])],
        (
            "Sort within each row, subtract its second largest number from its "
            "largest, and return the numbers of the k rows where that is smallest.",
            "在每一行内部排序，用最大的数减去第二大的数，再返回差值最小的 k 行的行号。",
        ),
        [
            (
                lambda P, k: np.argsort(P.max(axis=1))[:k],
                "That ranks by the winner's probability alone. How far ahead is it?",
                "这只按最大的概率排了序。它比第二名领先多少呢？",
            ),
            (
                lambda P, k: np.argsort(abs(P[:, 1] - P[:, 0]))[:k],
                "The two best classes need not be the first two columns.",
                "最可能的两个类别不一定在前两列。",
            ),
            (
                lambda P, k: np.argsort(-np.diff(np.sort(P))[:, -1])[:k],
                "Those are the surest rows. The smallest margin comes first.",
                "这些是模型最有把握的行。概率间隔最小的应当排在最前面。",
            ),
            (
                lambda P, k: np.argsort(np.diff(np.sort(P))[:, -1]),
                "The order is right. Return only the first k.",
                "顺序对了，但只需返回前 k 个。",
            ),
        ],
    ),
    2: Number(
        5 / 7,
        0.002,
        (
            "Add 1 to each count, and multiply the two words within each class. "
            "The priors are equal, and so are the denominators.",
            "把每个计数加 1，再在每个类别内把两个词的结果相乘。"
            "两类的先验概率相等，分母也相等。",
        ),
        [
            (
                2 / 7,
                "That is the posterior of the book class.",
                "这是图书类的后验概率。",
            ),
            (
                2 / 3,
                'That is for "room" alone. "Breakfast" is evidence too.',
                "这里只算了“房间”，“早餐”也是证据。",
            ),
            (
                10 / 11,
                "Those are the bare counts. Smooth each by adding 1.",
                "你用的是原始计数。每个计数都要加 1 作平滑。",
            ),
            (
                5 / 9,
                'That is for "breakfast" alone. "Room" is evidence too.',
                "这里只算了“早餐”，“房间”也是证据。",
            ),
        ],
    ),
    3: Choice(
        "c",
        {
            "a": (
                "The 4,000 guesses still outnumber the labels. What do they follow?",
                "4,000 个猜测仍然比标签多。这些猜测会跟着什么走？",
            ),
            "b": (
                "The labels give a better start, but do they hold the model there?",
                "标签多了，起点是更好，可它们拉得住模型吗？",
            ),
        },
    ),
    4: Choice(
        "c",
        {
            "a": (
                "These texts were not drawn at random. How were they chosen?",
                "这些文本不是随机抽取的。它们是怎样挑出来的？",
            ),
            "b": (
                "What probability does the model give its own answer on these texts?",
                "在这些文本上，模型给自己的答案多大的概率？",
            ),
        },
    ),
    5: Number(
        0.18,
        0.002,
        (
            "An error is the label minus the probability. Add the sample's mean error "
            "to the mean probability of all the comments.",
            "误差是标签减去概率。把样本的平均误差加到全部评论的平均概率上。",
        ),
        [
            (
                0.22,
                "That is the model's word alone. How far out is it on the sample?",
                "这只是模型的一面之词。它在样本上偏了多少？",
            ),
            (
                0.15,
                "That counts the sample, and wastes the model's view of the rest.",
                "这只数了样本，没有用上模型对其余评论的判断。",
            ),
            (
                0.26,
                "The model is too high on the sample. Which way should you correct it?",
                "模型在样本上估高了。应该往哪个方向校正？",
            ),
            (
                0.34,
                "That counts the doubtful comments too, and they are not random.",
                "这把拿不准的评论也数了进去，而它们不是随机抽取的。",
            ),
        ],
    ),
}
