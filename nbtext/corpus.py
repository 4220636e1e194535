"""Labelled texts, and reading them from your own files (chapter 11)."""

import os
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nbtext._columns import Notes, Sheet, fold
from nbtext._files import File, decoding, too_long
from nbtext._plumbing.inputs import LONGEST_TEXT

_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")  # hidden where they are made


@dataclass(frozen=True, repr=False)
class Corpus:
    """A list of `texts`, and a list of `labels` in the same order."""

    texts: list[str]
    labels: list[Any]

    def __len__(self) -> int:
        return len(self.texts)

    def __repr__(self) -> str:
        return f"<Corpus: {len(self):,} texts, {len(set(self.labels))} classes>"

    def take(self, rows: Iterable[int]) -> "Corpus":
        """A corpus of just these rows."""
        rows = list(rows)
        return Corpus([self.texts[i] for i in rows], [self.labels[i] for i in rows])


def read_corpus(
    path: str | os.PathLike[str],
    *,
    text: str | int | None = None,
    label: str | int | None = None,
    encoding: str = "utf-8-sig",
    errors: str = "strict",
) -> Corpus:
    """Read a CSV, TSV or JSON Lines file, or a folder that has a folder per class.

    `text` and `label` name a column, or number it from 0. They can be left out if
    the columns have usual names, or if there are just two. `encoding` and `errors`
    are as for `open`.

    The labels come back as strings. Those that differ only in case, width,
    spacing or a final full stop, or as 1 and 1.0, take their commonest spelling.
    One warning lists any such change, and the rows that were skipped or repaired.
    """
    path = Path(os.path.expanduser(path))
    rows: list[tuple[int | str, str, str]]
    if path.is_dir():
        if text is not None or label is not None:
            raise ValueError(f"{path} is a folder, so it has no columns to choose.")
        notes: Notes = defaultdict(list)
        rows = list(_read_folder(path, encoding, errors, notes))
    else:
        sheet = Sheet(File(path, encoding, errors), {"text": text, "label": label})
        rows, notes = list(sheet), sheet.notes
        if sheet.separator:
            _note_swallowed_rows(rows, sheet.separator, notes)

    corpus = _tidy(rows, notes)
    if not corpus:
        raise ValueError(
            f"{path} holds no labelled text. Give a file with a text and a label in "
            "each row, or a folder with a folder of text files for each class."
        )
    if notes:
        warnings.warn(_report(path, notes), stacklevel=2)
    return corpus


def _read_folder(
    root: Path, encoding: str, errors: str, notes: Notes
) -> Iterator[tuple[str, str, str]]:
    def visible(path: Path) -> bool:
        parts = path.relative_to(root).parts
        return not any(p.startswith(".") or p.lower() in _SYSTEM_FILES for p in parts)

    for folder in filter(visible, sorted(root.iterdir())):
        files = [f for f in sorted(folder.rglob("*")) if f.is_file() and visible(f)]
        if folder.name.lower() in ("train", "test"):
            notes["read as a class, but perhaps a corpus"].append(folder.name)
        if not files:
            what = "empty" if folder.is_dir() else "outside any class's folder"
            notes[f"{what}, skipped"].append(folder.name)
        for file in files:
            with (
                decoding(file, encoding),
                file.open(encoding=encoding, errors=errors) as stream,
            ):
                text = stream.read(LONGEST_TEXT + 1)
            if len(text) > LONGEST_TEXT:
                raise too_long(file, 1)
            yield file.relative_to(root).as_posix(), text.strip(), folder.name


def _note_swallowed_rows(
    rows: list[tuple[Any, str, str]], separator: str, notes: Notes
) -> None:
    """Two stray quotation marks turn the rows between them into one valid cell."""
    labels = {label.strip() for _, _, label in rows} - {""}
    for place, text, _ in rows:
        lines = text.split("\n") if "\n" in text else []
        cells = [
            c for line in lines if separator in line for c in line.split(separator)
        ]
        if not labels.isdisjoint(map(str.strip, cells)):
            notes["with a quoted text that seems to hold other rows"].append(place)


def _tidy(rows: list[tuple[Any, str, str]], notes: Notes) -> Corpus:
    usual: dict[str, str] = {}
    spellings = Counter(label.strip() for _, _, label in rows).most_common()
    respelled = {label: usual.setdefault(fold(label), label) for label, _ in spellings}
    sizes = Counter(respelled[label.strip()] for _, _, label in rows)
    corpus = Corpus([], [])
    for place, text, label in rows:
        label = label.strip()
        if not text.strip() or not label:
            notes["with no text or no label, skipped"].append(place)
            continue
        if respelled[label] != label:
            notes[f"with the label {label!r}, read as {respelled[label]!r}"].append(
                place
            )
        # Among large classes, a class of one is often a footer or a shifted cell.
        if sizes[respelled[label]] == 1 and len(rows) >= 4 * len(sizes):
            notes["with a label that no other has, kept"].append(place)
        corpus.texts.append(text)
        corpus.labels.append(respelled[label])
    return corpus


def _report(path: Path, notes: Notes) -> str:
    parts = []
    # Changes of spelling come last, so that many of them cannot hide a lost row.
    for what in sorted(notes, key=lambda what: what.startswith("with the label"))[:10]:
        places = notes[what]
        plural = "s" if len(places) > 1 else ""
        listed = ", ".join(map(repr, places[:10])) + (", ..." if places[10:] else "")
        if isinstance(places[0], int):
            parts.append(f"{len(places):,} row{plural} {what} (line{plural} {listed})")
        else:
            parts.append(f"{len(places):,} item{plural} {what} ({listed})")
    if len(notes) > 10:
        parts.append(f"and {len(notes) - 10:,} more notes on labels")
    return f"{path}: {'; '.join(parts)}."
