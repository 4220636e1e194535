"""A file or a folder as a corpus, with its labels tidied."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from nbtext.corpus.files import File
from nbtext.corpus.formats import exports, folder
from nbtext.corpus.labelled import Corpus
from nbtext.corpus.names import fold
from nbtext.corpus.notes import Notes
from nbtext.corpus.rows import Labelled
from nbtext.corpus.sheet import Sheet
from nbtext.support.errors import InputError, Option
from nbtext.support.wording import say, shorten


def read_corpus(
    path: str | os.PathLike[str],
    *,
    text: str | int | None = None,
    label: str | int | None = None,
    encoding: str = "utf-8-sig",
    errors: str = "strict",
    sheet: str | None = None,
) -> Corpus:
    """Read a CSV, TSV, JSON or fastText file, a workbook, or a folder of classes.

    `text` and `label` name a column, or number it from 0. They can be left out if
    the columns have usual names, or if there are just two. `encoding` and `errors`
    are as for `open`. `sheet` names a workbook's sheet, if several are filled.

    The labels come back as strings. Those that differ only in case, width,
    spacing or a final full stop, or as 1 and 1.0, take their commonest spelling.
    One warning lists any such change, and the rows that were skipped or repaired.
    """
    return read_labelled(
        path, text=text, label=label, encoding=encoding, errors=errors, sheet=sheet
    )


def read_labelled(
    path: str | os.PathLike[str],
    *,
    remembered: str | None = None,
    text: str | int | None = None,
    label: str | int | None = None,
    **reading: Any,
) -> Corpus:
    """`read_corpus`, trying the `remembered` name of the text column first."""
    file = File(Path(os.path.expanduser(path)), **reading)
    rows: list[Labelled]
    if file.path.is_dir():
        for name, given in [("text", text), ("label", label), ("sheet", file.sheet)]:
            if given is not None:
                raise InputError(
                    "{path} is a folder, so it has no columns or sheets to "
                    "choose. Leave out {option}.",
                    path=file.path,
                    option=Option(name),
                )
        rows, notes, text_column = list(folder.read(file)), file.notes, None
    else:
        sheet = Sheet(file, {"text": text, "label": label}, remembered)
        rows, notes, text_column = list(sheet), sheet.notes, sheet.text_name
        if {"annotation_id", "annotator"} <= set(sheet.names):
            rows = exports.merged(rows, notes)
        if sheet.separator:
            _note_swallowed_rows(rows, sheet.separator, notes)

    _note_several_labels(rows, notes)
    corpus = _tidy(rows, notes, text_column)
    if not corpus:
        raise InputError(
            "{path} holds no labelled text. Give a file with a text and a label "
            "in each row, or a folder with a text file or a folder for each class.",
            path=file.path,
        )
    notes.warn()
    return corpus


def read_words(path: Path) -> list[str]:
    """The lines of a word list that are not blank."""
    try:
        return [line.rstrip("\r\n") for line in File(path).lines() if line.strip()]
    except ValueError as error:
        raise InputError(
            "{path} is no word list: save it as UTF-8 text.", path=path
        ) from error


def usual_spellings(labels: Iterable[str]) -> dict[str, str]:
    """The commonest spelling of each label, without the spaces around it."""
    usual: dict[str, str] = {}
    spellings = Counter(map(str.strip, labels)).most_common()
    return {label: usual.setdefault(fold(label), label) for label, _ in spellings}


def _note_several_labels(rows: list[Labelled], notes: Notes) -> None:
    """A label such as "anger,joy", whose parts are labels elsewhere."""
    parts = {
        label: {fold(part) for part in re.split("[,;|/+#，；、]", label)}
        for label in {label for _, _, label in rows}
    }
    single = {min(found) for found in parts.values() if len(found) == 1} - {""}
    for place, _, label in rows:
        if len(parts[label]) > 1 and parts[label] <= single:
            notes.add(say("with what seem several labels, read as one class"), place)


def _note_swallowed_rows(rows: list[Labelled], separator: str, notes: Notes) -> None:
    """Two stray quotation marks turn the rows between them into one valid cell."""
    labels = {label.strip() for _, _, label in rows} - {""}
    for place, text, _ in rows:
        lines = [line for line in text.split("\n") if separator in line]
        cells = separator.join(lines).split(separator)
        if "\n" in text and not labels.isdisjoint(map(str.strip, cells)):
            notes.add(say("with a quoted text that seems to hold other rows"), place)


def _tidy(rows: list[Labelled], notes: Notes, text_column: str | None) -> Corpus:
    usual = usual_spellings(label for _, _, label in rows)
    sizes = Counter(usual[label.strip()] for _, _, label in rows)
    corpus, respelled = Corpus([], [], text_column), []
    for place, text, given in rows:
        label = usual[given := given.strip()]
        if not text.strip() or not given:
            notes.add(say("with no text or no label, skipped"), place)
            continue
        if label != given:
            respelled.append((place, shorten(given), shorten(label)))
        # Among large classes, a class of one is often a footer or a shifted cell.
        if sizes[label] == 1 and len(rows) >= 4 * len(sizes):
            notes.add(say("with a label that no other has, kept"), place)
        corpus.texts.append(text)
        corpus.labels.append(label)
    for place, old, new in respelled:  # last, so that many of them cannot hide a loss
        note = say("with the label {old!r}, read as {new!r}", old=old, new=new)
        notes.add(note, place)
    return corpus
