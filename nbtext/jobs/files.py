"""The files that a job is given, and those that it may write over."""

import os
from collections.abc import Iterable
from pathlib import Path

from nbtext.classifier import TextClassifier
from nbtext.classifier.storage import is_model
from nbtext.corpus.writing import check_ending
from nbtext.support import saving
from nbtext.support.errors import InputError
from nbtext.support.wording import say

Name = str | os.PathLike[str]


def as_path(name: Name) -> Path:
    return Path(os.path.expanduser(name))


def as_model(model: TextClassifier | Name) -> TextClassifier:
    return model if isinstance(model, TextClassifier) else TextClassifier.load(model)


def model_target(output: Name, sources: Iterable[Path]) -> Path:
    """Where a model goes, if nothing but an older model would be lost."""
    return _target(output, sources, say("an nbtext model"), is_model)


def table_target(output: Name, source: Path) -> Path:
    """Where answers go, if nothing but older answers would be lost."""
    own_name = say("nbtext's answers as it left them")
    path = _target(output, [source], own_name, _is_old_table)
    check_ending(path)
    return path


def _is_old_table(path: Path) -> bool:
    return saving.is_untouched(path) and not is_model(path)


def _target(
    output: Name, sources: Iterable[Path], own_name: str, is_own: saving.IsOwn
) -> Path:
    path = saving.writable(output)
    real = Path(os.path.realpath(path))
    for source in sources:
        files = source.rglob("*") if source.is_dir() else [source]
        if real.is_relative_to(os.path.realpath(source)) or (
            path.exists() and any(f.exists() and f.samefile(path) for f in files)
        ):
            raise InputError(
                "{path} is the input or part of it: write elsewhere.", path=path
            )
    try:
        holds_work = saving.holds_work(path, is_own)
    except PermissionError as error:
        raise PermissionError(
            say(
                "cannot check {path}: if it is open in Excel or another program, close "
                "it. Or write to {spare}.",
                path=path,
                spare=saving.free_name(path),
            )
        ) from error
    if holds_work:
        raise InputError(
            "{path} holds data that would be lost, and may not be {own_name}: "
            "write to another name, such as {spare}.",
            path=path,
            own_name=own_name,
            spare=saving.free_name(path),
        )
    if not os.access(real.parent, os.W_OK):
        raise InputError(
            "cannot write {path}: its folder is read-only or missing.", path=path
        )
    return path
