"""Everyday sentences from templates, plain and denied. They are model-labelled."""

from dataclasses import dataclass
from itertools import product

from benchmarks import corpora
from nbtext import TextClassifier, features, tokenize
from nbtext.notebook import Table


@dataclass(frozen=True)
class Templates:
    """Each frame takes a subject and an adjective."""

    subjects: list[str]
    good: list[str]
    bad: list[str]
    plain: list[str]
    denied: list[str]

    def accuracies(self, model: TextClassifier) -> dict[str, tuple[float, int]]:
        """For each kind of sentence, the share right and their number."""
        kinds = {
            "good": (self.plain, self.good, 1),
            "bad": (self.plain, self.bad, 0),
            "not good": (self.denied, self.good, 0),
            "not bad": (self.denied, self.bad, 1),
        }
        results = {}
        for kind, (frames, adjectives, label) in kinds.items():
            parts = product(frames, self.subjects, adjectives)
            texts = [frame.format(subject, word) for frame, subject, word in parts]
            results[kind] = model.score(texts, [label] * len(texts)), len(texts)
        return results


ENGLISH = Templates(
    subjects="film story acting ending music script".split(),
    good="""good great funny interesting enjoyable convincing exciting clever
        impressive beautiful""".split(),
    bad="bad boring terrible awful dull stupid weak annoying predictable silly".split(),
    plain=[
        "The {} is {}.",
        "The {} was really {}.",
        "I thought the {} was {}.",
        "Honestly, the {} is quite {}.",
    ],
    denied=[
        "The {} is not {}.",
        "The {} wasn't {} at all.",
        "I thought the {} was not very {}.",
        "Honestly, the {} isn't {}.",
        "I don't think the {} is {}.",
    ],
)
CHINESE = Templates(
    subjects="这家酒店 房间 服务 这本书 这台电脑 这个东西".split(),
    good="好 满意 舒服 方便 漂亮 实用 划算 理想 干净 精致".split(),
    bad="差 糟糕 贵 难看 麻烦 脏 慢 旧 烂 无聊".split(),
    plain=["{}很{}。", "{}非常{}。", "我觉得{}挺{}的。", "说实话，{}比较{}。"],
    denied=[
        "{}不{}。",
        "{}一点也不{}。",
        "我觉得{}不太{}。",
        "说实话，{}并不{}。",
        "{}没有那么{}。",
    ],
)


def table() -> Table:
    results = {
        "English": ENGLISH.accuracies(corpora.long_reviews()[0].model),
        "Chinese": CHINESE.accuracies(corpora.chinese_reviews()[0].model),
    }
    return Table(
        ["per cent right", *results["English"]],
        (
            [name, *(f"{100 * share:.1f} of {size}" for share, size in row.values())]
            for name, row in results.items()
        ),
    )


def real_sentences() -> Table:
    """The short reviews' test sentences, by whether they hold a negator."""
    [split] = corpora.short_reviews()
    right = split.probabilities.argmax(axis=1) == split.test.labels
    denies = [any(map(features.is_negator, tokenize(t))) for t in split.test.texts]
    parts = {"with a negator": right[denies], "all": right}
    return Table(
        ["short reviews", "sentences", "per cent right"],
        ([name, len(part), f"{100 * part.mean():.1f}"] for name, part in parts.items()),
    )
