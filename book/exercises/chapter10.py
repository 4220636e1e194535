"""The key to chapter 10's exercises."""

from nbtext.notebook.keys import Choice, Exercise, Function, Number


def _runs(words: list[str], n: int, starts: range) -> list[str]:
    return [" ".join(words[i : i + n]) for i in starts]


EXERCISES: dict[int, Exercise] = {
    1: Function(
        cases=[
            (["not", "very", "good"], 2, ["not very", "very good"]),
            (["not", "at", "all", "bad"], 3, ["not at all", "at all bad"]),
            (["so", "so"], 1, ["so", "so"]),
            (["dull"], 3, []),
        ],
        hint=(
            "Take a slice of n words from each place where one fits, and join it.",
            "在每个还放得下 n 个词的位置取一个切片，再把它连成字符串。",
        ),
        mistakes=[
            (
                lambda words, n: _runs(words, n, range(len(words) - n)),
                "The last run is missing. At which position does it start?",
                "漏了最后一个片段。它从哪个位置开始？",
            ),
            (
                lambda words, n: _runs(words, n, range(len(words))),
                "A slice that passes the end comes back short. Stop sooner.",
                "切片超出列表末尾，就凑不够 n 个词了。请早一点停下。",
            ),
            (
                lambda words, n: _runs(words, n, range(0, len(words), n)),
                "Runs overlap: move along one word at a time, while n words remain.",
                "片段是相互重叠的：每次只后移一个词，直到剩下的不足 n 个。",
            ),
            (
                lambda words, n: [words[i : i + n] for i in range(len(words) - n + 1)],
                "These are the right words. Make each run one string, with spaces.",
                "词找对了，还要用空格把每个片段连成一个字符串。",
            ),
        ],
    ),
    2: Number(
        right=0.5814,
        within=0.002,
        hint=(
            "Without post 4, how many abusive posts, abusive slips and words remain?",
            "去掉帖子 4 后，辱骂类还剩几条帖子、几张纸条？词表还剩几个词？",
        ),
        mistakes=[
            (
                0.5765,
                "Post 4 takes a word out of the vocabulary. What is V then?",
                "去掉帖子 4，词表也少了一个词。这时 V 是多少？",
            ),
            (
                0.6919,
                'No other post has "cook". What do we do with an unknown word?',
                "其他帖子里都没有“cook”。未登录词该怎么处理？",
            ),
            (
                0.6757,
                "The priors have lost a post too.",
                "计算先验概率时，也要去掉这条帖子。",
            ),
            (
                0.5119,
                "Is your alpha 0.5, and has the abusive bag lost post 4's slips?",
                "alpha 取的是 0.5 吗？辱骂类的袋子减去帖子 4 的纸条了吗？",
            ),
            (
                0.4186,
                "That is the probability of the other class.",
                "这是另一个类别的概率。",
            ),
            (
                58.14,
                "Give a share between 0 and 1, and not a percentage.",
                "请填 0 到 1 之间的比例，不要填百分数。",
            ),
        ],
    ),
    3: Choice(
        right="b",
        mistakes={
            "a": (
                "A feature helps only if another text has it too. Do most triples?",
                "一个特征要在别的文本里也出现才有用。三词片段大多如此吗？",
            ),
            "c": (
                "What happens to a feature that only the left-out text has?",
                "只在留出的文本里出现的特征，会怎样处理？",
            ),
        },
    ),
    4: Choice(
        right="c",
        mistakes={
            "a": (
                "The word is the same in both classes. What else could decide?",
                "这个词在两个类别里的情况完全一样。还有什么能决定结果？",
            ),
            "b": (
                "A coin would get that. But are the nine texts that remain balanced?",
                "抛硬币确实是这个成绩。可是剩下的九条文本，两类还一样多吗？",
            ),
        },
    ),
}
