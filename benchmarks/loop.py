"""`review` fed its own output, from no labels: do its intervals hold?"""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from warnings import catch_warnings

import numpy as np

from benchmarks.corpora import Split
from nbtext import review_file
from nbtext.corpus import Corpus
from nbtext.notebook import Table

ROWS, ROUNDS, LABELS, DRAWS = 1000, 4, 50, 30


def tables(splits: Mapping[str, Split]) -> Iterator[Table]:
    header = ["labels", "accuracy held", "share held", "accuracy", "claimed", "share ±"]
    for name, split in splits.items():
        results = np.array(
            [list(afternoon(split.train, seed)) for seed in range(DRAWS)]
        )
        means = np.nanmean(100 * results, axis=0)
        yield Table(
            [f"{name}: {header[0]}", *header[1:], "class not yet seen"],
            (
                [LABELS * n, *(f"{x:.1f}" for x in row)]
                for n, row in enumerate(means, 1)
            ),
        )


def afternoon(corpus: Corpus, seed: int) -> Iterator[list[Any]]:
    """A row of results for each round. The share is that of the rarest class.

    The true accuracy is that of the column `predicted`, over the whole sheet.
    """
    drawn = corpus.take(np.random.default_rng(seed).permutation(len(corpus))[:ROWS])
    # Punctuation is no feature, but gives each draw a random order of its own.
    texts = [text + "|" * seed for text in drawn.texts]
    truth = dict(zip(texts, map(str, drawn.labels), strict=True))
    labels = list(truth.values())
    rarest = min(sorted(set(labels)), key=labels.count)
    share = labels.count(rarest) / len(labels)
    rows, _ = _review([{"text": text, "label": ""} for text in truth])
    for _ in range(ROUNDS):
        for row in [row for row in rows if row["task"] == "label this row"][:LABELS]:
            row["label"] = truth[row["text"]]
        rows, figures = _review(rows)
        if not (accuracy := figures["accuracy"]) or rarest not in figures["shares"]:
            yield [np.nan] * 5 + [1]
            continue
        right = np.mean([row["predicted"] == truth[row["text"]] for row in rows])
        low, high = figures["shares"][rarest]["interval"]
        held = accuracy["interval"][0] <= right <= accuracy["interval"][1]
        yield [
            held,
            low <= share <= high,
            right,
            accuracy["value"],
            (high - low) / 2,
            0,
        ]


def _review(rows: list[dict[str, str]]) -> tuple[list[dict[str, str]], dict[str, Any]]:
    with TemporaryDirectory() as folder, catch_warnings(action="ignore"):
        source, output = Path(folder, "in.jsonl"), Path(folder, "out.jsonl")
        source.write_text("".join(f"{json.dumps(row)}\n" for row in rows), "utf-8")
        figures = review_file(source, output).figures
        with output.open(encoding="utf-8") as file:
            return [json.loads(line) for line in file], figures
