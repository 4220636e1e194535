"""The key to chapter 11's exercises."""

import numpy as np

from nbtext.notebook.keys import Exercise, Function, Number


def _conflicts_as_met(texts: list[str], labels: list[int]) -> list[str]:
    pairs = set(zip(texts, labels, strict=True))
    return [t for t in dict.fromkeys(texts) if sum(t == u for u, _ in pairs) > 1]


def _repeats(texts: list[str], labels: list[int]) -> list[str]:
    return sorted({text for text in texts if texts.count(text) > 1})


def _every_copy(texts: list[str], labels: list[int]) -> list[str]:
    return sorted(text for text in texts if text in _conflicts_as_met(texts, labels))


EXERCISES: dict[int, Exercise] = {
    1: Number(
        right=(6, 3),
        within=0,
        hint=(
            "Name the two columns, and then count corpus.texts and the labels.",
            "先指定文本列和标签列，再数一数 corpus.texts 和标签。",
        ),
        mistakes=[
            (
                (7, 3),
                "Read the note. Did every row become a text?",
                "请看提示。每一行都读成文本了吗？",
            ),
            (
                (7, 4),
                "That is the file as typed. What does read_corpus make of it?",
                "这是文件原本的样子。经过 read_corpus 处理之后呢？",
            ),
            (
                (6, 4),
                "Read the note. Does a capital letter make a new class?",
                "请看提示。标签末尾多一个句号，就算新的类别吗？",
            ),
            (
                (6, 2),
                "You would merge two of the labels. Does read_corpus?",
                "你会把其中两个标签合并，可是 read_corpus 会吗？",
            ),
            (
                (6, 6),
                "Each text has a class of its own. Are the columns right?",
                "每条文本都自成一类了。列选对了吗？",
            ),
        ],
    ),
    2: Function(
        cases=[
            (["ok", "no", "ok", "no"], [1, 0, 0, 0], ["ok"]),
            (["b", "a", "b", "a", "b"], [0, 1, 1, 2, 0], ["a", "b"]),
            (["a", "b"], [0, 1], []),
        ],
        hint=(
            "Gather the set of labels that each text has, and look at its size.",
            "把每条文本的标签收集成一个集合，再看集合的大小。",
        ),
        mistakes=[
            (
                _repeats,
                "A text that repeats with the same label is no conflict.",
                "文本重复而标签相同，不算矛盾。",
            ),
            (
                _every_copy,
                "Name each text once, however many copies it has.",
                "不管有几个副本，每条文本只列一次。",
            ),
            (
                _conflicts_as_met,
                "These are the right texts. Now sort them.",
                "文本找对了，还要排序。",
            ),
        ],
    ),
    3: Function(
        cases=[
            (np.array([[0.9, 0.1], [0.45, 0.55], [0.3, 0.7]]), 2, [1, 2]),
            (np.array([[0.1, 0.6, 0.3], [0.5, 0.2, 0.3], [0.3, 0.3, 0.4]]), 2, [2, 1]),
        ],
        hint=(
            "Find the largest number in each row. np.argsort then ranks the rows.",
            "先找出每一行的最大值，再用 np.argsort 给各行排序。",
        ),
        mistakes=[
            (
                lambda p, n: np.argsort(-p.max(axis=1))[:n],
                "These are the texts that the model is surest of.",
                "这些是模型最有把握的文本。",
            ),
            (
                lambda p, n: np.sort(p.max(axis=1))[:n],
                "These are the probabilities. Which rows did they come from?",
                "这些是概率。它们分别来自哪一行？",
            ),
            (
                lambda p, n: np.argsort(p[:, 0])[:n],
                "A low probability for one class can mean certainty about another.",
                "某一类的概率低，也可能是因为模型确信它属于另一类。",
            ),
            (
                lambda p, n: np.argsort(abs(p[:, 1] - 0.5))[:n],
                "That works for two classes. There may be more.",
                "只有两类时可以这样做，但类别可能不止两个。",
            ),
        ],
    ),
}
