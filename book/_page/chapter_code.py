"""What the notebooks say about a function exercise: its name, setting and solution.

In the page, these are copies of the notebooks that hold only their code.
"""

import ast
import json
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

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


def _up_to_check(folder: Path, exercise: str) -> tuple[str, list[list[ast.stmt]]]:
    """The name that `check_answer` is given, and each cell's code up to that call."""
    [file] = folder.glob(f"{int(exercise.partition('.')[0]):02}-*.ipynb")
    cells: list[list[ast.stmt]] = []
    for cell in json.loads(file.read_text("utf-8"))["cells"]:
        if cell["cell_type"] != "code":
            continue
        cells.append([])
        for statement in ast.parse("".join(cell["source"])).body:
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
        case ast.FunctionDef(name):
            return [name]
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            return [each.asname or each.name for each in aliases]
        case ast.Assign(targets):
            parts = (part for target in targets for part in ast.walk(target))
            return [part.id for part in parts if isinstance(part, ast.Name)]
    return []
