"""A folder with a folder of text files for each class."""

from collections.abc import Iterator
from pathlib import Path

from nbtext._plumbing.inputs import LONGEST_TEXT
from nbtext.corpus.files import decoding, too_long
from nbtext.corpus.notes import Notes

_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")  # hidden where they are made


def read(
    root: Path, encoding: str, errors: str, notes: Notes
) -> Iterator[tuple[str, str, str]]:
    """The (file name, text, label) of each file."""

    def visible(path: Path) -> bool:
        parts = path.relative_to(root).parts
        return not any(p.startswith(".") or p.lower() in _SYSTEM_FILES for p in parts)

    for folder in filter(visible, sorted(root.iterdir())):
        files = [f for f in sorted(folder.rglob("*")) if f.is_file() and visible(f)]
        if folder.name.lower() in ("train", "test"):
            notes.add("read as a class, but perhaps a corpus", folder.name)
        if not files:
            what = "empty" if folder.is_dir() else "outside any class's folder"
            notes.add(f"{what}, skipped", folder.name)
        for file in files:
            with (
                decoding(file, encoding),
                file.open(encoding=encoding, errors=errors) as stream,
            ):
                text = stream.read(LONGEST_TEXT + 1)
            if len(text) > LONGEST_TEXT:
                raise too_long(file, 1)
            yield file.relative_to(root).as_posix(), text.strip(), folder.name
