"""The key to chapter 12."""

import numpy as np

from nbtext.notebook.keys import Choice, Exercise, Function, Number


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
    4: Choice(
        "b",
        {
            "a": (
                "Shuffling clears away one suspect. With fewer and shorter training "
                "texts, what about the other?",
                "打乱只排除了一个嫌疑。训练文本更少、更短时，另一个嫌疑呢？",
            ),
            "c": (
                "Even in one sentence, words come together. Try `shuffled` and see.",
                "即使只有一句话，词也会结伴出现。用 `shuffled` 试试看。",
            ),
        },
    ),
}
