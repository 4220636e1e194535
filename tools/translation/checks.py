"""Each way in which the Chinese edition can fall out of step."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat

from tools.translation import glosses
from tools.translation.chapter import Chapter, digest, prose
from tools.translation.literals import is_wordy

MARK = re.compile(r"<!-- from: (\w*) -->")  # ends a Chinese Markdown page
_NOT_PROSE = re.compile(r"(?s)```.*?```|`.*?`|\$\$.*?\$\$|\$.*?\$|\]\(.*?\)|<.*?>")
_ENGLISH = re.compile(r"(?:\b[a-z']+,? ){7}")
_QUOTED = re.compile(r"“.*?”|《.*?》|\[.*?\]|\*.*?\*|（.*?）")


def chapter_problems(chapter: Chapter) -> Iterator[str]:
    wanted, cells = chapter.wanted(), dict(chapter.cells())
    for key in dict.fromkeys([*wanted, *chapter.entries]):
        entry, place = wanted.get(key, {}), f"{chapter.name}:{key}"
        if key not in cells:
            yield f"{place} has no English cell"
            continue
        if entry != chapter.entries.get(key):
            yield f"{place} does not list the cell's strings: run make sync"
        if missing := [
            en for en, zh in entry.get("strings", {}).items() if not _han(zh, en)
        ]:
            yield f"{place} has no Chinese for {missing}"
        for piece in entry.get("code", {}):
            if cells[key].source.count(piece) != 1:
                yield f"{place} must hold {piece!r} just once, for its twin to replace"
        if "prose" in entry:
            found = prose_problems(
                prose(cells[key]), entry["prose"] or "", entry["from"]
            )
            yield from (f"{place} {problem}" for problem in found)
    for (folder, english), (path, twin) in zip(
        chapter.english.items(), chapter.twins(), strict=True
    ):
        stored = nbformat.read(path, as_version=4).cells if path.exists() else []
        if [*map(_written, stored)] != [*map(_written, twin.cells)]:
            yield f"zh/{folder}{path.name} is out of date: run make sync"
            continue
        for cell, chinese in zip(english.cells, paired(stored), strict=True):
            place = f"{chapter.name}:{folder}{cell.id}"
            if cell.cell_type != "code":
                continue
            code = chapter.code(folder + cell.id, cell)
            if skeleton(code) != skeleton(chinese.source):
                yield f"{place} differs in more than strings and comments"
            own = chapter.entries.get(folder + cell.id, {}).get("own numbers")
            if not own and numbers(cell) != numbers(chinese):
                yield f"{place} gives other numbers: {numbers(chinese)[:20]}"


def paired(cells: list[Any]) -> list[Any]:
    """Those of a twin's cells that the English has too."""
    return [cell for cell in cells if cell.id != glosses.CELL]


def page_problems(book: Path, name: str) -> Iterator[str]:
    english, chinese = (
        (folder / f"{name}.md").read_text("utf-8") for folder in (book, book / "zh")
    )
    mark = MARK.search(chinese)
    for problem in prose_problems(english, chinese, mark and mark[1]):
        yield f"{name} {problem}"


def prose_problems(english: str, chinese: str, source: str | None) -> Iterator[str]:
    if source != digest(english):
        yield f"changed since its translation: {english[:60]!r}"
        return
    original, twin = (_NOT_PROSE.sub(" ", text) for text in (english, chinese))
    words = len(re.findall(r"\b[a-z]{2,}\b", original.lower()))
    # A whole translation has one to two Han characters for each English word.
    if len(re.findall("[\u4e00-\u9fff]", twin)) < 0.6 * words:
        yield "is not all translated"
    elif left := _ENGLISH.search(_QUOTED.sub("|", twin)):
        yield f"still has English: {left[0]!r}"
    decimals = [set(re.findall(r"\d+\.\d+", text)) for text in (english, chinese)]
    if lost := decimals[0] - decimals[1]:
        yield f"lacks the numbers {sorted(lost)}"


def skeleton(code: str) -> str:
    """The code with no comments and empty strings. A string's fields may move."""

    class Blank(ast.NodeTransformer):
        def visit_Constant(self, node: ast.Constant) -> ast.AST:
            return ast.Constant("") if isinstance(node.value, str) else node

        def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
            fields = [v for v in node.values if isinstance(v, ast.FormattedValue)]
            return ast.JoinedStr(sorted(map(self.visit, fields), key=ast.dump))

    return ast.dump(Blank().visit(ast.parse(code)))


def numbers(cell: Any) -> list[str]:
    """Those that a cell shows, in any order. A figure's are its first checksum."""
    shown = " ".join(o.get("text") or o.data["text/plain"] for o in cell.outputs)
    shown = re.sub(r"(<Figure with checksum \S+) \w+>", r"\1", shown)
    return sorted(re.findall(r"-?\d+(?:[.,]\d+)*", shown))


def _written(cell: Any) -> tuple[str, str, Any]:
    return cell.id, cell.source, cell.metadata


def _han(chinese: str | None, english: str) -> bool:
    """Whether it is a translation, and not merely English with a character added."""
    if not chinese:
        return False
    if chinese.isascii():  # a change of punctuation, or the name of other data
        return not is_wordy(english) or " " not in chinese
    return not _ENGLISH.search(_QUOTED.sub("|", chinese))
