"""Run a reader's code, and have the notebook's own checker judge it."""

import ast
import linecache
import traceback
from contextlib import suppress
from io import StringIO
from typing import Any

from chapter_code import setting, solution

from nbtext.notebook.checks import judge_function
from nbtext.notebook.keys import Function, find
from nbtext.notebook.pitfalls import place
from nbtext.support.terminal import printable
from nbtext.support.wording import either

__all__ = ["check", "describe", "namespace", "run_cell", "solution"]

_READER = "exercise "  # and its number: the file name of a reader's code
_CELL = "cell"  # the same, for a cell that is no exercise
_WIDEST = 1000  # characters in a line of a verdict, which may quote any result


def namespace(exercise: str, code: str) -> dict[str, Any]:
    """Run `code` among the imports and functions that precede it in its chapter."""
    name, definitions, _ = setting(exercise)
    names: dict[str, Any] = {"__name__": "__main__"}
    for definition in definitions:
        with suppress(NameError):  # a default argument may be a corpus
            exec(compile(ast.Module([definition], []), "chapter", "exec"), names)
    names.pop(name, None)

    def check_answer(number: str, answer: Any) -> None:
        """Code that is pasted from a notebook names its answer like this."""
        names[name] = answer

    names["check_answer"] = check_answer
    _execute(code, _READER + exercise, names)
    return names


def run_cell(code: str) -> None:
    """Run a cell by itself, with nothing left from an earlier run."""
    _execute(code, _CELL, {"__name__": "__main__"})


def _execute(code: str, file: str, names: dict[str, Any]) -> None:
    linecache.cache[file] = (len(code), None, [*StringIO(code, None)], file)
    exec(compile(code, file, "exec"), names)


def check(answer: dict[str, str]) -> dict[str, Any]:
    """Whether the `code` for an `exercise` is `correct`, and the `verdict` in words."""
    correct, lines = _judge(answer["exercise"], answer["code"])
    short = [line[:_WIDEST] + "..." * (len(line) > _WIDEST) for line in lines]
    return {"correct": correct, "verdict": "\n".join(short)}


def _judge(exercise: str, code: str) -> tuple[bool, list[str]]:
    key, name = find(exercise), setting(exercise).name
    assert isinstance(key, Function)
    try:
        names = namespace(exercise, code)
        if not callable(names.get(name)):
            missing = either(
                f"Not yet: define a function named {name}.",
                f"还不对：请定义一个名为 {name} 的函数。",
            )
            return False, [missing]
        words, correct, error = judge_function(key, names[name])
    except BaseException as raised:  # exit() too
        return False, (either("Not yet: ", "还不对：") + describe(raised)).split("\n")
    lines = words.split("\n")
    lines[2:2] = _lacking(error) if error else []  # after the error and its line
    return correct, lines


def describe(error: BaseException) -> str:
    """An error, and the line of the reader's code that led to it."""
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    what = f"{type(error).__name__}: {message}".removesuffix(": ")
    return "\n".join(
        [printable(what), *place(error, (_READER, _CELL)), *_lacking(error)]
    )


def _lacking(error: BaseException) -> list[str]:
    """What the page lacks, if that is why the reader's code failed."""
    files = [step.filename for step in traceback.extract_tb(error.__traceback__)]
    theirs = [file for file in files if file.startswith((_READER, _CELL))]
    if not theirs:
        return []
    file = theirs[-1]
    lines = []
    if file == _CELL:
        if isinstance(error, ImportError):
            lines.append(
                either(
                    "This page has NumPy and the standard library. "
                    "Other libraries need the notebook.",
                    "本页只有 NumPy 和标准库，其他库要在笔记本里才能使用。",
                )
            )
        return lines
    chapter = setting(file.removeprefix(_READER))
    if isinstance(error, ImportError) or (
        isinstance(error, NameError) and error.name in chapter.names
    ):
        lines.append(
            either(
                "This page has NumPy, the standard library and the chapter's "
                "functions. Work from your function's arguments: the chapter's data "
                "and other libraries need the notebook.",
                "本页只有 NumPy、标准库和本章的函数。"
                "请使用函数的参数：本章的数据和其他库要在笔记本里才能使用。",
            )
        )
    return lines
