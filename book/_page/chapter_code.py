"""What the notebooks say about a function exercise: its name, setting and solution.

In the page, these are copies of the notebooks that hold only their code.
"""

import ast
import dis
import json
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

BOOK = Path(__file__).parents[1]
_LIBRARIES = {"numpy", *sys.stdlib_module_names}


class Setting(NamedTuple):
    """An exercise's place in its chapter."""

    name: str  # of the function that the reader writes
    definitions: list[ast.stmt]  # the imports and functions above it
    names: set[str]  # all that the chapter gives a value above it, corpora included


@cache
def setting(exercise: str) -> Setting:
    name, (*cells, _) = _up_to_check(BOOK, exercise)
    above = [statement for cell in cells for statement in cell]
    names = {name for statement in above for name in _names_given(statement)}
    return Setting(name, list(filter(_is_definition, above)), names)


def solution(exercise: str) -> str:
    """The book's solution, with its function named as the exercise asks."""
    name, cells = _up_to_check(BOOK / "solutions", exercise)
    lines = [ast.unparse(each) for each in cells[-1] if _is_definition(each)]
    if name != setting(exercise).name:
        lines.append(f"{setting(exercise).name} = {name}")
    return "\n".join(lines) + "\n"


def take(notebook: Path, *wanted: str) -> list[Any]:
    """Some of a notebook's functions, running only the statements that they need."""
    statements = [statement for cell in _code_cells(notebook) for statement in cell]
    needed: set[str] = set()
    more = set(wanted)
    while more:
        needed |= more
        chosen = [
            statement
            for statement in statements
            if needed & {name.partition(".")[0] for name in _names_given(statement)}
        ]
        code = compile(ast.Module(chosen, []), notebook.name, "exec")
        more = set(_names_read(code)) - needed
    names: dict[str, Any] = {"__name__": "__main__"}
    exec(code, names)
    return [names[name] for name in wanted]


def _names_read(code: CodeType) -> Iterator[str]:
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield step.argval
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_read(inner)


def _code_cells(notebook: Path) -> Iterator[list[ast.stmt]]:
    for cell in json.loads(notebook.read_text("utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            yield ast.parse("".join(cell["source"])).body


def _up_to_check(folder: Path, exercise: str) -> tuple[str, list[list[ast.stmt]]]:
    """The name that `check_answer` is given, and each cell's code up to that call."""
    [file] = folder.glob(f"{int(exercise.partition('.')[0]):02}-*.ipynb")
    cells: list[list[ast.stmt]] = []
    for cell in _code_cells(file):
        cells.append([])
        for statement in cell:
            match statement:
                case ast.Expr(
                    ast.Call(ast.Name("check_answer"), [ast.Constant(number), answer])
                ):
                    if number == exercise:
                        return ast.unparse(answer), cells
                    cells[-1].clear()  # another exercise's blank is of no use
                case _:
                    cells[-1].append(statement)
    raise LookupError(f"{file.name} does not check exercise {exercise}.")


def _is_definition(statement: ast.stmt) -> bool:
    """Whether it is a function, or an import of something that the page has."""
    match statement:
        case ast.Import(aliases):
            return all(each.name.partition(".")[0] in _LIBRARIES for each in aliases)
        case ast.ImportFrom(str(module)):
            return module.partition(".")[0] in _LIBRARIES
    return isinstance(statement, ast.FunctionDef)


def _names_given(statement: ast.stmt) -> list[str]:
    match statement:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return [name]
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            return [each.asname or each.name for each in aliases]
        case ast.Assign(targets):
            parts = (part for target in targets for part in ast.walk(target))
            return [part.id for part in parts if isinstance(part, ast.Name)]
    return []
