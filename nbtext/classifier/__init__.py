"""Raw text in, answers out: the lessons put together (chapters 10 and 12 to 15)."""

from collections.abc import Iterable, Iterator
from operator import attrgetter
from os import PathLike
from typing import Any, Self

import numpy as np

from nbtext import decisions
from nbtext.classifier import fitting, storage
from nbtext.classifier.model import Answers, Model, Shares
from nbtext.explanation import Explanation
from nbtext.metrics import accuracy
from nbtext.support.errors import InputError
from nbtext.support.estimator import Estimator
from nbtext.support.inputs import as_labels, each_text
from nbtext.support.saving import writable
from nbtext.support.wording import say

__all__ = ["TextClassifier"]


def _learned(name: str) -> Any:
    """An attribute that `fit` provides, and that cannot be set."""
    return property(attrgetter(f"_model.{name}"), doc="")


class TextClassifier(Estimator):
    """Naive Bayes that chooses its own settings and calibrates its probabilities.

    :param features: `"words"` is the textbook multinomial model. `"ngrams"` adds
        word pairs, Han characters and their pairs, gives every training text the
        same weight, and contrasts each class with the others. `"rich"` also stops
        pairs at a clause's end, adds pieces of words, emoticons, stars and flags,
        follows English and Chinese negation, and folds Turkish, Arabic and Hebrew
        spellings. `"auto"` is `"rich"`, with the correction.
    :param counts: `"set"` counts a feature once in a text, and `"bag"` every time.
    :param alpha: The smoothing: a number above 0, or `"auto"` to try eight values.
    :param calibrate: Whether to adjust the probabilities so that they match how
        often the model is right. It never changes the predicted class.
    :param stop_words: Words to ignore.
    :param user_words: Words to keep whole, or lines of a jieba dictionary.
    :param correct: Whether to add a logistic correction to naive Bayes' weights.
        `"auto"` does so only when `features` is `"auto"`. Where it would be too
        large, as with very many texts in hundreds of classes, a warning says that
        it was skipped. With the correction, n copies of a text count as
        1 + log2(n), in the classes' shares too. So do near copies with one label.

    After `fit`, `classes_` holds the sorted labels, and `features_`, `alpha_` and
    `corrected_` the choices. `negation_` is what a denied word counts for: 1 as
    ever, 0 nothing, -1 its opposite. The correction learns it. Calibration divides
    the gaps between scores by `temperature_` and shrinks those beyond `tail_`, with
    a factor on both for each winning class. `trials_` maps each `(features, alpha)`
    tried to its leave-one-out accuracy before any correction.

    `held_out_accuracy_` comes from training all over again in folds. It is measured
    on `held_out_size_` texts, where copies and near copies count once, and is None
    if there was nothing to learn but counts. Give those two to
    `metrics.wilson_interval` to see how far to trust it. `held_out_counts_` has a row
    for each class, which counts among those texts its right answers, all its
    answers, and its texts. None of these can be set, but `text_column_` can: it is
    None, or the name of the column that `label_file` should try first.

    The model depends neither on the order of the texts nor on the classes' names.
    A text may have up to 5,000,000 characters, and there may be 1,000 classes.
    Features of more than 100 characters are ignored.
    """

    classes_ = _learned("classes")
    features_ = _learned("extractor.kind")
    alpha_ = _learned("alpha")
    temperature_ = _learned("temperature")
    tail_ = _learned("tail")
    negation_ = _learned("weights.negation")
    corrected_ = _learned("corrected")
    trials_ = _learned("trials")
    held_out_accuracy_ = _learned("held_out_accuracy")
    held_out_size_ = _learned("held_out_size")
    held_out_counts_ = _learned("held_out_counts")
    text_column_: str | None
    _model: Model
    _takes_texts = True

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
        self._model, _ = fitting.fit(texts, labels, self.get_params())
        self.text_column_ = None
        return self

    def answers(
        self, texts: Iterable[str], *, shares: Shares = None
    ) -> Iterator[Answers]:
        """Answer any number of texts in level memory, a batch at a time.

        Each batch has `log_p`, as from `predict_log_proba`, and `known`, each text's
        number of known features. At 0 there is no evidence.
        """
        return self._fitted().answers(each_text(texts), shares)

    def predict(self, texts: Iterable[str], *, shares: Shares = None) -> np.ndarray:
        """The most probable class of each text. For `shares`, see `predict_proba`."""
        best = [a.log_p.argmax(axis=1) for a in self.answers(texts, shares=shares)]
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
        return np.concatenate([a.log_p for a in self.answers(texts, shares=shares)])

    def estimate_shares(self, texts: Iterable[str]) -> dict[Any, float]:
        """How common each class seems among unlabelled texts, to pass as `shares`.

        It raises ValueError if the held-out results cannot pin each share to about
        10 points. It supposes that each class is written as it was in training. A
        rare class's estimate can be far out if it is not, so check a labelled sample.
        """
        P, trained = self.predict_proba(texts), np.exp(self._model.weights.prior)
        found = decisions.estimate_shares(P, trained)
        if self.held_out_counts_ is not None:
            margin = decisions.share_margins(found, self.held_out_counts_).max()
            if margin > 0.1:
                raise InputError(
                    "This model cannot estimate shares: it was tested on only "
                    "{size:,} texts and got {accuracy:.0%} right, so a share could "
                    "be out by {points:.0f} points. Label more texts, or count the "
                    "classes in a random sample.",
                    size=self.held_out_size_,
                    accuracy=self.held_out_accuracy_,
                    points=100 * min(margin, 1),
                )
        return dict(zip(self.classes_.tolist(), found.tolist(), strict=True))

    def score(self, texts: Iterable[str], labels: Iterable[Any]) -> float:
        """The accuracy on these texts."""
        return accuracy(as_labels(labels), self.predict(texts))

    def explain(self, text: str, *, shares: Shares = None) -> Explanation:
        """Each feature's push for the winning class against the runner-up."""
        if not isinstance(text, str):
            raise TypeError(f"explain takes one str, not {type(text).__name__}.")
        [answers] = self.answers([text], shares=shares)
        return answers.explanation()

    def top_features(self, count: int = 10) -> dict[Any, list[str]]:
        """For each class, up to `count` of its most telling words or n-grams."""
        if count < 1:
            raise ValueError(f"count must be 1 or more, not {count}.")
        ranked = self._fitted().most_telling(count)
        return dict(zip(self.classes_.tolist(), ranked, strict=True))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the model to one file. If that fails, an existing file is kept."""
        storage.write(writable(path), self._fitted(), self.text_column_, lambda _: True)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Read a model that `save` wrote. No code in the file is run."""
        model, text_column = storage.read(path)
        classifier = cls(**model.settings)
        classifier._model, classifier.text_column_ = model, text_column
        return classifier

    def __repr__(self) -> str:
        if not hasattr(self, "_model"):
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

    def _fitted(self) -> Model:
        if not hasattr(self, "_model"):
            raise InputError("This model is not fitted yet: call fit(texts, labels).")
        return self._model
