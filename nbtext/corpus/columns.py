"""Which columns hold the texts and the labels."""

import re
from pathlib import Path

from nbtext.corpus.header import Top
from nbtext.corpus.names import BOOKKEEPING, LESS_USUAL, Choices, sought
from nbtext.support.errors import InputError, Option
from nbtext.support.wording import listing, say


def choose_columns(
    path: Path, top: Top, choices: Choices, named: bool
) -> dict[str, int]:
    """The column of each role. `named` says that the top row is surely a header."""
    nouns = {"text": say("the text"), "label": say("the label")}

    def ask(problem: str) -> ValueError:
        cells = [str(value) for value in top.row.values]
        listed = listing(f"{i} {cell[:30]!r}" for i, cell in enumerate(cells[:30]))
        return InputError(
            "{path}: {problem}. The columns are {listed}. Choose by name or "
            "number, with {options}.",
            path=path,
            problem=problem,
            listed=listed,
            options=[Option(role) for role in choices],
        )

    def find(role: str) -> int | None:
        choice = choices.get(role)
        if isinstance(choice, int):
            if not 0 <= choice < len(top.names):
                raise ask(say("there is no column {choice}", choice=choice))
            return choice
        if choice is None and not named:
            return None
        names = sought(role, choices)
        found = [i for i, name in enumerate(top.names) if name == names[0]]
        found = found or [i for i, name in enumerate(top.names) if name in names]
        if choice is not None and not found:
            raise ask(say("no column is called {choice!r}", choice=choice))
        if len(found) > 1 and role in choices:
            raise ask(say("several columns could hold {role}", role=nouns[role]))
        return found[0] if found else None

    found = {role: find(role) for role in ("text", "label")}
    # A column that was asked for in one role cannot be guessed for the other.
    for role, other in [("text", "label"), ("label", "text")]:
        if found[role] == found[other] and choices.get(role) is None:
            found[role] = None
    columns = {role: i for role, i in found.items() if i is not None}
    likely = {
        role: [
            i
            for i, name in enumerate(top.names)
            if named and names.fullmatch(name) and i not in columns.values()
        ]
        for role, names in LESS_USUAL.items()
        if role in choices and role not in columns
    }
    hints = {role: at[0] for role, at in likely.items() if len(at) == 1}
    # Less usual names outweigh the values only if they settle every role, and fit.
    if len(hints) < len(likely) or (
        "text" in hints and _is_classes(top, hints["text"])
    ):
        columns |= _by_elimination(top, columns, "label" in choices)
    columns = {r: i for r, i in hints.items() if i not in columns.values()} | columns
    columns |= _by_elimination(top, columns, "label" in choices)
    for role in choices:
        if role not in columns and likely[role][1:]:
            raise ask(say("several columns could hold {role}", role=nouns[role]))
        if role not in columns:
            raise ask(say("cannot tell which column holds {role}", role=nouns[role]))
    if columns["text"] == columns.get("label"):
        raise ask(say("the text and the label must be different columns"))
    return columns


def _by_elimination(top: Top, known: dict[str, int], labelled: bool) -> dict[str, int]:
    """The roles of the one or two columns that are left, if their values fit."""
    spare = [i for i in top.row.filled() if i not in known.values()]
    spare = [i for i in spare if top.names[i] not in BOOKKEEPING]
    if len(spare) == 1 and "text" not in known and _has_words(top, spare[0]):
        return {"text": spare[0]}
    if len(spare) == 1 and list(known) == ["text"] and labelled:
        return {"label": spare[0]} if _could_be_labels(top, spare[0]) else {}
    if len(spare) == 2 and not known:
        for label_at, text_at in (spare, spare[::-1]):
            if _is_evident(top, label_at, text_at):
                return {"text": text_at, "label": label_at}
    return {}


def _has_words(top: Top, column: int) -> bool:
    return any(re.search(r"[^\W\d]", value) for value in top.values(column))


def _could_be_labels(top: Top, column: int) -> bool:
    values = top.values(column)
    return len(set(values)) < len(values) or len(values) <= 3


def _is_classes(top: Top, column: int) -> bool:
    """Whether it holds a few short values, over and over, as "feedback" may."""
    values = top.values(column)
    return all(len(v) <= 20 for v in values) and 2 * len(set(values)) <= len(values)


def _is_evident(top: Top, label_at: int, text_at: int) -> bool:
    """Labels repeat more than texts do or, failing that, are shorter."""
    labels, texts = ([top.names[i], *top.values(i)] for i in (label_at, text_at))
    repeats = [len(values) - len(set(values)) for values in (labels, texts)]
    shorter = len("".join(labels)) < len("".join(texts))
    evident = repeats[0] > repeats[1] or (repeats[0] == repeats[1] and shorter)
    return evident and _could_be_labels(top, label_at) and _has_words(top, text_at)
