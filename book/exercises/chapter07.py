"""The key to chapter 7."""

from nbtext.notebook.keys import Choice, Exercise, Function, Number

EXERCISES: dict[int, Exercise] = {
    1: Function(
        [
            (["no", "no", "no", "way"], ["no", "way", "yes"], 2, [2, 1, 0]),
            (["no", "no", "new"], ["yes", "no"], 1, [0, 1]),
            (["ha", "ha", "ha", "oh"], ["oh", "ha"], 5, [1, 3]),
        ],
        (
            "Go through `words`, count each in the document, and then apply the cap.",
            "遍历 `words`，数出每个词在文档中出现的次数，超过上限的按上限计。",
        ),
        [
            (
                lambda document, words, cap: [document.count(w) for w in words],
                "That is the whole bag. What should happen to a count above the cap?",
                "这是完整的词袋。计数超过上限时应该怎么办？",
            ),
            (
                lambda document, words, cap: [int(w in document) for w in words],
                "That is the set. Repeats should count until they reach the cap.",
                "这是词集。只要还没达到上限，重复的次数就要计入。",
            ),
            (
                lambda document, words, cap: [
                    max(document.count(w), cap) for w in words
                ],
                "You have made the cap a floor. It is the most that a count may be.",
                "你把上限当成了下限。计数最多只能是 `cap`。",
            ),
            (
                lambda document, words, cap: [
                    min(document.count(w), cap) for w in document
                ],
                "A vector has a place for each of `words`, whatever the document says.",
                "不管文档里写了什么，`words` 中的每个词都要在向量里占一个位置。",
            ),
        ],
    ),
    2: Number(
        (3 / 7, 0.4796),
        0.006,
        (
            "The post's vector is all zeros. Which terms of each log score are left?",
            "这条帖子的向量全是 0。两种模型的对数得分各剩下哪些项？",
        ),
        [
            (
                (3 / 7, 3 / 7),
                "The first is right. To the Bernoulli model, an absence is evidence.",
                "第一个数对了。在伯努利模型中，词没有出现也是证据。",
            ),
            (
                (0.5, 0.4796),
                "The second is right. Are the classes equally likely to begin with?",
                "第二个数对了。两个类别的先验概率相等吗？",
            ),
            (
                (3 / 7, 0.3017),
                "The first is right. An absent word's factor is 1 - p, and not p.",
                "第一个数对了。没有出现的词，因子是 1 - p，而不是 p。",
            ),
            (
                (3 / 7, 0.5),
                "The first is right. Smooth each share: add 1 above and 2 below.",
                "第一个数对了。每个比例都要平滑：分子加 1，分母加 2。",
            ),
            (
                (3 / 7, 0.5513),
                "The first is right. The Bernoulli scores need the priors too.",
                "第一个数对了。伯努利模型的得分也要乘上先验概率。",
            ),
            (
                (4 / 7, 1 - 0.4796),
                "Those are the probabilities that the post is fine.",
                "这两个数是帖子属于正常类的概率。",
            ),
        ],
    ),
    3: Choice(
        "c",
        {
            "a": (
                "The gaps are equal, but would 200 coins often miss 100 heads by 5?",
                "两对的差距确实相同。可是抛 200 枚硬币，正面朝上的枚数与 100 相差 5，"
                "是不是很常见？",
            ),
            "b": (
                "The margins overlap, but each pair shared its texts. Think of coins.",
                "误差范围确实有重叠，但每一对模型用的是同一批文本。想想抛硬币。",
            ),
            "d": (
                "More tosses need not be more evidence. Which split is more lopsided?",
                "抛的次数多，证据未必就强。哪个比分更悬殊？",
            ),
        },
    ),
    4: Number(
        (18, 19),
        0,
        (
            "Rank the columns by `short.X.sign().sum(axis=0)`, and pass "
            "`without` words.",
            "按 `short.X.sign().sum(axis=0)` 给各列排序，再把选出的词传给 `without`。",
        ),
        [
            (
                (19, 18),
                "Check the order: the full vocabulary's wins come first.",
                "请检查顺序：原来答对、去掉这些词后答错的句子数写在前面。",
            ),
            (
                (19, 20),
                "Count the documents that hold a word, not its mentions.",
                "要数的是含有这个词的文档数，不是它出现的总次数。",
            ),
            (
                (9, 27),
                "Those are the long reviews. Use `short`.",
                "这是长影评上的结果，请改用 `short`。",
            ),
            (
                (96, 89),
                "That is the published list. Make your own, of 30 words.",
                "这是那份公开的停用词表的结果。请自己做一份，只含 30 个词。",
            ),
            (
                (0, 0),
                "Nothing was removed. `without` takes words, not column numbers.",
                "一个词也没有去掉。`without` 接收的是词，不是列号。",
            ),
        ],
    ),
}
