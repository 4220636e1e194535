"""The key to chapter 12."""

import numpy as np

from nbtext.notebook.keys import Exercise, Function, Number


def _of_true_class(p: np.ndarray, labels: np.ndarray) -> np.ndarray:
    return np.where(labels == 1, p, 1 - p)


EXERCISES: dict[int, Exercise] = {
    1: Number(
        0.6,
        0.002,
        (
            "Turn the prior into odds, multiply by each ratio, and turn the result "
            "back into a probability.",
            "先把先验概率化成几率，依次乘以各个似然比，再把结果换算回概率。",
        ),
        [
            (
                1.5,
                "Those are the odds. Odds of o are a probability of o / (1 + o).",
                "这是几率。几率 o 对应的概率是 o / (1 + o)。",
            ),
            (
                1.47,
                "The ratios multiply the prior's odds, not its probability.",
                "似然比要乘在先验几率上，而不是先验概率上。",
            ),
            (
                0.595,
                "One post in fifty is odds of 1 to 49, not 1 to 50.",
                "五十条中有一条，几率是 1 比 49，不是 1 比 50。",
            ),
            (
                0.987,
                "That starts from even odds. Where does one in fifty come in?",
                "这是从 1 比 1 的几率算起的。“五十条中有一条”该用在哪里？",
            ),
            (
                0.368,
                "Pushes add, but likelihood ratios multiply.",
                "推力是相加的，似然比却要相乘。",
            ),
            (
                0.4,
                "That is the probability that the post is fine.",
                "这是该帖子为正常帖的概率。",
            ),
            (
                60,
                "Give a share between 0 and 1, not a percentage.",
                "请填写 0 到 1 之间的比例，不要写成百分数。",
            ),
        ],
    ),
    2: Function(
        [
            (np.array([0.8, 0.8, 0.8, 0.8, 0.8]), np.array([1, 1, 1, 1, 0]), 0.5004),
            (np.array([0.5, 0.5]), np.array([0, 1]), 0.6931),
            (np.array([0.1, 0.999, 0.3]), np.array([0, 0, 1]), 2.7390),
        ],
        (
            "Find the probability given to each text's true class, take its natural "
            "logarithm, and return minus the mean.",
            "找出每条文本的真实类别所得的概率，取自然对数，求平均后再取相反数。",
        ),
        [
            (
                lambda p, labels: -np.log(p).mean(),
                "p is the probability of class 1. What did the true class get when "
                "the label is 0?",
                "p 是类别 1 的概率。标签为 0 时，真实类别的概率是多少？",
            ),
            (
                lambda p, labels: -(labels * np.log(p)).mean(),
                "The texts labelled 0 have a loss too: their class got 1 - p.",
                "标签为 0 的文本也有损失：其真实类别的概率是 1 - p。",
            ),
            (
                lambda p, labels: -np.log(np.maximum(p, 1 - p)).mean(),
                "That scores the class that won. Score the true class.",
                "你算的是胜出的类别，应该算真实类别。",
            ),
            (
                lambda p, labels: np.log(_of_true_class(p, labels)).mean(),
                "The logarithm of a probability is negative. Change the sign.",
                "概率的对数是负数，还要加一个负号。",
            ),
            (
                lambda p, labels: -np.log(_of_true_class(p, labels)).sum(),
                "That is the sum. Divide by the number of texts.",
                "这是总和，还要除以文本数。",
            ),
            (
                lambda p, labels: -np.log2(_of_true_class(p, labels)).mean(),
                "Use the natural logarithm, `np.log`.",
                "请用自然对数 `np.log`。",
            ),
        ],
    ),
    3: Number(
        12.9,
        0.3,
        (
            "What do three copies do to each text's log odds? What would undo that?",
            "复制成三份后，每条文本的对数几率会怎样变化？怎样才能还原？",
        ),
        [
            (
                4.3,
                "The verdicts are much the same, but the gaps are not.",
                "结论几乎没变，差值却变了。",
            ),
            (
                3,
                "That undoes the copies, and leaves the words' own repetition.",
                "这只抵消了复制，词与词之间原有的重复还在。",
            ),
            (
                7.4,
                "No root or sum is needed: every push is added three times.",
                "不必开方，也不必求和：每个推力都加了三次。",
            ),
            (
                1.4,
                "The gaps grow, so they need a larger divisor, not a smaller.",
                "差值变大了，除数也该变大，而不是变小。",
            ),
        ],
    ),
    4: Number(
        0.964,
        0.002,
        (
            "Take the winner's pair. Soften the gap, tame it, and then take the "
            "sigmoid.",
            "取胜出类别的那组参数，先软化差值，再压缩，最后代入 sigmoid 函数。",
        ),
        [
            (
                0.982,
                "That is the softened gap's probability. Tame the gap first.",
                "这是软化后的差值对应的概率，还要先压缩。",
            ),
            (
                0.916,
                "Those are the positive answers' numbers. Which class wins at -12?",
                "你用的是正面的那组参数。对数几率为 -12 时，胜出的是哪一类？",
            ),
            (
                0.728,
                "Divide by the root of the number of words, not by the number.",
                "要除以词数的平方根，而不是词数本身。",
            ),
            (
                0.934,
                "Divide by the temperature as well as by the root.",
                "除了平方根，还要除以温度。",
            ),
            (
                0.890,
                "The order matters: soften first, and then tame.",
                "顺序不能颠倒：先软化，再压缩。",
            ),
            (
                0.75,
                "After the arcsinh, multiply by the tail again.",
                "算出 arcsinh 之后，还要再乘以尾部参数。",
            ),
            (
                0.036,
                "That is the probability of positive. The confidence is the winner's.",
                "这是正面的概率。置信度是胜出类别的概率。",
            ),
            (
                3.296,
                "That is the tamed gap. The sigmoid turns it into a probability.",
                "这是压缩后的差值，还要用 sigmoid 函数换算成概率。",
            ),
        ],
    ),
}
