"""The key to chapter 14."""

import numpy as np

from nbtext.notebook.keys import Choice, Exercise, Function, Number


def _surprises(gaps: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Minus the log of the probability that each text's own class gets."""
    return np.logaddexp(0, np.where(y == 1, -gaps, gaps))


def _penalty(pushes: np.ndarray, C: float) -> float:
    return float((pushes**2).sum() / (2 * C))


EXERCISES: dict[int, Exercise] = {
    1: Function(
        [
            (np.array([1.0, 0.5]), np.array([1, 0]), np.array([1.0, -3.0]), 2, 3.7873),
            (np.array([0.0, 0.0]), np.array([1, 0]), np.array([0.0, 0.0]), 1, 1.3863),
            (np.array([-2.0]), np.array([0]), np.array([0.5, -2.5]), 10, 0.4519),
        ],
        (
            "Add up -log p for the texts of class 1, and -log(1 - p) for those of "
            "class 0. Then add the sum of the squared pushes, divided by 2 * C.",
            "类别 1 的文本取 -log p，类别 0 的文本取 -log(1 - p)，全部相加。"
            "再加上惩罚项：各推力的平方和除以 2 * C。",
        ),
        [
            (
                lambda g, y, pushes, C: _surprises(g, y).sum(),
                "That is the log loss alone. Add the penalty.",
                "这只是对数损失，还要加上惩罚项。",
            ),
            (
                lambda g, y, pushes, C: _surprises(g, y).mean() + _penalty(pushes, C),
                "Our log loss is a sum over the texts, not a mean.",
                "本章的对数损失是对各条文本求和，不是求平均。",
            ),
            (
                lambda g, y, pushes, C: (
                    _surprises(g, y).sum() + _penalty(pushes, 1 / C)
                ),
                "A larger C should mean a smaller penalty: lambda is 1 / C.",
                "C 越大，惩罚应当越小：lambda 等于 1 / C。",
            ),
            (
                lambda g, y, pushes, C: (
                    _surprises(g, y).sum() + 2 * _penalty(pushes, C)
                ),
                "Your penalty is twice too large. The formula has lambda over 2.",
                "你的惩罚项是正确值的两倍。公式里的系数是 lambda 除以 2。",
            ),
            (
                lambda g, y, pushes, C: np.logaddexp(0, -g).sum() + _penalty(pushes, C),
                "The sigmoid gives the probability of class 1. What does a text of "
                "class 0 get for its own class?",
                "sigmoid 函数给出的是类别 1 的概率。对类别 0 的文本，"
                "真实类别的概率是多少？",
            ),
            (
                lambda g, y, pushes, C: _penalty(pushes, C) - _surprises(g, y).sum(),
                "The logarithm of a probability is negative. The loss is minus that.",
                "概率的对数是负数，损失要取它的相反数。",
            ),
        ],
    ),
    2: Number(
        0.329,
        0.006,
        (
            'Find the error, y - p, of each review that holds "well", and add those '
            "errors to the push that it has after the first step.",
            "对含有“画面”的每条评论求出误差 y - p，"
            "再把这些误差加到它第一步之后的推力上。",
        ),
        [
            (
                -0.171,
                "That is the change. Add it to the push from the first step.",
                "这是推力的变化量，还要加上第一步之后的推力。",
            ),
            (
                0.671,
                "The error is the label minus p, and not p minus the label.",
                "误差是标签减去 p，不是 p 减去标签。",
            ),
            (
                0.060,
                'The fourth review does not hold "well", so leave its error out.',
                "第四条评论不含“画面”，它的误差不该算进来。",
            ),
            (
                1,
                "The errors have changed since the first step. Use the new p.",
                "走完第一步，误差已经变了。请用新的 p 来算。",
            ),
        ],
    ),
    3: Choice(
        "c",
        {
            "a": (
                "That would double every gap. Does logistic regression choose a push "
                "without regard to the others?",
                "那样的话，每条评论的得分之差都会翻倍。逻辑回归选定一个推力时，"
                "会不顾其他推力吗？",
            ),
            "b": (
                "Two halves would give the same gaps. But is the penalty on two "
                "halves the same as on one whole?",
                "各出一半，得分之差确实不变。可是分成两半之后，惩罚还和原来一样大吗？",
            ),
        },
    ),
    4: Number(
        0.3017,
        0.006,
        (
            "The scale multiplies the log odds. Which log odds does the model claim, "
            "and which would be honest?",
            "缩放系数乘的是对数几率。模型声称的对数几率是多少？名副其实的又该是多少？",
        ),
        [
            (
                0.8 / 0.99,
                "The scale multiplies log odds, not probabilities.",
                "缩放系数乘的是对数几率，不是概率。",
            ),
            (
                4 / 99,
                "That is the ratio of the odds. Take their logarithms first.",
                "这是两个几率之比。要先分别取对数。",
            ),
            (
                3.3147,
                "That is the temperature, which divides. The scale multiplies.",
                "这是温度，用作除数；缩放系数则是乘数。",
            ),
        ],
    ),
}
