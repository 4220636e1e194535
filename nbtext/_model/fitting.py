"""From labelled texts to a trained model."""

from collections.abc import Iterable
from itertools import compress
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from nbtext._model import search
from nbtext._model.counts import count
from nbtext._model.splitter import Splitter
from nbtext._model.trained import FEATURES, Trained
from nbtext._plumbing.inputs import as_labels, each_text, number_classes
from nbtext._plumbing.sparse import learn_columns
from nbtext.tuning import ALPHAS, Trial

_LONGEST_FEATURE = 100  # characters; anything longer is ignored


def fit(
    texts: Iterable[str], labels: Iterable[Any], settings: dict[str, Any]
) -> Trained:
    classes, y = number_classes(as_labels(labels))
    splitter = Splitter(settings["stop_words"] or [], settings["user_words"] or [])
    documents, copies = _distinct(map(splitter, each_text(texts)), y)

    features, alpha = settings["features"], settings["alpha"]
    kinds = ["ngrams", "words"] if features == "auto" else [features]
    alphas = ALPHAS if alpha == "auto" else [alpha]
    vocabularies, trainings = {}, {}
    for kind in kinds:
        vocabularies[kind], X = _vectorise(documents, kind, settings["counts"])
        trainings[kind] = count(X, copies, refined=kind == "ngrams")

    kind, alpha, trial = kinds[0], alphas[0], None
    trials: dict[search.Setting, Trial] = {}
    if settings["calibrate"] or len(kinds) * len(alphas) > 1:
        (kind, alpha), trials = search.choose(trainings, alphas)
        trial = search.estimate(trainings[kind], alpha, trials[kind, alpha])

    choices = {
        "classes_": classes,
        "features_": kind,
        "alpha_": alpha,
        "temperature_": trial.temperature if trial and settings["calibrate"] else None,
        "held_out_accuracy_": trial.accuracy if trial else None,
        "held_out_size_": trial.size if trial else 0,
        "trials_": {setting: t.accuracy for setting, t in trials.items()},
    }
    counts = trainings[kind].counts
    weights, leads = counts.weights(alpha), counts.leads()
    return Trained(settings, choices, splitter, vocabularies[kind], weights, leads)


def _distinct(
    documents: Iterable[list[str]], y: np.ndarray
) -> tuple[list[str], csr_array]:
    """Each distinct document, a token to a line, and its copies in each class."""
    numbers: dict[str, int] = {}
    rows = [numbers.setdefault("\n".join(d), len(numbers)) for d in documents]
    if len(rows) != len(y):
        raise ValueError(
            f"There are {len(rows):,} texts and {len(y):,} labels: give one label each."
        )
    return list(numbers), csr_array((np.ones(len(y)), (rows, y)))


def _vectorise(
    documents: list[str], kind: str, counts: str
) -> tuple[dict[str, int], csr_array]:
    vocabulary, X = learn_columns(FEATURES[kind](d.splitlines()) for d in documents)
    short = np.array([len(feature) <= _LONGEST_FEATURE for feature in vocabulary])
    if not short.any():
        raise ValueError(
            "The texts hold no words: check the column and any stop words."
        )
    if not short.all():
        vocabulary = {f: i for i, f in enumerate(compress(vocabulary, short))}
        X = X[:, short]
    return vocabulary, X.sign() if counts == "set" else X
