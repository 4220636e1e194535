"""What a seed chooses: each assignment's data, numbers and hidden tests."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from .messages import Desk, Row

Names = dict[str, Any]
# Runs the reference answers on some data and numbers, and gives their names.
Solve = Callable[[list[Row], Names], Names]


@dataclass
class Test:
    """Marks won whole or not at all: for calls of a function, or for a value."""

    question: int
    marks: int
    name: str
    about: str
    calls: Sequence[tuple[Any, ...]] = ()
    within: float = 1e-6
    untouched: bool = False  # whether the arguments must be left as they were


@dataclass
class Paper:
    rows: list[Row]
    numbers: Names  # for the handout's code and prose
    reference: Names
    tests: list[Test]
    written: dict[int, int] = field(default_factory=dict)  # each question's marks


def classifier(rng: Random, language: str, solve: Solve) -> Paper:
    desk = Desk(rng, language)
    rows = desk.weeks()
    numbers = {
        "MU": rng.randrange(20, 100, 5),
        "URGENT_PERCENT": rng.randint(1, 3),
        "IN_URGENT": rng.choice([17, 19, 23]),  # primes, so that nothing ties
        "IN_OTHERS": rng.randint(12, 15),
        "MISS_COST": rng.randint(4, 12),
    }
    reference = solve(rows, numbers)
    learn, empty = reference["learn"], {"texts": dict[str, int](), "counts": {}}
    messages = [(row["label"], row["text"].split()) for row in desk.weeks()]
    old, new = messages[:60], desk.classes[-1]
    batches = [rng.sample(old, 12) for _ in range(4)]
    models = [learn(empty, batch) for batch in batches]
    model, (label, words) = models[0], batches[0][0]

    growing = [(m, [*rng.sample(messages, 6), (label, words * 2)]) for m in models]
    odd_batches = [(empty, batches[1]), (model, []), (model, [(new, []), (label, [])])]

    erased = [(learn(m, [(label, words * 2)] * 2), label, words * 2) for m in models]
    erased += [(learn(model, [(label, [new + "!"])]), label, [new + "!"])]
    newcomer = learn(model, [(new, words)])
    last = [(newcomer, new, words), (learn(model, [(new, [])]), new, [])]
    too_many = [words[0]] * (model["counts"][label][words[0]] + 1)
    impossible = [
        (model, new, words),
        (model, label, [new + "!"]),
        (model, label, too_many),
        (newcomer, new, words[1:]),
        (model, label, words),  # so that refusing everything earns nothing
    ]

    bags = [(m["counts"], rng.uniform(0.5, 50)) for m in models]
    empty_bag = [(model["counts"] | {new: {}}, numbers["MU"])]

    vocabulary = rng.sample(sorted({w for _, text in old for w in text}), 7)
    unknown = vocabulary.pop()

    def shares(names: list[str]) -> dict[str, float]:
        weights = [rng.uniform(1, 9) for _ in names]
        return {n: w / sum(weights) for n, w in zip(names, weights, strict=True)}

    def reading(classes: int, length: int, *extra: str) -> tuple[Any, ...]:
        names = rng.sample(desk.classes, classes)
        text = [*rng.choices(vocabulary, k=length), *extra]
        rng.shuffle(text)
        return shares(names), {name: shares(vocabulary) for name in names}, text

    def judged(*case: Any) -> tuple[Any, ...]:
        posterior = reference["follow"](*case)[-1]
        return *case, max(posterior, key=posterior.get)

    def flips(classes: int, wanted: Callable[..., bool]) -> list[tuple[Any, ...]]:
        found: list[tuple[Any, ...]] = []
        while len(found) < 4:
            if wanted(*(case := judged(*reading(classes, rng.randint(3, 14))))):
                found.append(case)
        return found

    fewest = reference["fewest_to_flip"]

    def outsider_is_easiest(prior: Any, table: Any, text: Any, verdict: str) -> bool:
        posterior = reference["follow"](prior, table, text)[-1]
        best_two = {c: prior[c] for c in sorted(posterior, key=posterior.get)[-2:]}
        return fewest(best_two, table, text, verdict) != fewest(
            prior, table, text, verdict
        )

    (a, b), (x, y) = desk.classes[:2], vocabulary[:2]
    table = {a: {x: 0.99, y: 0.01}, b: {x: 0.01, y: 0.99}}
    half = rng.randint(300, 400)
    comeback = [(shares([a, b]), table, [x] * half + [y] * (half + 1))]
    plain = [reading(n, 9) for n in (2, 3, 5)]
    strange = [reading(3, 4, unknown, unknown), reading(4, 0)]
    two = flips(2, lambda *case: (fewest(*case) or 0) > 1)
    never = [*flips(2, lambda *case: fewest(*case) is None), two[0]]
    never += [(shares([a]), {a: table[a]}, [x], a), ({a: 0.6, b: 0.4}, table, [y], b)]
    many = flips(5, outsider_is_easiest)
    long = [judged(*reading(n, 298, unknown, unknown)) for n in (2, 2, 3, 4)]

    tests = [
        Test(1, 2, "learn", "new words and classes, and repeated words", growing),
        Test(1, 1, "learn", "an empty model, batch or message", odd_batches),
        Test(1, 1, "learn", "the old model is kept", growing[:2], untouched=True),
        Test(2, 1, "forget", "counts fall, and zeros go", erased),
        Test(2, 1, "forget", "a class's last message", last),
        Test(2, 1, "forget", "messages that were never learned", impossible),
        Test(2, 1, "forget", "the old model is kept", erased[:2], untouched=True),
        Test(3, 2, "smooth", "the formula, for every word in the pool", bags),
        Test(3, 1, "smooth", "a class with an empty bag", empty_bag),
        Test(4, 1, "follow", "short messages", plain),
        Test(4, 1, "follow", "unknown words, and no words", strange),
        Test(4, 1, "follow", "a comeback that underflow would prevent", comeback),
        Test(5, 1, "fewest_to_flip", "two classes", two),
        Test(5, 1, "fewest_to_flip", "no way, or only by deleting all", never),
        Test(5, 1, "fewest_to_flip", "the runner-up is not the easiest", many),
        Test(5, 1, "fewest_to_flip", "long messages, with unknown words", long),
        Test(6, 1, "alarm_threshold", "the threshold from costs", within=0.001),
        Test(6, 1, "repeats_needed", "the prior, and a push for each repeat"),
    ]
    return Paper(rows, numbers, reference, tests)


def audit(rng: Random, language: str, solve: Solve) -> Paper:
    desk = Desk(rng, language)
    rows, reference, numbers = _telling_archive(desk, solve)

    def sample(incidents: int) -> tuple[list[list[str]], list[str], list[str]]:
        fresh = desk.archive(incidents)
        return (
            [reference["tokenize"](row["text"]) for row in fresh],
            [row["label"] for row in fresh],
            [row[desk.leaky_column] for row in fresh],
        )

    def grouping(size: int) -> tuple[list[str], list[str]]:
        groups = rng.choices(["R1", "R2", "R3", "R4", "R5"], [9, 5, 3, 2, 1], k=size)
        return groups, rng.choices(desk.classes[:3], k=size)

    a, b, c = desk.classes[:3]
    pairs = [grouping(size) for size in (12, 25, 40)]
    no_pairs = [(["R1", "R2"], [a, a]), (["R1", "R1"], [a, b]), ([], [])]

    documents, labels, _ = sample(12)
    sets = [list(dict.fromkeys(document)) for document in documents]
    once_each = [(sets, labels, at_least) for at_least in range(2, 10)]
    repeated = [([document * 2 for document in sets], labels, n) for n in (2, 6, 10)]

    honest, metrics = reference["honest_accuracy"], reference["metrics"]
    while True:  # until leaving out any one precaution would show
        documents, labels, groups = sample(30)
        documents = [d + [desk.giveaway] * (desk.giveaway in d) for d in documents]
        accuracy, *ends = honest(documents, labels, groups, desk.giveaway)
        tagged = honest(documents, labels, groups, "")[0]
        split = honest(documents, labels, range(len(labels)), desk.giveaway)[0]
        narrow = 2 * metrics.margin_of_error(accuracy, len(labels))
        if min(tagged - accuracy, split - accuracy, ends[1] - ends[0] - narrow) > 0.04:
            break
    both = [(documents, labels, groups, desk.giveaway)]
    no_groups = [(documents, labels, list(range(len(labels))), desk.giveaway)]

    def drawing(classes: list[str], sizes: int) -> tuple[Any, ...]:
        names = [f"R{n}" for n in range(8)]
        members = [
            (g, c) for g in names for c in classes + rng.choices(classes, k=sizes)
        ]
        truth = [label for _, label in members]
        answers = [rng.choice([label, label, a, b]) for label in truth]
        draws = [rng.choices(names, k=len(names)) for _ in range(40)]
        return truth, answers, [group for group, _ in members], draws

    every_class = [drawing([a, b, c], sizes) for sizes in (2, 5)]
    truth, answers, groups, draws = drawing([a, b], 3)
    draws[::2] = [["R8", *drawn[1:]] for drawn in draws[::2]]
    absent = [([*truth, c], [c, *answers[1:], c], [*groups, "R8"], draws)]

    tests = [
        Test(1, 1, "majority_baseline", "the commonest class's share", within=0.001),
        Test(1, 1, "class_recalls", "recall, not precision", within=0.001),
        Test(1, 1, "neglected_class", "the rare class"),
        Test(2, 1, "agreement", "groups of different sizes", pairs),
        Test(2, 1, "agreement", "no pairs, or none that agree", no_pairs),
        Test(3, 1, "telltales", "one class, and at least so many", once_each),
        Test(3, 1, "telltales", "a repeated word counts once", repeated),
        Test(4, 1, "leaky_column", "the groups"),
        Test(4, 1, "leaky_word", "the tag"),
        Test(
            5,
            1,
            "honest_accuracy",
            "the word goes, from copies of the documents",
            no_groups,
            0.005,
            untouched=True,
        ),
        Test(5, 2, "honest_accuracy", "groups are split and drawn whole", both, 0.005),
        Test(6, 2, "macro_interval", "a group counts as often as drawn", every_class),
        Test(6, 1, "macro_interval", "a class that some draws lack", absent),
    ]
    return Paper(rows, numbers, reference, tests, written={7: 5})


def _telling_archive(desk: Desk, solve: Solve) -> tuple[list[Row], Names, Names]:
    """Draw archives until one bears out the handout's story, and give its figures."""
    rare = desk.classes[-1]
    while True:
        rows = desk.archive(160)
        found = solve(rows, {})
        documents, labels = found["documents"], found["labels"]
        groups, word = [row[desk.leaky_column] for row in rows], desk.giveaway
        test = found["honest_accuracy"]
        claimed = found["metrics"].accuracy(labels, found["claimed"])
        grouped = test(documents, labels, groups, "")[0]
        honest, low, high = test(documents, labels, groups, word)
        worst, next_worst, *_ = sorted(found["class_recalls"].values())
        answers = [found[n] for n in ("leaky_column", "leaky_word", "neglected_class")]
        if (
            answers == [desk.leaky_column, word, rare]
            and len(found["suspects"]) > 1  # so that some strong clue is a fair one
            and claimed > max(0.88, high + 0.05, grouped + 0.05)
            and grouped > honest + 0.03
            and low > found["majority_baseline"]
            and worst < 0.35 < 0.7 < next_worst
            and 10 <= labels.count(rare) <= 0.03 * len(rows)
        ):
            break
    shares = {
        "claimed": claimed,
        "untagged": test(documents, labels, range(len(rows)), word)[0],
        "grouped": grouped,
        "honest": honest,
        "low": low,
        "high": high,
        "baseline": found["majority_baseline"],
        "rare_recall": worst,
    }
    figures: Names = {name: f"{share:.1%}" for name, share in shares.items()}
    figures |= {"column": desk.leaky_column, "word": word, "size": len(rows)}
    return rows, found, figures | {"rare": rare, "rare_size": labels.count(rare)}


PAPERS = {"1-classifier": classifier, "2-audit": audit}
