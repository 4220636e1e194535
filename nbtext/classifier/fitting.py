"""From labelled texts to a model: fit the weights, then do it all again in folds."""

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from nbtext import linear
from nbtext.classifier.documents import Documents, distinctiveness
from nbtext.classifier.folds import Data, accuracy_and_size, hold_out
from nbtext.classifier.model import Model
from nbtext.classifier.settings import checked
from nbtext.copies import damp_copies
from nbtext.support.inputs import as_labels, each_text, number_classes
from nbtext.support.wording import say
from nbtext.text.extraction import Extractor
from nbtext.text.splitter import Splitter
from nbtext.tuning import ALPHAS, LeaveOneOut, Trial
from nbtext.vectors import document_frequency

ENOUGH = 1_500  # held-out texts, after which no further fold is run
# Limits on work and memory. Each counts once for every class.
TO_CHOOSE_ALPHA = 2_000_000  # features of the texts that are left out
MOST_SIGHTINGS = 1_000_000_000  # features of all texts, if they are to be corrected
MOST_CELLS = 50_000_000  # texts and shared features, likewise


def fit_weights(
    data: Data, balanced: bool, alphas: Sequence[float], corrected: bool
) -> tuple[linear.Weights, list[Trial], csr_array]:
    """Naive Bayes at the best alpha, corrected; the trials, best first; the counts."""
    X, Y = data.X, data.Y
    counted, rows = LeaveOneOut(X, Y, balanced, data.groups), np.arange(X.shape[0])
    affordable = int(np.searchsorted(X.indptr, TO_CHOOSE_ALPHA // Y.shape[1]))
    trials = counted.trials(rows[: max(affordable, 250)], alphas)
    # The pull towards an alpha of 1 is felt only by tiny corpora.
    trials.sort(key=lambda trial: trial.loss + np.log10(trial.alpha) ** 2)
    alpha, temperature = trials[0].alpha, trials[0].temperature
    weights = linear.naive_bayes(counted.counts, Y.sum(axis=0), alpha, balanced)
    if corrected:
        [left_out] = counted.sums(rows, [alpha])
        weights = linear.correct(weights, left_out, temperature, X, data.denied, Y)
    return weights, trials, counted.counts


def fit(
    texts: Iterable[str],
    labels: Iterable[Any],
    settings: dict[str, Any],
    splitter: Splitter | None = None,
    enough: float = ENOUGH,
) -> tuple[Model, np.ndarray]:
    """The model, and a row of held-out probabilities for each text.

    They are nan for a text that was not held out, or had no evidence when it was.
    """
    settings = checked(settings)
    classes, y = number_classes(as_labels(labels))
    automatic = settings["features"] == "auto"
    kind = "rich" if automatic else settings["features"]
    words = settings["stop_words"] or [], settings["user_words"] or []
    extractor = Extractor(splitter or Splitter(*words), kind, settings["counts"])
    documents = Documents(each_text(texts), len(y), extractor)
    vocabulary, X, denied = documents.matrices()
    # The classes are fitted in an order that owes nothing to their names.
    places = documents.rows.astype(np.int32), y.astype(np.int32)
    Y = csr_array((np.ones(len(y)), places))
    corrected = automatic if settings["correct"] == "auto" else settings["correct"]
    alphas = ALPHAS if settings["alpha"] == "auto" else [settings["alpha"]]
    tested = settings["calibrate"] or corrected or len(alphas) > 1
    groups = np.arange(X.shape[0])
    near = documents.near_copies() if tested else groups
    if corrected:
        Y, groups = damp_copies(Y, near)
    order = np.argsort(documents.fingerprints.astype(float) @ Y, kind="stable")
    data = Data(X, denied, Y[:, order].sorted_indices(), groups)
    back = np.argsort(order)

    corrected, balanced = corrected and _affordable(data), kind != "words"
    weights, trials, seen = fit_weights(data, balanced, alphas, corrected)
    if kind != "rich":  # nothing is denied
        weights = replace(weights, negation=1)
    model = Model(
        settings,
        classes,
        extractor,
        vocabulary,
        weights.take(back),
        alpha=trials[0].alpha,
        corrected=corrected,
        trials=dict(sorted(((kind, t.alpha), t.accuracy) for t in trials)),
        distinctiveness=distinctiveness(seen[:, back], document_frequency(X)),
        fingerprints=documents.fingerprints,
    )
    if not tested:
        return model, np.broadcast_to(np.nan, (len(y), len(classes)))

    if X.shape[0] > ENOUGH:  # so many texts cannot be flattered by one choice of alpha
        alphas = [model.alpha]
    calibration, counts, P = hold_out(
        data,
        near,
        lambda part: fit_weights(part, balanced, alphas, corrected)[0],
        enough,
    )
    accuracy, size = accuracy_and_size(counts[back])
    calibration = replace(calibration, factors=calibration.factors[back])
    model = replace(
        model,
        calibration=calibration if settings["calibrate"] else None,
        held_out_accuracy=accuracy,
        held_out_size=size,
        held_out_counts=counts[back],
    )
    return model, P[documents.rows][:, back]


def _affordable(data: Data) -> bool:
    texts, classes = data.Y.shape
    cells = (texts + np.sum(document_frequency(data.X) > 1)) * classes
    if data.X.nnz * classes <= MOST_SIGHTINGS and cells <= MOST_CELLS:
        return True
    warnings.warn(
        say(
            "The correction would be too large for {texts:,} texts in {classes:,} "
            "classes, so this model is naive Bayes alone.",
            texts=texts,
            classes=classes,
        ),
        stacklevel=4,
    )
    return False
