"""The numbers behind chapter 15's live queue. whole_site.py has them written out."""

import json
import sys
from pathlib import Path

import numpy as np

from nbtext import TextClassifier, datasets, metrics
from nbtext.corpus import Corpus


def likelihood_ratios() -> dict[str, list[float]]:
    """Those of the chapter's test texts, by class. They suit any share."""
    reviews = datasets.chinese_reviews()
    posts = Corpus(reviews.texts, [1 - label for label in reviews.labels])
    training, test = metrics.split(posts, 1 / 2)
    model = TextClassifier().fit(training.texts, training.labels)
    fine, abusive = model.predict_proba(test.texts, shares={1: 0.5}).T
    ratios = np.array([float(f"{ratio:.5g}") for ratio in abusive / fine])
    truth = np.array(test.labels) == 1
    return {"abusive": ratios[truth].tolist(), "fine": ratios[~truth].tolist()}


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    script = f"const nbtextQueue = {json.dumps(likelihood_ratios())};\n"
    (folder / "queue-scores.js").write_text(script, "utf-8")
