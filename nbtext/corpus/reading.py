"""A file or a folder as a corpus, with its labels tidied."""

import os
from collections import Counter
from pathlib import Path
from typing import Any

from nbtext._plumbing.shortening import shorten
from nbtext.corpus.files import File
from nbtext.corpus.formats import folder
from nbtext.corpus.labelled import Corpus
from nbtext.corpus.names import fold
from nbtext.corpus.notes import Notes
from nbtext.corpus.sheet import Sheet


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
        notes = Notes(path)
        rows = list(folder.read(path, encoding, errors, notes))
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
    notes.warn()
    return corpus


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
            notes.add("with a quoted text that seems to hold other rows", place)


def _tidy(rows: list[tuple[Any, str, str]], notes: Notes) -> Corpus:
    usual: dict[str, str] = {}
    spellings = Counter(label.strip() for _, _, label in rows).most_common()
    respelled = {label: usual.setdefault(fold(label), label) for label, _ in spellings}
    sizes = Counter(respelled[label.strip()] for _, _, label in rows)
    corpus = Corpus([], [])
    for place, text, label in rows:
        label = label.strip()
        if not text.strip() or not label:
            notes.add("with no text or no label, skipped", place)
            continue
        if respelled[label] != label:
            old, new = shorten(label), shorten(respelled[label])
            notes.add(f"with the label {old!r}, read as {new!r}", place)
        # Among large classes, a class of one is often a footer or a shifted cell.
        if sizes[respelled[label]] == 1 and len(rows) >= 4 * len(sizes):
            notes.add("with a label that no other has, kept", place)
        corpus.texts.append(text)
        corpus.labels.append(respelled[label])
    return corpus
