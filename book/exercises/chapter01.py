"""The key to chapter 1: Bayes' rule."""

import numpy as np

from nbtext.notebook.keys import Choice, Exercise, Function, Number

EXERCISES: dict[int, Exercise] = {
    1: Number(
        10 / 26,
        0.005,
        (
            "Keep only the posts written after midnight. What share of them "
            "are abusive?",
            "只看写于午夜之后的帖子，其中辱骂帖占多大比例？",
        ),
        [
            (
                0.5,
                "That is P(late | abusive). The question turns it around.",
                "这是 P(午夜之后 | 辱骂)，题目问的正好反过来。",
            ),
            (
                0.1,
                "That is the score of the abusive class. Divide it by P(late).",
                "这是辱骂类的得分，还要除以 P(午夜之后)。",
            ),
            (
                0.26,
                "That is P(late), the denominator. What goes on top?",
                "这是分母 P(午夜之后)。分子应该是什么？",
            ),
            (
                5 / 7,
                "You compared the likelihoods alone. Weight each by its prior.",
                "你只比较了似然。每个似然还要乘上各自的先验概率。",
            ),
            (
                10 / 16,
                "The bottom of the fraction needs the late posts of both classes.",
                "分母应当把两个类别中写于午夜之后的帖子都算上。",
            ),
            (
                16 / 26,
                "That is the probability that the post is fine.",
                "这是该帖子为正常帖的概率。",
            ),
            (
                38.46,
                "Give a share between 0 and 1, not a percentage.",
                "请填写 0 到 1 之间的比例，不要写成百分数。",
            ),
            (
                38.5,
                "Give a share between 0 and 1, not a percentage.",
                "请填写 0 到 1 之间的比例，不要写成百分数。",
            ),
        ],
    ),
    2: Function(
        [
            ([0.8, 0.2], [0.05, 0.4], [1 / 3, 2 / 3]),
            ([0.5, 0.3, 0.2], [0.1, 0.1, 0.6], [0.25, 0.15, 0.6]),
        ],
        (
            "Find a score for each class, however many there are, and then their "
            "total. Two lists cannot be multiplied, but np.array turns a list "
            "into an array.",
            "不论有几个类别，都先求出各自的得分，再求总和。两个列表不能直接相乘，"
            "可以先用 np.array 转成数组。",
        ),
        [
            (
                lambda priors, likelihoods: np.multiply(priors, likelihoods),
                "Those are the scores. Posteriors add up to 1.",
                "这些是得分。后验概率之和应当为 1。",
            ),
            (
                lambda _, likelihoods: np.divide(likelihoods, sum(likelihoods)),
                "The priors have had no say. Each class's score needs its prior.",
                "先验概率还没有用上。每个类别的得分都要乘上它的先验概率。",
            ),
            (
                lambda priors, likelihoods: (
                    np.multiply(priors, likelihoods) / sum(likelihoods)
                ),
                "P(x) is not the sum of the likelihoods. The law of total probability "
                "weights each one.",
                "P(x) 不是似然之和。按全概率公式，每个似然都要加权。",
            ),
        ],
    ),
    3: Choice(
        "c",
        {
            "a": (
                "That is the rule for equal costs. Work out the new threshold, and "
                "compare each posterior with it.",
                "这是两种代价相等时的规则。请算出新的阈值，再拿各个后验概率与它比较。",
            ),
            "b": (
                "That would suit a board where a miss is the dearer mistake. Which "
                "kind of mistake is deleting a fine post?",
                "漏报的代价更大时，这样做才合适。误删正常帖属于哪一种错误？",
            ),
        },
    ),
    4: Number(
        1 / 9,
        0.004,
        (
            "Call the prior q, write both scores for x = 3, and set them equal.",
            "设先验概率为 q，写出 x = 3 时的两个得分，令二者相等。",
        ),
        [
            (
                1 / 8,
                "That is the ratio of the two priors. They must also add up to 1.",
                "这是两个先验概率之比。别忘了，二者之和还必须为 1。",
            ),
            (8 / 9, "That is the prior of the fine class.", "这是正常类的先验概率。"),
            (
                0.5,
                "One half is the posterior at that point. Which prior leads to it?",
                "二分之一是临界点上的后验概率。先验概率取多少，才会得到它？",
            ),
        ],
    ),
}
