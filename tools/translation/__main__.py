"""Bring book/zh up to date, and say what is left to translate."""

import argparse
import sys
from pathlib import Path

import nbformat

from tools.refresh import refresh
from tools.translation.chapter import Chapter, digest, prose
from tools.translation.checks import MARK, chapter_problems, page_problems


def names(book: Path) -> list[str]:
    """Every notebook, and each Markdown page that has a twin."""
    return sorted(p.stem for p in [*book.glob("*.ipynb"), *book.glob("zh/*.md")])


def problems(book: Path, name: str) -> list[str]:
    if (book / f"{name}.md").exists():
        return list(page_problems(book, name))
    return list(chapter_problems(Chapter(book, name)))


def sync(book: Path, name: str, translated: list[str]) -> None:
    """Record the `translated` places, and generate and run the page's notebooks."""
    if (english := book / f"{name}.md").exists():
        if name in translated:
            twin = book / "zh" / english.name
            text = MARK.sub("", twin.read_text("utf-8")).rstrip()
            mark = f"<!-- from: {digest(english.read_text('utf-8'))} -->"
            twin.write_text(f"{text}\n\n{mark}\n", "utf-8")
        return
    chapter = Chapter(book, name)
    cells = dict(chapter.cells())
    # Prose whose cell has gone stays at the end, for you to reuse or delete.
    orphans = {
        k: e for k, e in chapter.entries.items() if k not in cells and "prose" in e
    }
    chapter.entries = chapter.wanted() | orphans
    for key, entry in chapter.entries.items():
        if entry.get("prose"):
            entry["prose"] = entry["prose"].strip("\n") + "\n"
            if key in cells and {name, f"{name}:{key}"} & {*translated}:
                entry["from"] = digest(prose(cells[key]))
    chapter.save()
    for path, twin in chapter.twins():
        old = nbformat.read(path, as_version=4).cells if path.exists() else []
        before, now = (
            [c for c in each if c.cell_type == "code"] for each in (old, twin.cells)
        )
        if [c.source for c in before] == [c.source for c in now]:
            for cell, stored in zip(now, before, strict=True):
                cell.outputs = stored.outputs
                cell.execution_count = stored.execution_count
            nbformat.write(twin, path)
        else:
            refresh(path, twin)


if __name__ == "__main__":
    book = Path("book")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", help="such as 05-smoothing; all if none")
    parser.add_argument("--translated", nargs="*", default=[], metavar="PAGE[:CELL]")
    arguments = parser.parse_args()
    chosen = [*arguments.pages, *(p.partition(":")[0] for p in arguments.translated)]
    if unknown := set(chosen) - set(names(book)):
        parser.error(f"There is no page called {min(unknown)}.")
    found = []
    for name in dict.fromkeys(chosen or names(book)):
        sync(book, name, arguments.translated)
        found += problems(book, name)
    print("\n".join(found) or "The two editions are in step.")
    sys.exit(bool(found))
