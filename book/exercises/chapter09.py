"""The key to chapter 9's exercises."""

import numpy as np

from nbtext.notebook.keys import Choice, Exercise, Function, Number

EXERCISES: dict[int, Exercise] = {
    1: Function(
        cases=[
            (np.array([[76, 4], [12, 8]]), 0.675),
            (np.array([[8, 1, 1], [2, 2, 0], [3, 1, 1]]), 0.5),
            (np.array([[80, 0], [20, 0]]), 0.5),
        ],
        hint=(
            "Find each class's recall from its own row, and then take their mean.",
            "先用每一行算出该类别的召回率，再取平均。",
        ),
        mistakes=[
            (
                lambda m: m.trace() / m.sum(),
                "That is the micro average. Divide within each class before you add.",
                "这是微平均。要先在每个类别内做除法，再相加。",
            ),
            (
                lambda m: np.mean(m.diagonal() / m.sum(axis=0)),
                "That is precision. Recall reads along a row, not down a column.",
                "这是精确率。召回率看的是行，不是列。",
            ),
            (
                lambda m: m.diagonal() / m.sum(axis=1),
                "Those are the classes' recalls. Now make one number of them.",
                "这是各类别的召回率，还要把它们合成一个数。",
            ),
        ],
    ),
    2: Number(
        right=24 / 50,
        within=0.005,
        hint=(
            "Pool the paragraphs of the three picks. What share of them is right?",
            "把抽到的三篇的段落合在一起，其中判对的占多大比例？",
        ),
        mistakes=[
            (
                2 / 3,
                "That is the mean over speeches. Give each paragraph one say.",
                "这是按演讲取的平均。应当让每个段落的分量相同。",
            ),
            (
                15 / 40,
                "A speech that is picked twice counts twice.",
                "一篇演讲抽到两次，就要算两次。",
            ),
            (
                25 / 60,
                "That is the original accuracy. Use the speeches picked.",
                "这是原来的准确率。请用抽到的那几篇来算。",
            ),
            (
                24 / 60,
                "Divide by the number of paragraphs in this draw.",
                "分母应当是这次抽到的段落数。",
            ),
            (
                48,
                "Give a share between 0 and 1, and not a percentage.",
                "请填 0 到 1 之间的比例，不要填百分数。",
            ),
        ],
    ),
    3: Number(
        right=18 / 256,
        within=0.001,
        hint=(
            "Only the disagreements are tosses. How many ways can they fall?",
            "只有分歧才相当于抛硬币。这几枚硬币共有多少种结果？",
        ),
        mistakes=[
            (
                9 / 256,
                "A split as uneven in the old filter's favour counts too.",
                "旧过滤器以同样悬殊的比分胜出，也要算在内。",
            ),
            (
                16 / 256,
                "Count the splits that are even more uneven as well.",
                "比这更悬殊的比分也要算上。",
            ),
            (
                8 / 256,
                "That is 7 to 1 exactly. Count all that are at least as uneven.",
                "这是恰好 7 比 1 的概率。至少这样悬殊的比分都要算上。",
            ),
        ],
    ),
    4: Choice(
        right="c",
        mistakes={
            "a": (
                "The labels mean nothing, but where are a held-out text's copies?",
                "标签确实毫无意义，可是留出一条文本时，它的副本在哪里？",
            ),
            "b": (
                "With all its copies held out, what could reveal a text's coin?",
                "副本全都一起留出了，模型还能从哪里得知抛硬币的结果？",
            ),
            "d": (
                "In which dealing can the model train on a copy of a held-out text?",
                "哪一种分法会让模型在训练时见到留出文本的副本？",
            ),
        },
    ),
    5: Choice(
        right="b",
        mistakes={
            "a": (
                "How many of a new sentence's words will 500 sentences have shown?",
                "一个新句子里的词，有多少在那 500 个句子里出现过？",
            ),
            "c": (
                "Guessing gets half, and chapter 5's model got three in four.",
                "随便猜也能对一半，而第 5 章的模型只对了四分之三。",
            ),
        },
    ),
}
