"""Which columns hold the texts and the labels: names tell, or else values do."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from nbtext.corpus.names import LESS_USUAL, Wanted, as_name
from nbtext.corpus.rows import Row
from nbtext.support.errors import InputError, Option
from nbtext.support.wording import listing, say

# Labelling tools add these, and they hold neither texts nor labels.
_BOOKKEEPING = "id annotation_id annotator created_at updated_at lead_time".split()


@dataclass(eq=False)
class Column:
    """A column's top cell, which may be its name, and a sample of the rows below."""

    number: int
    name: str
    below: list[Row]

    @cached_property
    def values(self) -> list[str]:
        cells = (as_name(row.cell(self.number)) for row in self.below)
        return [cell for cell in cells if cell]

    def is_regular(self) -> bool:
        """Whether it has a name, or a value in every row, as an index has."""
        return bool(self.name) or all(r.cell(self.number).strip() for r in self.below)

    def could_be_texts(self) -> bool:
        return any(re.search(r"[^\W\d]", value) for value in self.values)

    def could_be_labels(self) -> bool:
        return len(set(self.values)) < len(self.values) or len(self.values) <= 3

    def is_classes(self) -> bool:
        """Whether it holds a few short values, over and over, as "feedback" may."""
        short = all(len(value) <= 20 for value in self.values)
        return short and 2 * len(set(self.values)) <= len(self.values)

    def likeness_to_labels(self) -> tuple[int, int]:
        """Labels repeat more than texts do or, failing that, are shorter."""
        cells = [self.name, *self.values]
        return len(cells) - len(set(cells)), -len("".join(cells))


def choose_columns(
    path: Path, top: Row, columns: list[Column], wanted: Wanted, named: bool
) -> dict[str, Column]:
    """The column of each role. `named` says that the top row is surely a header."""
    nouns = {"text": say("the text"), "label": say("the label")}

    def ask(problem: str) -> InputError:
        cells = enumerate(top.values[:30])
        return InputError(
            "{path}: {problem}. The columns are {listed}. Choose by name or number, "
            "with {options}.",
            path=path,
            problem=problem,
            listed=listing(f"{i} {str(cell)[:30]!r}" for i, cell in cells),
            options=[Option(role) for role in wanted.choices],
        )

    def best_named(role: str, among: list[Column]) -> list[Column]:
        ranks = {column: wanted.rank(role, column.name) for column in among}
        return [c for c, rank in ranks.items() if 0 < rank == max(ranks.values())]

    found: dict[str, Column] = {}
    for role, choice in wanted.choices.items():
        if isinstance(choice, int):
            if not 0 <= choice < len(columns):
                raise ask(say("there is no column {choice}", choice=choice))
            found[role] = columns[choice]
        elif choice is not None:
            if not (best := best_named(role, columns)):
                raise ask(say("no column is called {choice!r}", choice=choice))
            if best[1:]:
                raise ask(say("several columns could hold {role}", role=nouns[role]))
            found[role] = best[0]
    if len(set(found.values())) < len(found):
        raise ask(say("the text and the label must be different columns"))

    # A usual name settles a role, even one that is not wanted. Another only hints.
    hints: dict[str, list[Column]] = {}
    for role in ("text", "label") if named else ():
        best = best_named(role, [c for c in columns if c not in found.values()])
        if role in found or not best:
            continue
        if wanted.rank(role, best[0].name) == LESS_USUAL:
            hints[role] = best
        elif best[1:] and role in wanted.choices:
            raise ask(say("several columns could hold {role}", role=nouns[role]))
        else:
            found[role] = best[0]

    missing = [role for role in wanted.choices if role not in found]
    hinted = {r: hints[r][0] for r in missing if len(hints.get(r, [])) == 1}
    # Hints outweigh the values only if they settle every role, and fit.
    if len(hinted) < len(missing) or ("text" in hinted and hinted["text"].is_classes()):
        found |= _by_values(columns, found)
    found = {r: c for r, c in hinted.items() if c not in found.values()} | found
    for role in wanted.choices:
        if role not in found:
            found |= _by_values(columns, found)
        if role not in found and hints.get(role, [])[1:]:
            raise ask(say("several columns could hold {role}", role=nouns[role]))
        if role not in found:
            raise ask(say("cannot tell which column holds {role}", role=nouns[role]))
    return found


def _by_values(columns: list[Column], found: dict[str, Column]) -> dict[str, Column]:
    """The roles of the one or two columns that are left, if their values fit."""
    spare = [c for c in columns if c.name not in ("", *_BOOKKEEPING)]
    match [column for column in spare if column not in found.values()]:
        case [text] if "text" not in found and text.could_be_texts():
            return {"text": text}
        case [label] if list(found) == ["text"] and label.could_be_labels():
            return {"label": label}
        case [a, b] if not found and a.likeness_to_labels() != b.likeness_to_labels():
            text, label = sorted([a, b], key=Column.likeness_to_labels)
            if text.could_be_texts() and label.could_be_labels():
                return {"text": text, "label": label}
    return {}
