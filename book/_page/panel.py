"""Chapter 6's panel: the reader's functions, joined into one classifier."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from copy import deepcopy
from typing import Any
from unicodedata import normalize

import numpy as np
from running import check, describe, namespace, solution

from nbtext.notebook.comparing import show
from nbtext.text.cutting import split

Model = tuple[dict[str, int], np.ndarray, np.ndarray]


def tokens(text: str) -> list[str]:
    """Like `tokenize`, but the page has no jieba: each Han character is a token."""
    return split(normalize("NFKC", text).lower().replace("’", "'"), cut_han=list)


def _vocabulary(result: Any) -> dict[str, int]:
    words = sorted(result, key=result.get)
    if [result[word] for word in words] != list(range(len(words))):
        raise ValueError("The columns are not 0, 1, 2 and so on.")
    return {word: column for column, word in enumerate(words)}


def _model(result: Any) -> Model:
    words, prior, likelihood = result
    if (np.shape(prior), np.shape(likelihood)) != ((2,), (2, len(words))):
        raise ValueError(
            "There is not a row for each class, or a column for each word."
        )
    return _vocabulary(words), np.array(prior, float), np.array(likelihood, float)


# A check accepts a result in several forms. The next piece gets it in the book's.
_FORMS: dict[str, Callable[[Any], Any]] = {
    "make_vocabulary": _vocabulary,
    "to_vector": lambda vector: np.array(list(vector), int),
    "train": _model,
    "predict": [0, 1].index,
}


class Failure(BaseException):
    """A piece's name, and its fault. Its caller's `except Exception` cannot hide it."""


class Piece:
    """An exercise's function: the reader's `code`, or the book's if that is None."""

    def __init__(self, name: str, exercise: str, code: str | None) -> None:
        self.name, self.exercise, self.called = name, exercise, False
        with self._blamed():
            self.names = namespace(exercise, code or solution(exercise))
        if not callable(self.names.get(f"my_{name}")):
            raise Failure(name, "missing", "")

    def use(self, earlier: "Piece") -> None:
        """Call `earlier` in place of the chapter's, unless the code has its own."""
        code = getattr(self.names.get(earlier.name), "__code__", None)
        if code and code.co_filename == "chapter":
            self.names[earlier.name] = earlier

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        self.called = True
        with self._blamed():
            result = self.names[f"my_{self.name}"](*arguments, **named)
        try:
            return _FORMS[self.name](result)
        except (AttributeError, TypeError, ValueError):
            raise Failure(self.name, "gave", show(result)) from None

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            raise Failure(self.name, "raised", describe(error)) from None


def classify(request: dict[str, Any]) -> dict[str, Any]:
    """Train on the `posts` of each class, and judge the `sentence`, with the `pieces`.

    book/_static/panel.js puts the answer into words.
    """
    lines = [text.splitlines() for text in request["posts"]]
    posts = [list(filter(None, map(tokens, texts))) for texts in lines]
    document = tokens(request["sentence"])
    if not all(posts):
        return {"lacking": posts.index([])}
    if not document:
        return {"lacking": "sentence"}
    chosen = request["pieces"]
    wrong = [name for name in _FORMS if not _passes(chosen[name])]
    try:
        pieces = {name: Piece(name, **chosen[name]) for name in _FORMS}
        with np.errstate(all="ignore"):
            return {"wrong": wrong, **_run(pieces, posts, document)}
    except Failure as failure:
        return {"wrong": wrong, "failure": failure.args}


def _passes(answer: dict[str, Any]) -> bool:
    with redirect_stdout(io.StringIO()):  # only the run on the posts may print
        return answer["code"] is None or check(answer)["correct"]


def _run(
    pieces: dict[str, Piece], posts: list[list[list[str]]], document: list[str]
) -> dict[str, Any]:
    train, predict = pieces["train"], pieces["predict"]
    for later in (train, predict):
        later.use(pieces["make_vocabulary"])
        later.use(pieces["to_vector"])

    labels = [label for label, some in enumerate(posts) for _ in some]
    alpha = [1] if train.exercise == "5.1" else []
    model = train([*posts[0], *posts[1]], list(labels), *alpha)
    label = predict(deepcopy(model), list(document))

    vocabulary, prior, likelihood = model
    words = list(dict.fromkeys(document))
    known = [word for word in words if word in vocabulary]
    factors = likelihood[:, [vocabulary[word] for word in known]]
    products = prior * factors.prod(axis=1)
    return {
        "label": label,
        "pushes": list(zip(known, map(_push, factors.T), strict=True)),
        "prior": _push(prior),
        "unknown": [word for word in words if word not in vocabulary],
        "vanished": predict.exercise == "4.2" and not products.any(),
        "posts": len(labels),
        "words": len(vocabulary),
        "unused": [name for name, piece in pieces.items() if not piece.called],
    }


def _push(probabilities: np.ndarray) -> str:
    """As text, since an unsmoothed push is infinite and JSON has no such number."""
    push = np.log(probabilities[1]) - np.log(probabilities[0])
    return f"{push:+.2f}".replace("-", "−").replace("inf", "∞")
