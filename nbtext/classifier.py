"""Raw text in, answers out (chapter 10)."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import compress, islice
from os import PathLike
from os.path import expanduser
from pathlib import Path
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array

from nbtext import tuning
from nbtext._model import storage
from nbtext._plumbing.inputs import as_labels, each_text, number_classes
from nbtext.explanation import Explanation
from nbtext.metrics import accuracy
from nbtext.models import _check_alpha, softmax
from nbtext.tokens import _Splitter, ngrams
from nbtext.vectors import _learn

_FEATURES: dict[str, Callable[[list[str]], list[str]]] = {
    "words": list,
    "ngrams": ngrams,
}
_SETTINGS = ("features", "counts", "alpha", "calibrate", "stop_words", "user_words")
_CHOICES = (
    "features_",
    "alpha_",
    "temperature_",
    "held_out_accuracy_",
    "held_out_size_",
)
_LONGEST_FEATURE = 100  # characters; anything longer is ignored


class TextClassifier:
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
        settings = self._checked_settings()
        classes, y = number_classes(as_labels(labels))
        split = _Splitter(settings["stop_words"] or [], settings["user_words"] or [])
        documents, copies = _distinct(map(split, each_text(texts)), y)

        kinds = ["ngrams", "words"] if self.features == "auto" else [self.features]
        alphas = tuning.ALPHAS if self.alpha == "auto" else [float(self.alpha)]
        vocabularies, trainings = {}, {}
        for kind in kinds:
            vocabularies[kind], X = _vectorise(documents, kind, self.counts)
            trainings[kind] = tuning.Training(X, copies, refined=kind == "ngrams")

        kind, alpha, size = kinds[0], alphas[0], 0
        trials: dict[tuple[str, float], tuning.Trial] = {}
        if self.calibrate or len(kinds) * len(alphas) > 1:
            trials, size = tuning.try_all(trainings, alphas)
            kind, alpha = tuning.best(trials)
        trial = trials.get((kind, alpha))

        self.classes_, self.features_, self.alpha_ = classes, kind, alpha
        self.temperature_ = trial.temperature if trial and self.calibrate else None
        self.held_out_accuracy_ = trial.accuracy if trial else None
        self.held_out_size_ = size
        self.trials_ = {setting: t.accuracy for setting, t in trials.items()}
        self._settings, self._split = settings, split
        self._vocabulary = vocabularies[kind]
        self._tally = trainings[kind].tally.smooth(alpha)
        return self

    def predict(self, texts: Iterable[str]) -> np.ndarray:
        """The most probable class of each text."""
        best = [scores.argmax(axis=1) for scores, _ in self._batches(texts)]
        return self.classes_[np.concatenate(best)]

    def predict_proba(self, texts: Iterable[str]) -> np.ndarray:
        """A row of probabilities for each text, in the order of `classes_`.

        A text with no known feature gets the class priors.
        """
        return np.concatenate([self._posterior(*b) for b in self._batches(texts)])

    def score(self, texts: Iterable[str], labels: Iterable[Any]) -> float:
        """The accuracy on these texts."""
        predicted, truth = self.predict(texts), as_labels(labels)
        if len(truth) and isinstance(truth[0], str) != isinstance(
            self.classes_[0], str
        ):
            raise TypeError(
                f"The model's labels are like {self.classes_.tolist()[0]!r}, not "
                f"{truth.tolist()[0]!r}: convert the labels to the same type."
            )
        return accuracy(truth, predicted)

    def explain(self, text: str) -> Explanation:
        """Each feature's push for the winning class against the runner-up."""
        if not isinstance(text, str):
            raise TypeError(f"explain takes one str, not {type(text).__name__}.")
        scores, known = next(self._batches([text]))
        first, second = np.argsort(-scores[0], kind="stable")[:2]
        tokens, to_features = self._split(text), _FEATURES[self.features_]
        times = Counter(self._known(tokens))
        columns = np.array([self._vocabulary[f] for f in times], dtype=int)
        weights = self._tally.weights(columns, [first, second])
        pushes = (weights[:, 0] - weights[:, 1]) * list(times.values())
        ranked = sorted(
            zip(times, pushes.tolist(), strict=True), key=lambda p: -round(abs(p[1]), 9)
        )
        label, runner_up = self.classes_[[first, second]].tolist()
        return Explanation(
            text,
            label,
            runner_up,
            probability=float(self._posterior(scores, known)[0, first]),
            prior=float(self._tally.log_prior[first] - self._tally.log_prior[second]),
            pushes=dict(ranked),
            difference=float(scores[0, first] - scores[0, second]),
            _tokens=tokens,
            _features=to_features,
        )

    def top_features(self, count: int = 10) -> dict[Any, list[str]]:
        """For each class, up to `count` of its most telling words or n-grams."""
        self._check_fitted()
        if count < 1:
            raise ValueError(f"count must be 1 or more, not {count}.")
        names = list(self._vocabulary)
        return {
            label: [names[i] for i in self._tally.most_telling(c, count)]
            for c, label in enumerate(self.classes_.tolist())
        }

    def save(self, path: str | PathLike[str]) -> None:
        """Write the model to one file. If that fails, an existing file is kept."""
        self._check_fitted()
        header = {
            "settings": self._settings,
            "choices": {name: getattr(self, name) for name in _CHOICES},
            "trials": list(self.trials_.items()),
            "classes": self.classes_.tolist(),
            "vocabulary": list(self._vocabulary),
        }
        storage.write(Path(expanduser(path)), header, self._tally)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Read a model that `save` wrote. No code in the file is run."""
        header, tally = storage.read(Path(expanduser(path)))
        try:
            model = cls(**header["settings"])
            model._settings = model._checked_settings()
            model._split = _Splitter(model.stop_words or [], model.user_words or [])
            for name in _CHOICES:
                setattr(model, name, header["choices"][name])
            model.trials_ = {(kind, a): right for (kind, a), right in header["trials"]}
            model.classes_ = as_labels(header["classes"])
            model._vocabulary = {f: i for i, f in enumerate(header["vocabulary"])}
            for number in (model.alpha_, model.temperature_ or 1):
                _check_alpha(number)
            model._tally = tally.smooth(model.alpha_)
        except (KeyError, TypeError, ValueError) as error:
            raise storage.damaged(Path(path)) from error
        return model

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The settings, as scikit-learn's tools ask for them."""
        return {name: getattr(self, name) for name in _SETTINGS}

    def set_params(self, **settings: Any) -> Self:
        """Change settings, to take effect at the next `fit`."""
        if unknown := settings.keys() - set(_SETTINGS):
            raise ValueError(f"No setting is called {min(unknown)}: try {_SETTINGS}.")
        vars(self).update(settings)
        return self

    def __sklearn_tags__(self) -> Any:
        from sklearn import utils  # only scikit-learn calls this

        return utils.Tags(
            estimator_type="classifier",
            target_tags=utils.TargetTags(required=True),
            classifier_tags=utils.ClassifierTags(),
            input_tags=utils.InputTags(two_d_array=False, string=True),
        )

    def __repr__(self) -> str:
        if not hasattr(self, "classes_"):
            return "<TextClassifier: not fitted>"
        choices = f"{self.features_}, alpha {self.alpha_:g}"
        return f"<TextClassifier: {len(self.classes_)} classes, {choices}>"

    def _checked_settings(self) -> dict[str, Any]:
        """The settings as plain values, which JSON can hold."""
        settings = self.get_params()
        for name, allowed in [
            ("features", ("auto", "words", "ngrams")),
            ("counts", ("set", "bag")),
            ("calibrate", (True, False)),
        ]:
            if settings[name] not in allowed:
                raise ValueError(
                    f"{name} must be one of {allowed}, not {settings[name]!r}."
                )
        settings["calibrate"] = bool(self.calibrate)
        if self.alpha != "auto":
            if isinstance(self.alpha, str):
                raise ValueError(
                    f'alpha must be "auto" or a number, not {self.alpha!r}.'
                )
            _check_alpha(self.alpha)
            settings["alpha"] = float(self.alpha)
        for name in ("stop_words", "user_words"):
            if isinstance(settings[name], Iterator):  # a second fit would find it empty
                raise TypeError(f"{name} must be a list or a set: pass list({name}).")
            if settings[name] is not None:
                settings[name] = sorted(each_text(settings[name], name))
        return settings

    def _check_fitted(self) -> None:
        if not hasattr(self, "classes_"):
            raise ValueError("This model is not fitted yet: call fit(texts, labels).")

    def _known(self, tokens: list[str]) -> list[str]:
        known = [f for f in _FEATURES[self.features_](tokens) if f in self._vocabulary]
        return (
            list(dict.fromkeys(known)) if self._settings["counts"] == "set" else known
        )

    def _batches(self, texts: Iterable[str]) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Scores and numbers of known features, for a few texts at a time."""
        self._check_fitted()
        rows = (
            [self._vocabulary[f] for f in self._known(self._split(text))]
            for text in each_text(texts)
        )
        while True:
            batch = list(islice(rows, 256))
            yield (
                self._tally.scores(batch),
                np.array([len(row) for row in batch]),
            )
            if len(batch) < 256:
                return

    def _posterior(self, scores: np.ndarray, known: np.ndarray) -> np.ndarray:
        if self.temperature_ is not None:
            scores = tuning.soften(scores, known, self.temperature_)
        return softmax(scores)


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
    vocabulary, X = _learn(_FEATURES[kind](d.splitlines()) for d in documents)
    short = np.array([len(feature) <= _LONGEST_FEATURE for feature in vocabulary])
    if not short.any():
        raise ValueError(
            "The texts hold no words: check the column and any stop words."
        )
    if not short.all():
        vocabulary = {f: i for i, f in enumerate(compress(vocabulary, short))}
        X = X[:, short]
    return vocabulary, X.sign() if counts == "set" else X
