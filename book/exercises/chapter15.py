"""The key to chapter 15."""

import numpy as np

from nbtext.notebook.keys import Exercise, Function, Number

_P = np.array([0.2, 0.05, 0.9, 0.5, 0.1])

EXERCISES: dict[int, Exercise] = {
    1: Number(
        0.08 / 0.325,
        0.002,
        (
            "Give each class a score: its probability, times its new share, divided by "
            "its old share. Then divide the abusive score by the sum of the two.",
            "先求每个类别的得分：概率乘以新的占比，再除以旧的占比。"
            "然后用辱骂类的得分除以两个得分之和。",
        ),
        [
            (
                0.08,
                "That is the abusive score. Divide it by the sum of both scores.",
                "这是辱骂类的得分，还要除以两个得分之和。",
            ),
            (
                0.016 / 0.212,
                "Divide the old shares, 0.2 and 0.8, out as well.",
                "还要除掉旧的占比 0.2 和 0.8。",
            ),
            (
                0.08 / 0.28,
                "The fine class's share changes too, from 0.8 to 0.98.",
                "正常类的占比也变了，从 0.8 变成了 0.98。",
            ),
            (
                0.245 / 0.325,
                "That is the probability that the post is fine.",
                "这是该帖子为正常帖的概率。",
            ),
        ],
    ),
    2: Function(
        [
            (_P, 0.15, 5, [2, 3, 0]),
            (_P, 0.15, 2, [2, 3]),
            (_P, 0.5, 4, [2, 3]),
            (_P, 0.95, 3, []),
        ],
        (
            "`np.argsort(-p)` gives the posts' numbers, the likeliest first. Keep "
            "those that reach the threshold, and then the first `limit` of them.",
            "`np.argsort(-p)` 按概率从高到低给出帖子的序号。留下达到阈值的，"
            "再取其中的前 `limit` 个。",
        ),
        [
            (
                lambda p, threshold, limit: np.flatnonzero(p >= threshold)[:limit],
                "These are in the order of arrival. Put the likeliest first.",
                "这是发帖的先后顺序。请把概率最高的排在最前面。",
            ),
            (
                lambda p, threshold, limit: np.argsort(-p)[:limit],
                "On a quiet day, posts below the threshold are not worth reading.",
                "即使当天很清闲，低于阈值的帖子也不值得看。",
            ),
            (
                lambda p, threshold, _: np.argsort(-p)[: sum(p >= threshold)],
                "We can read only `limit` posts.",
                "我们只看得完 `limit` 条帖子。",
            ),
            (
                lambda p, threshold, limit: np.argsort(-p)[: sum(p > threshold)][
                    :limit
                ],
                "A post exactly at the threshold is flagged too.",
                "概率恰好等于阈值的帖子也要标记。",
            ),
            (
                lambda p, threshold, limit: np.argsort(-p[p >= threshold])[:limit],
                "Dropping posts before you sort changes their numbers. Sort first.",
                "先筛选再排序，帖子的序号就变了。请先排序。",
            ),
            (
                lambda p, threshold, limit: np.sort(p[p >= threshold])[::-1][:limit],
                "These are the probabilities. `np.argsort` gives their indices.",
                "返回的是概率本身。要得到下标，请用 `np.argsort`。",
            ),
        ],
    ),
    3: Number(
        0.05,
        0.001,
        (
            "The flags are the catches plus the false alarms. Write both in terms of "
            "the share, and set their sum equal to 0.135.",
            "被标记的帖子有两部分：查出的辱骂帖和误报。把两者都用占比表示出来，"
            "再令它们的和等于 0.135。",
        ),
        [
            (
                0.135,
                "That is the share flagged, and most of those posts are fine.",
                "这是被标记的比例，而这些帖子大多是正常帖。",
            ),
            (
                0.035,
                "Each abusive post adds less than one flag: recall is not 100%.",
                "召回率不是 100%，多一条辱骂帖，增加的标记不到一次。",
            ),
            (
                0.035 / 0.8,
                "Only the fine posts can raise a false alarm.",
                "只有正常帖才会产生误报。",
            ),
            (
                0.135 / 0.8,
                "That counts every flag as a catch. Some are false alarms.",
                "这是把每次标记都当成了查出辱骂帖，其实有一些是误报。",
            ),
            (
                5,
                "Give a share between 0 and 1, not a percentage.",
                "请填写 0 到 1 之间的比例，不要写成百分数。",
            ),
        ],
    ),
    4: Number(
        7444,
        60,
        (
            "Find the false alarm rate at which the formula for precision gives 0.95, "
            "and set 4 / (n + 4) equal to it.",
            "先由精确率的公式求出误报率为多少时精确率等于 0.95，"
            "再令 4 / (n + 4) 等于这个误报率。",
        ),
        [
            (
                76,
                "That allows a false alarm rate of 5%. Precision is another share.",
                "这样算，允许的是 5% 的误报率。精确率是另一个比例。",
            ),
            (
                148,
                "That is for equal classes. Fine posts are 49 times as common.",
                "这是两类帖子一样多时的结果。正常帖其实是辱骂帖的 49 倍。",
            ),
            (
                3720,
                "That is for a recall of 1. Only half of the abuse is caught.",
                "这是召回率为 1 时的结果。辱骂帖其实只能查出一半。",
            ),
            (
                1862,
                "That would expect one false alarm. The interval allows for four.",
                "这是按一次误报来算的，而区间留出了四次的余地。",
            ),
        ],
    ),
}
