"""Raw text in, answers out: the lessons put together (chapters 10 and 12 to 15)."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from operator import is_
from os import PathLike
from typing import Any, Self

import numpy as np

from nbtext import decisions
from nbtext._model import fitting, settings, storage
from nbtext._model.trained import Trained
from nbtext._plumbing.estimator import Estimator
from nbtext._plumbing.inputs import as_labels, each_text
from nbtext._plumbing.saving import writable
from nbtext._plumbing.wording import say
from nbtext.explanation import Explanation, explain
from nbtext.metrics import accuracy

__all__ = ["TextClassifier"]

Shares = Mapping[Any, float] | None


class TextClassifier(Estimator):
    """Naive Bayes that chooses its own settings and calibrates its probabilities.

    :param features: `"words"` is the textbook multinomial model. `"ngrams"` adds
        word pairs, Han characters and their pairs, gives every training text the
        same weight, and contrasts each class with the others. `"rich"` also stops
        pairs at a clause's end, adds pieces of words, emoticons, stars and flags,
        follows English and Chinese negation, and folds Turkish, Arabic and Hebrew
        spellings. `"auto"` tries all three, and keeps `"rich"` unless another
        does clearly better.
    :param counts: `"set"` counts a feature once in a text, and `"bag"` every time.
    :param alpha: The smoothing: a number above 0, or `"auto"` to try eight values.
    :param calibrate: Whether to adjust the probabilities so that they match how
        often the model is right. It never changes the predicted class.
    :param stop_words: Words to ignore.
    :param user_words: Words to keep whole, or lines of a jieba dictionary.
    :param correct: Whether to add a logistic correction to naive Bayes' weights.
        `"auto"` does so only when `features` is `"auto"`. Where it would be too
        large, as with very many texts in hundreds of classes, a warning says that
        it was skipped.

    After `fit`, `classes_` holds the sorted labels, and `features_`, `alpha_`,
    `temperature_` and `corrected_` the choices. A corrected model also shrinks
    gaps between calibrated scores that exceed `tail_`. `negation_` is what a denied
    word counts for: 1 as ever, 0 nothing, or -1.5 its opposite. `trials_` maps
    each `(features, alpha)` tried to its leave-one-out accuracy before any correction.
    `held_out_accuracy_` is the finished model's, measured on `held_out_size_`
    distinct texts, or None if there was nothing to choose. Give those two to
    `metrics.wilson_interval` to see how far to trust it. `held_out_counts_` has a row
    for each class, which counts among those texts its right answers, all its
    answers, and its texts. `text_column_` is None unless you set it to the name of
    the column that `label_file` should try first.

    A text may have up to 5,000,000 characters, and there may be 1,000 classes.
    Features of more than 100 characters are ignored.
    """

    classes_: np.ndarray
    features_: str
    alpha_: float
    temperature_: float | None
    tail_: float | None
    negation_: float
    corrected_: bool
    held_out_accuracy_: float | None
    held_out_size_: int
    held_out_counts_: np.ndarray | None
    text_column_: str | None
    trials_: dict[tuple[str, float], float]
    _takes_texts = True
    _trained: Trained | None = None

    def __init__(
        self,
        features: str = "auto",
        counts: str = "set",
        alpha: float | str = "auto",
        calibrate: bool = True,
        stop_words: Iterable[str] | None = None,
        user_words: Iterable[str] | None = None,
        correct: bool | str = "auto",
    ) -> None:
        self.features = features
        self.counts = counts
        self.alpha = alpha
        self.calibrate = calibrate
        self.stop_words = stop_words
        self.user_words = user_words
        self.correct = correct

    def fit(self, texts: Iterable[str], labels: Iterable[Any]) -> Self:
        """Learn from texts and their labels, which are strings or integers."""
        trained, _ = fitting.fit(texts, labels, settings.checked(self.get_params()))
        return self._adopt(trained)

    def predict(self, texts: Iterable[str], *, shares: Shares = None) -> np.ndarray:
        """The most probable class of each text. For `shares`, see `predict_proba`."""
        best = [log_p.argmax(axis=1) for log_p in self._log_posteriors(texts, shares)]
        return self.classes_[np.concatenate(best)]

    def predict_proba(
        self, texts: Iterable[str], *, shares: Shares = None
    ) -> np.ndarray:
        """A row of probabilities for each text, in the order of `classes_`.

        They suppose that the classes are as common as in training. If they are
        not, give `shares`, such as `{"abuse": 0.02}`: the classes that it does not
        name keep their proportions. A text with no known feature gets the shares.
        """
        return np.exp(self.predict_log_proba(texts, shares=shares))

    def predict_log_proba(
        self, texts: Iterable[str], *, shares: Shares = None
    ) -> np.ndarray:
        """The logarithms of `predict_proba`, which do not underflow."""
        return np.concatenate(list(self._log_posteriors(texts, shares)))

    def estimate_shares(self, texts: Iterable[str]) -> dict[Any, float]:
        """How common each class seems among unlabelled texts, to pass as `shares`.

        It supposes that each class is written as it was in training. A rare
        class's estimate can be far out if it is not, so check a labelled sample.
        """
        trained = np.exp(insides(self).weights.prior)
        found = decisions.estimate_shares(self.predict_proba(texts), trained)
        return dict(zip(self.classes_.tolist(), found.tolist(), strict=True))

    def score(self, texts: Iterable[str], labels: Iterable[Any]) -> float:
        """The accuracy on these texts."""
        return accuracy(as_labels(labels), self.predict(texts))

    def explain(self, text: str, *, shares: Shares = None) -> Explanation:
        """Each feature's push for the winning class against the runner-up."""
        if not isinstance(text, str):
            raise TypeError(f"explain takes one str, not {type(text).__name__}.")
        return explain(insides(self).with_shares(shares), *each_text([text]))

    def top_features(self, count: int = 10) -> dict[Any, list[str]]:
        """For each class, up to `count` of its most telling words or n-grams."""
        if count < 1:
            raise ValueError(f"count must be 1 or more, not {count}.")
        ranked = insides(self).most_telling(count)
        return dict(zip(self.classes_.tolist(), ranked, strict=True))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the model to one file. If that fails, an existing file is kept."""
        storage.write(writable(path), insides(self), is_own=lambda _: True)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Read a model that `save` wrote. No code in the file is run."""
        trained = storage.read(path)
        return cls(**trained.settings)._adopt(trained)

    def __repr__(self) -> str:
        if not hasattr(self, "classes_"):
            return say("<TextClassifier: not fitted>")
        choices = say(
            "{features}, alpha {alpha:g}", features=self.features_, alpha=self.alpha_
        )
        choices += say(", corrected") if self.corrected_ else ""
        return say(
            "<TextClassifier: {count} classes, {choices}>",
            count=len(self.classes_),
            choices=choices,
        )

    def _adopt(self, trained: Trained) -> Self:
        vars(self).update(trained.choices)
        self._trained = trained
        return self

    def _log_posteriors(
        self, texts: Iterable[str], shares: Shares
    ) -> Iterator[np.ndarray]:
        model = insides(self).with_shares(shares)
        return (model.log_posterior(*batch) for batch in model.scores(each_text(texts)))


def insides(model: TextClassifier) -> Trained:
    """What training left inside a classifier, with its attributes as they now are."""
    if model._trained is None:
        raise ValueError(say("This model is not fitted yet: call fit(texts, labels)."))
    choices = {name: getattr(model, name) for name in model._trained.choices}
    unchanged = all(map(is_, choices.values(), model._trained.choices.values()))
    return model._trained if unchanged else replace(model._trained, choices=choices)
