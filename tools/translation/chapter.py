"""A chapter's Chinese: one YAML file, with an entry for each cell that needs one.

prose        a Markdown cell's text, or a figure's alt text
from         a digest of the English that `prose` was translated from
strings      the Chinese of each string and comment, from this cell onwards
keep         the strings that stay English, such as data and arguments
code         pieces of the English code, each with what the twin has in its place
glosses      the groups of glosses.yml that the twin's `glossed` needs here
own numbers  true if the cell works on Chinese data, and so gives other numbers
"""

import subprocess
import sys
from collections.abc import Iterator
from copy import deepcopy
from hashlib import sha256
from pathlib import Path
from typing import Any

import nbformat
import yaml

from tools.translation import glosses
from tools.translation.links import by_cell
from tools.translation.literals import is_wordy, literals, translate

Entries = dict[str, dict[str, Any]]


class Chapter:
    """A notebook and its solutions, whose cells' keys begin with "solutions/"."""

    def __init__(self, book: Path, name: str) -> None:
        self.book, self.name = book, name
        self.file = book / "zh" / "text" / f"{name}.yml"
        self.entries: Entries = {}
        if self.file.exists():
            self.entries = yaml.safe_load(self.file.read_text("utf-8"))
        self.english = {
            folder: nbformat.read(path, as_version=4)
            for folder in ("", "solutions/")
            if (path := book / f"{folder}{name}.ipynb").exists()
        }

    def cells(self) -> Iterator[tuple[str, Any]]:
        for folder, notebook in self.english.items():
            yield from ((folder + cell.id, cell) for cell in notebook.cells)

    def code(self, key: str, cell: Any) -> str:
        """A code cell as the twin runs it, before its strings are translated."""
        code = cell.source
        for piece, instead in self.entries.get(key, {}).get("code", {}).items():
            code = code.replace(piece, instead)
        return code

    def wanted(self) -> Entries:
        """The entries that the English calls for, with None for what is missing.

        A string's translation moves to the cell that now uses it first.
        """
        elsewhere: dict[str, str | None] = {}
        for entry in reversed(self.entries.values()):
            elsewhere |= _strings(entry)
        wanted: Entries = {}
        seen: set[str] = set()
        for key, cell in self.cells():
            old, entry = self.entries.get(key, {}), {}
            if prose(cell):
                entry = {"from": old.get("from"), "prose": old.get("prose")}
            strings = {}
            for text in literals(cell.source) if cell.cell_type == "code" else []:
                if text in _strings(old):
                    strings[text] = _strings(old)[text]
                elif is_wordy(text) and text not in seen:
                    strings[text] = elsewhere.get(text)
            seen |= strings.keys()
            rest = {
                "strings": {en: zh for en, zh in strings.items() if en != zh},
                "keep": [en for en, zh in strings.items() if en == zh],
                "code": old.get("code"),
                "glosses": old.get("glosses"),
                "own numbers": old.get("own numbers"),
            }
            wanted[key] = entry | {part: value for part, value in rest.items() if value}
        return {key: entry for key, entry in wanted.items() if entry}

    def save(self) -> None:
        text = yaml.dump(
            self.entries, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=999
        )
        self.file.parent.mkdir(exist_ok=True)
        self.file.write_text(text, "utf-8")

    def twins(self) -> Iterator[tuple[Path, Any]]:
        """Where each Chinese notebook goes, and its cells, with the English outputs."""
        strings: dict[str, str | None] = {}
        groups = [g for e in self.entries.values() for g in e.get("glosses", [])]
        for folder, english in self.english.items():
            notebook = deepcopy(english)
            for cell in notebook.cells:
                entry = self.entries.get(folder + cell.id, {})
                strings |= _strings(entry)
                chinese = (entry.get("prose") or prose(cell)).strip("\n")
                if cell.cell_type == "markdown":
                    here = f"{folder}{self.name}.ipynb"
                    cell.source = by_cell(chinese, self.book, here)
                    continue
                cell.source = translate(self.code(folder + cell.id, cell), strings)
                if chinese:
                    cell.metadata.mystnb.image.alt = chinese
            if groups and any("glossed(" in cell.source for cell in notebook.cells):
                first = [cell.cell_type for cell in notebook.cells].index("code")
                defined = glosses.definition(glosses.read(self.book, groups))
                notebook.cells.insert(first, defined)
            path = self.book / "zh" / f"{folder}{self.name}.ipynb"
            yield path, _formatted(notebook, path)


def prose(cell: Any) -> str:
    if cell.cell_type == "markdown":
        return cell.source
    return cell.metadata.get("mystnb", {}).get("image", {}).get("alt", "")


def digest(english: str) -> str:
    return "v" + sha256(english.encode()).hexdigest()[:10]  # never a number to YAML


def _strings(entry: dict[str, Any]) -> dict[str, str | None]:
    return entry.get("strings", {}) | {text: text for text in entry.get("keep", [])}


def _formatted(notebook: Any, path: Path) -> Any:
    """A translation has another width, so its lines break elsewhere."""
    command = [sys.executable, "-m", "ruff", "format", "--stdin-filename", str(path)]
    source = nbformat.writes(notebook)
    run = subprocess.run(command, input=source, capture_output=True, encoding="utf-8")
    if run.returncode:
        sys.exit(f"A translated string breaks the code.\n{run.stderr}")
    return nbformat.reads(run.stdout, as_version=4)


class _Dumper(yaml.SafeDumper):  # type: ignore[misc]
    """Writes prose as it reads, with no quotes or escapes."""

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> Any:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
