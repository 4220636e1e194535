"""Find and read the notebooks in a folder, however they were handed in."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

_STAMP = re.compile(r"nbtext-assignment/([\w-]+)/(en|zh)/[0-9a-f]{12}")
_OUR_TABLES = re.compile(r"marks(-\d+)?\.csv")


@dataclass
class Submission:
    name: str  # its path, which a spreadsheet will not take for a number or a date
    fault: str = ""  # why it cannot be marked, as a key of words.toml
    stamp: str = ""
    assignment: str = ""
    language: str = ""
    cells: list[tuple[str, str]] = field(default_factory=list)  # type and source
    has_siblings: bool = False


def find(folder: Path) -> list[Submission]:
    """One for each notebook, and for each file or folder at the top that has none."""
    found = []
    for entry in sorted(folder.iterdir()):
        if _is_litter(Path(entry.name)) or _OUR_TABLES.fullmatch(entry.name):
            continue
        inside = sorted(entry.rglob("*")) if entry.is_dir() else [entry]
        notebooks = [
            path
            for path in inside
            if path.suffix.lower() == ".ipynb"
            and path.is_file()
            and not _is_litter(path.relative_to(folder))
        ]
        for path in notebooks:
            found.append(_read(path, path.relative_to(folder).as_posix()))
            found[-1].has_siblings = len(notebooks) > 1
        if not notebooks:
            found.append(Submission(entry.name + "/" * entry.is_dir(), "stray"))
    return found


def _is_litter(path: Path) -> bool:
    litter = ("__MACOSX", ".ipynb_checkpoints", ".DS_Store", "Thumbs.db", ".git")
    return any(part in litter or part.startswith("._") for part in path.parts)


def _read(path: Path, name: str) -> Submission:
    # Not by nbformat, which would refuse a notebook for faults that do not matter here.
    try:
        notebook = json.loads(path.read_bytes())
        cells = [
            (
                cell["cell_type"],
                "".join(cell["source"]).encode(errors="replace").decode(),
            )
            for cell in notebook["cells"]
        ]
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return Submission(name, "corrupt")
    # Some editors drop the metadata, and some students the first cell.
    stamp = _STAMP.search(str([cells, notebook.get("metadata")]))
    if not stamp:
        return Submission(name, "foreign")
    return Submission(name, "", stamp[0], stamp[1], stamp[2], cells)
