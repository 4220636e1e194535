"""Mistakes in Python itself, which a reader can make in any exercise."""

import ast
import inspect
import linecache
import re
import traceback
from collections.abc import Iterator, Sequence
from textwrap import dedent
from typing import Any

from nbtext.support.terminal import printable
from nbtext.support.wording import say

_AS_ARRAY = "slices, not (tuple|list)|integer scalar arrays|'list' and '(int|float)'"


def place(error: BaseException, files: tuple[str, ...]) -> list[str]:
    """The last line, if any, on the way to an error from files that start like this."""
    steps = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        steps.append((error.filename or "", error.lineno))
    lines = [
        (n, linecache.getline(f, n)) for f, n in steps if n and f.startswith(files)
    ]
    return [
        say("Line {n}: {code}", n=n, code=printable(code.strip()))
        for n, code in lines[-1:]
    ]


def in_error(error: object) -> Iterator[str]:
    """A hint, if this is an error that explains itself badly."""
    if isinstance(error, KeyError):
        yield say(
            "The dictionary has no {key}. Ask with `in` before you look a word up.",
            key=printable(str(error)),
        )
    if isinstance(error, TypeError) and re.search(_AS_ARRAY, str(error)):
        yield say(
            "A list cannot do this, but an array can. Convert it with `np.array`."
        )


def in_code(function: Any, arguments: Sequence[Any], result: Any) -> Iterator[str]:
    """Hints from the source of a function that gave a wrong `result`."""
    try:
        lines, first = inspect.getsourcelines(function)
        tree = ast.increment_lineno(ast.parse(dedent("".join(lines))), first - 1)
    except (OSError, TypeError, SyntaxError):
        return
    if not isinstance(own := tree.body[0], ast.FunctionDef):
        return
    given = zip(own.args.args, arguments, strict=False)
    lists = {name.arg: isinstance(value, list) for name, value in given}
    for node in sorted(ast.walk(own), key=lambda node: getattr(node, "lineno", 0)):
        match node:
            case ast.Assign([ast.Name(name)], value):
                written_out = isinstance(value, ast.List | ast.ListComp)
                lists[name] = written_out or lists.get(ast.unparse(value), False)
            case ast.Compare(
                ast.Name(name), [ast.Eq() | ast.NotEq()], [ast.Name() | ast.Constant()]
            ) if lists.get(name) and not lists.get(ast.unparse(node.comparators[0])):
                yield say(
                    "In line {n}, `{name}` is a list, so comparing it gives one True "
                    "or False, not one for each item. Use `np.array({name})`.",
                    n=node.lineno,
                    name=name,
                )
            case ast.For(body=body) | ast.While(body=body):
                # A return under an `if` may be meant, if another follows the loop.
                last = node is own.body[-1] and isinstance(node, ast.For)
                for step in ast.walk(node) if last else body:
                    if isinstance(step, ast.Return):
                        yield say(
                            "The `return` in line {n} is inside a loop, so it ends "
                            "the function before the loop is done. Indent it less.",
                            n=step.lineno,
                        )
    if result is None and (prints := re.findall(r"(?s)(.*)\bprint\(", "".join(lines))):
        yield say(
            "The `print` in line {n} only shows a value. Use `return` to hand it back.",
            n=first + prints[0].count("\n"),
        )
