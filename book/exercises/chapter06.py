"""The key to chapter 6."""

from collections.abc import Callable
from typing import Any

import numpy as np

from nbtext.notebook.keys import Exercise, Function, Number


def _predicting(
    score: Callable[[np.ndarray, np.ndarray], np.ndarray], repeats: bool = False
) -> Callable[..., int]:
    """A `predict` that takes the largest of `score(prior, factors)`."""

    def predict(model: Any, document: list[str]) -> int:
        vocabulary, prior, likelihood = model
        words = document if repeats else sorted(set(document))
        columns = [vocabulary[word] for word in words if word in vocabulary]
        return int(np.argmax(score(prior, likelihood[:, columns])))

    return predict


def _model(prior: list[float], likelihood: list[list[float]]) -> Any:
    return {"bad": 0, "dull": 1, "good": 2}, np.array(prior), np.array(likelihood)


def _logs(factors: np.ndarray) -> np.ndarray:
    return np.log(factors).sum(axis=1)


_ROWS = [[0.6, 0.3, 0.1], [0.05, 0.15, 0.8]]
_TINY = [[1e-200, 1e-200, 1], [1e-190, 1e-190, 1]]

EXERCISES: dict[int, Exercise] = {
    1: Function(
        [
            (_model([0.5, 0.5], _ROWS), ["good", "film"], 1),
            (_model([0.5, 0.5], _ROWS), ["bad", "good"], 0),
            (_model([0.5, 0.5], _ROWS), ["bad", "good", "good"], 0),
            (_model([0.2, 0.8], _ROWS), ["bad", "good"], 1),
            (_model([0.9, 0.1], _ROWS), ["good"], 0),
            (_model([0.1, 0.9], _ROWS), ["bad"], 0),
            (_model([0.3, 0.3, 0.4], [*_ROWS, [0.1, 0.8, 0.1]]), ["dull"], 2),
            (_model([0.5, 0.5], _TINY), ["bad", "dull"], 1),
        ],
        (
            "For each class, add the logarithm of its prior to the logarithms of its "
            "likelihoods for the known words. Return the position of the largest sum.",
            "对每个类别，把先验概率的对数与各已知词的似然的对数相加，"
            "再返回总和最大的那一类的编号。",
        ),
        [
            (
                _predicting(lambda prior, factors: prior * factors.prod(axis=1)),
                "Both products underflow to 0. Take the logarithm of each factor "
                "before you combine them, not after.",
                "两个乘积都下溢成了 0。要先对每个因子取对数再相加，"
                "不能乘完了才取对数。",
            ),
            (
                _predicting(lambda prior, factors: _logs(factors)),
                "The words are right, but the prior has no say.",
                "词的部分算对了，但先验概率没有算进去。",
            ),
            (
                _predicting(lambda prior, factors: prior + _logs(factors)),
                "The prior was a factor like the others, so it needs a logarithm too.",
                "先验概率也是一个因子，同样要取对数。",
            ),
            (
                _predicting(lambda prior, factors: np.log(prior) + factors.sum(axis=1)),
                "You add the likelihoods themselves. Only their logarithms add.",
                "你把似然直接相加了。能相加的是它们的对数。",
            ),
            (
                _predicting(lambda prior, factors: np.log(prior) * _logs(factors)),
                "One multiplication is left. What does it become among logarithms?",
                "还剩下一处乘法。取了对数，乘法应该变成什么？",
            ),
            (
                _predicting(lambda p, f: np.log(p) * np.log(f).prod(axis=1)),
                "You multiply the logarithms. The logarithm of a product is their sum.",
                "你把对数乘起来了。乘积的对数，等于各个对数之和。",
            ),
            (
                _predicting(lambda prior, factors: -np.log(prior) - _logs(factors)),
                "You pick the loser. Log scores are below 0, and the highest is the "
                "one nearest to 0.",
                "你选中了落败的那一类。对数得分都小于 0，最接近 0 的才是最高的。",
            ),
            (
                _predicting(lambda p, f: np.log(p) + _logs(f), repeats=True),
                "We are still using sets of words: a repeated word counts once.",
                "我们用的仍是词集模型：重复的词只算一次。",
            ),
        ],
    ),
    2: Number(
        (81, 12),
        0,
        (
            "Each word moves the decimal point four places. Find the first power of "
            "ten that is too small to hold.",
            "每乘一个词，小数点就移动四位。找出第一个小到无法表示的 10 的幂。",
        ),
        [
            (
                (80, 11),
                "Those products still fit. Which word makes them 0?",
                "这时的乘积还能表示。乘到第几个词才变成 0？",
            ),
            (
                (81, 11),
                "In float32, is 1e-44 below the smallest number or above it?",
                "1e-44 比 float32 能表示的最小正数大，还是小？",
            ),
            (
                (82, 12),
                "1e-324 is less than half of 5e-324. Which way is it rounded?",
                "1e-324 不到 5e-324 的一半，会舍入成哪个数？",
            ),
            (
                (324, 45),
                "Those are decimal places, and a word uses up more than one.",
                "这是小数的位数，而每乘一个词，小数点不止移动一位。",
            ),
        ],
    ),
    3: Function(
        [([0, 0], 0.6931), ([-1000, -1002], -999.8731), ([-5000, -1, -2], -0.6867)],
        (
            "Take the factor exp(m) out of the sum, where m is the largest value. What "
            "is the logarithm of that factor?",
            "设最大值为 m，从和式中提出公因子 exp(m)。这个因子的对数是多少？",
        ),
        [
            (
                lambda values: np.log(np.exp(values).sum()),
                "Every exponential underflows to 0. Shift the values first, as "
                "softmax does.",
                "每一项取指数后都下溢成了 0。请像 softmax 函数那样，"
                "先把各个值同减一个数。",
            ),
            (
                lambda values: np.log(np.exp(np.subtract(values, max(values))).sum()),
                "In softmax the shift cancels. Here nothing cancels it, so undo it.",
                "在 softmax 函数里，减去的数会上下抵消。这里抵消不了，所以要加回去。",
            ),
            (
                lambda v: min(v) + np.log(np.exp(np.subtract(v, min(v))).sum()),
                "Shifting by the smallest value can make an exponential too large "
                "to hold. Which shift keeps them all at 1 or below?",
                "减去最小值，取指数的结果可能大到无法表示。减去哪个值，"
                "才能让每一项都不超过 1？",
            ),
            (
                lambda v: max(v) + np.log(np.exp(v - max(v)).sum()),
                "`values` is a list, so begin with `np.array(values)`.",
                "`values` 是列表，请先用 `np.array(values)` 转换。",
            ),
            (
                max,
                "The largest value is most of the answer, but the others add to it.",
                "答案主要由最大值决定，但其余的值也有贡献。",
            ),
        ],
    ),
    4: Number(
        0.0701,
        0.002,
        (
            "The words' pushes do not depend on the prior. Find the prior whose own "
            "term, log(p / (1 - p)), just cancels their sum.",
            "词的推力与先验概率无关。求出 p，"
            "使先验的那一项 log(p / (1 - p)) 恰好抵消推力之和。",
        ),
        [
            (
                0.0753,
                "That is p / (1 - p), the odds. Turn them into a probability.",
                "这是几率 p / (1 - p)，请把它换算成概率。",
            ),
            (
                0.0913,
                "Your sum includes the old prior's term. Add only the words.",
                "你把原来先验的那一项也加进去了。只加各词的推力即可。",
            ),
            (0.9299, "That is the prior of the fine class.", "这是正常类的先验概率。"),
            (
                7.01,
                "Give a share between 0 and 1, not a percentage.",
                "请填写 0 到 1 之间的比例，不要写成百分数。",
            ),
            (
                7,
                "Give a share between 0 and 1, not a percentage.",
                "请填写 0 到 1 之间的比例，不要写成百分数。",
            ),
        ],
    ),
}
