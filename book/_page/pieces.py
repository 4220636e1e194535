"""The reader's functions from chapters 3 to 6, joined for a panel to run."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

import numpy as np
from running import check, describe, namespace, solution

from nbtext.notebook.comparing import show

Model = tuple[dict[str, int], np.ndarray, np.ndarray]
Chosen = dict[str, dict[str, Any]]  # each piece's `exercise` and `code`, by its name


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
        self.on_call: Callable[[], None] = lambda: None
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
        self.on_call()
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


def join(chosen: Chosen) -> dict[str, Piece]:
    """The four pieces, with the later ones calling the earlier."""
    pieces = {name: Piece(name, **chosen[name]) for name in _FORMS}
    for later in (pieces["train"], pieces["predict"]):
        later.use(pieces["make_vocabulary"])
        later.use(pieces["to_vector"])
    return pieces


def failing(chosen: Chosen) -> list[str]:
    """The names of the reader's pieces that do not pass their exercises' checks."""
    theirs = [name for name in _FORMS if chosen[name]["code"] is not None]
    with redirect_stdout(io.StringIO()):  # only the panel's own run may print
        return [name for name in theirs if not check(chosen[name])["correct"]]
