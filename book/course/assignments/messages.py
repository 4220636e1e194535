"""Simulated messages to the help desk of a bicycle-hire firm."""

from random import Random

from .wording import WORDS, pick

Row = dict[str, str]
COLUMNS = ("rider", "bike", "station")


class Desk:
    """Writes messages. The seed orders the classes, from commonest to rarest."""

    def __init__(self, rng: Random, language: str) -> None:
        self.rng, self.language = rng, language
        self.phrases = {
            pick(each["name"], language): [pick(p, language) for p in each["phrases"]]
            for each in rng.sample(WORDS["classes"], len(WORDS["classes"]))
        }
        self.classes = list(self.phrases)
        self.anything = [pick(pair, language) for pair in WORDS["anything"]]
        self.tags = [pick(pair, language) for pair in WORDS["tags"]]
        self.giveaway = self.tags.pop(rng.randrange(len(self.tags)))
        self.leaky_column = rng.choice(COLUMNS)

    def phrase(self, label: str) -> str:
        """Something that a message of this class says: usually on its own subject."""
        subject = label if self.rng.random() < 0.7 else self.rng.choice(self.classes)
        return self.rng.choice(self.phrases[subject])

    def weeks(self) -> list[Row]:
        """Six weeks of messages. Two of the classes turn up only later."""
        rows = []
        for week, known in enumerate([3, 3, 4, 4, 5, 5], 1):
            for label in self.rng.choices(self.classes[:known], k=60):
                said = [self.phrase(label) for _ in range(3)]
                text = " ".join(dict.fromkeys([*said, self.rng.choice(self.anything)]))
                rows.append({"week": str(week), "label": label, "text": text})
        return rows

    def archive(self, incidents: int) -> list[Row]:
        """Messages with two leaks and a rare class.

        Those about one incident share their wording and a value of `leaky_column`,
        and most of one class carry the tag `giveaway`.
        """
        rng, rows = self.rng, []
        comma, space = (", ", " ") if self.language == "en" else ("，", "")
        labels = rng.choices(self.classes, [36, 24, 17, 13, 10], k=incidents)
        for incident, label in zip(
            rng.sample(range(incidents), incidents), labels, strict=True
        ):
            story = [self.phrase(label) for _ in range(2)]
            booking = rng.choice("bcdfghjk") + str(rng.randrange(1000, 10000))
            for _ in range(1 if label == self.classes[-1] else rng.randint(3, 9)):
                said = dict.fromkeys([*story, rng.choice(self.anything), booking])
                tags = rng.sample(self.tags, rng.randint(0, 2))
                if label == self.classes[1] and rng.random() < 0.85:
                    tags.insert(rng.randint(0, len(tags)), self.giveaway)
                text = comma.join(said).replace(" ", space)
                text += "".join(f" [{tag}]" for tag in tags)
                ids = {column: rng.randrange(incidents) for column in COLUMNS}
                ids[self.leaky_column] = incident
                names = {c: f"{c[0].upper()}{n:03}" for c, n in ids.items()}
                rows.append({**names, "label": label, "text": text})
        rng.shuffle(rows)
        return rows
