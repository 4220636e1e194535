"""A folder with a folder of text files for each class, or with a file for each."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from nbtext.corpus.files import WORKBOOK_ENDINGS, File, too_long
from nbtext.corpus.formats import plain, read_grid
from nbtext.corpus.names import Wanted, as_name, rank
from nbtext.corpus.rows import Labelled
from nbtext.support.errors import InputError
from nbtext.support.inputs import LONGEST_TEXT
from nbtext.support.wording import say

_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")  # hidden where they are made
_TABLES = (".csv", ".tsv", ".json", ".jsonl", ".ndjson", *WORKBOOK_ENDINGS)
_NO_CLASS = ("readme", "license", "licence")


def read(root: File) -> Iterator[Labelled]:
    for name, line, text, label in _texts(root):
        place = f"{name}:{line}" if line else name
        if len(text) > LONGEST_TEXT:
            raise too_long(root.path / name, line or 1)
        root.note_damage([text], place)
        yield place, text, label


def _texts(root: File) -> Iterator[tuple[str, int, str, str]]:
    """The file, line, text and label of each. A whole file has the line 0."""

    def visible(path: Path) -> bool:
        parts = path.relative_to(root.path).parts
        return not any(
            p.startswith((".", "~$")) or p.lower() in _SYSTEM_FILES for p in parts
        )

    items = {
        item: [f for f in sorted(item.rglob("*")) if f.is_file() and visible(f)]
        for item in filter(visible, sorted(root.path.iterdir()))
    }
    by_folder = any(items.values())
    stems = [item.stem for item in items]
    tables = []
    for item, files in items.items():
        # In reviews.pos and reviews.neg, the ending is what tells the class.
        label = item.name if by_folder or stems.count(item.stem) > 1 else item.stem
        if label.lower() in ("train", "test"):
            root.notes.add(say("read as a class, but perhaps a corpus"), item.name)
        if files:
            for path in files:
                name = path.relative_to(root.path).as_posix()
                yield name, 0, _whole(root, path), label
        elif item.is_dir():
            root.notes.add(say("empty, skipped"), item.name)
        elif by_folder:
            root.notes.add(say("outside any class's folder, skipped"), item.name)
        elif item.stem.lower() in _NO_CLASS:
            root.notes.add(say("not taken for a class, skipped"), item.name)
        elif item.suffix.lower() in _TABLES:
            tables.append((item.name, label, _column(root, item)))
        else:
            yield from ((item.name, *cell, label) for cell in _column(root, item))

    # A header has a usual name, or the class's own, or is the same in every table.
    tops = [as_name(column[0][1]) for _, _, column in tables if column]
    for name, label, column in tables:
        top = as_name(column[0][1]) if column else ""
        if rank("text", top):
            del column[0]
        elif top and (top == as_name(label) or 1 < len(tops) == tops.count(top)):
            root.notes.add(say("taken for the header"), f"{name}:{column.pop(0)[0]}")
        yield from ((name, *cell, label) for cell in column)


def _whole(root: File, path: Path) -> str:
    file = replace(root, path=path)
    if file.is_workbook():
        raise InputError(
            "{path} is a workbook or an archive, not plain text.", path=path
        )
    lines, length = [], 0
    for line in file.lines():
        lines.append(line.rstrip("\r\n"))
        if (length := length + len(line)) > LONGEST_TEXT:  # before it fills the memory
            raise too_long(path, 1)
    return "\n".join(lines).strip()


def _column(root: File, path: Path) -> list[tuple[int, str]]:
    """The number and text of each line, or of each cell in a table's one column."""
    file = replace(root, path=path)
    is_table = file.is_workbook() or path.suffix.lower() in _TABLES
    grid = read_grid(file, Wanted({"text": None})) if is_table else plain.read(file)
    rows = [row for row in grid.rows() if row.filled()]
    filled = {i for row in rows for i in row.filled()}
    numbers = {row.cell(0) for row in rows[1:] if row.cell(0).isdecimal()}
    if filled - {0} and len(numbers) == len(rows[1:]):
        filled -= {0}  # it only numbers the rows
    if len(filled) > 1:
        raise InputError(
            "{path} holds a table of several columns, {name}. If one has the "
            "labels, give that file itself. If the file is one class, keep only "
            "its column of texts.",
            path=root.path,
            name=path.name,
        )
    if not rows:
        root.notes.add(say("empty, skipped"), path.name)
    return [(row.line, row.cell(i).strip()) for row in rows for i in filled]
