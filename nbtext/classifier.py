"""Raw text in, answers out: the lessons put together (chapter 10)."""

from collections.abc import Iterable
from os import PathLike
from typing import Any, Self

import numpy as np

from nbtext._model import fitting, settings, storage
from nbtext._model.trained import Trained
from nbtext._plumbing.estimator import Estimator
from nbtext._plumbing.inputs import as_labels, each_text
from nbtext.explanation import Explanation, explain
from nbtext.metrics import accuracy
from nbtext.models import softmax
from nbtext.tuning import soften


class TextClassifier(Estimator):
    """Naive Bayes that chooses its own settings and calibrates its probabilities.

    :param features: `"words"` is the textbook multinomial model. `"ngrams"` adds
        word pairs, Han characters and their pairs, gives every training text the
        same weight, and contrasts each class with the others. `"auto"` tries both.
    :param counts: `"set"` counts a feature once in a text, and `"bag"` every time.
    :param alpha: The smoothing: a number above 0, or `"auto"` to try eight values.
    :param calibrate: Whether to adjust the probabilities so that they match how
        often the model is right. It never changes the predicted class.
    :param stop_words: Words to ignore.
    :param user_words: Words to keep whole, whatever jieba would do with them.

    After `fit`, `classes_` holds the sorted labels, and `features_`, `alpha_` and
    `temperature_` the choices. `trials_` maps each `(features, alpha)` tried to
    its leave-one-out accuracy. `held_out_accuracy_` is the chosen one's, measured
    on `held_out_size_` distinct texts, or None if there was nothing to choose.
    Give those two to `metrics.wilson_interval` to see how far to trust it.

    A text may have up to 5,000,000 characters, and there may be 1,000 classes.
    Features of more than 100 characters are ignored.
    """

    classes_: np.ndarray
    features_: str
    alpha_: float
    temperature_: float | None
    held_out_accuracy_: float | None
    held_out_size_: int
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
    ) -> None:
        self.features = features
        self.counts = counts
        self.alpha = alpha
        self.calibrate = calibrate
        self.stop_words = stop_words
        self.user_words = user_words

    def fit(self, texts: Iterable[str], labels: Iterable[Any]) -> Self:
        """Learn from texts and their labels, which are strings or integers."""
        return self._adopt(
            fitting.fit(texts, labels, settings.checked(self.get_params()))
        )

    def predict(self, texts: Iterable[str]) -> np.ndarray:
        """The most probable class of each text."""
        best = [s.argmax(axis=1) for s, _ in self._fitted().scores(each_text(texts))]
        return self.classes_[np.concatenate(best)]

    def predict_proba(self, texts: Iterable[str]) -> np.ndarray:
        """A row of probabilities for each text, in the order of `classes_`.

        A text with no known feature gets the class priors.
        """
        batches = self._fitted().scores(each_text(texts))
        return np.concatenate([self._posterior(*batch) for batch in batches])

    def score(self, texts: Iterable[str], labels: Iterable[Any]) -> float:
        """The accuracy on these texts."""
        return accuracy(as_labels(labels), self.predict(texts))

    def explain(self, text: str) -> Explanation:
        """Each feature's push for the winning class against the runner-up."""
        if not isinstance(text, str):
            raise TypeError(f"explain takes one str, not {type(text).__name__}.")
        return explain(self._fitted(), text, self.predict_proba([text])[0])

    def top_features(self, count: int = 10) -> dict[Any, list[str]]:
        """For each class, up to `count` of its most telling words or n-grams."""
        if count < 1:
            raise ValueError(f"count must be 1 or more, not {count}.")
        ranked = self._fitted().most_telling(count)
        return dict(zip(self.classes_.tolist(), ranked, strict=True))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the model to one file. If that fails, an existing file is kept."""
        storage.write(path, self._fitted())

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Read a model that `save` wrote. No code in the file is run."""
        trained = storage.read(path)
        return cls(**trained.settings)._adopt(trained)

    def __repr__(self) -> str:
        if not hasattr(self, "classes_"):
            return "<TextClassifier: not fitted>"
        choices = f"{self.features_}, alpha {self.alpha_:g}"
        return f"<TextClassifier: {len(self.classes_)} classes, {choices}>"

    def _adopt(self, trained: Trained) -> Self:
        vars(self).update(trained.choices)
        self._trained = trained
        return self

    def _fitted(self) -> Trained:
        if self._trained is None:
            raise ValueError("This model is not fitted yet: call fit(texts, labels).")
        return self._trained

    def _posterior(self, scores: np.ndarray, known: np.ndarray) -> np.ndarray:
        if self.temperature_ is not None:
            scores = soften(scores, known, self.temperature_)
        return softmax(scores)
