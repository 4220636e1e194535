"""What labelling tools and survey sites add to a plain table.

doccano writes a label as a list. In Label Studio a text can have several people's
annotations. Qualtrics has one or two more header rows below the names.
"""

import json
import re
from collections import defaultdict
from typing import Any

from nbtext.corpus.names import as_name
from nbtext.corpus.notes import Notes
from nbtext.corpus.rows import Labelled, Row
from nbtext.support.wording import say

_IMPORT_ID = re.compile(r"""\{\s*["']+ImportId["']""")
_STAMPS = ("startdate", "enddate", "recordeddate", "responseid")


def labels_in(cell: str) -> list[str]:
    """The labels in a cell.

    >>> labels_in("good"), labels_in('["good"]'), labels_in("[]")
    (['good'], ['good'], [])
    >>> labels_in('{"choices": ["a", "b"]}'), labels_in('{"a": 0.0, "b": 1.0}')
    (['a', 'b'], ['b'])
    """
    if not cell.startswith(("[", "{")):
        return [cell]
    try:  # pandas writes a list as ['good']
        value = json.loads(cell if '"' in cell else cell.replace("'", '"'))
    except (ValueError, RecursionError):
        return [cell]
    match value:
        case list(labels) | {"choices": list(labels)}:
            return list(dict.fromkeys(str(x) for x in labels if x is not None))
        case dict() if all(score in (0, 1) for score in value.values()):
            return [label for label, score in value.items() if score]
    return [cell]


def flattened(task: dict[str, Any], notes: Notes) -> dict[str, Any]:
    """A task of Label Studio's JSON export, with its data and its choices as columns.

    Each question has a column, and "label" holds the answers to all of them.
    """
    match task:
        case {"data": dict(data), "annotations": list(annotations)}:
            answers = _answers(annotations)
        case _:
            return task
    agreed = {name: [*min(given)] for name, given in answers.items() if len(given) == 1}
    if len(agreed) < len(answers):
        note = say("with annotations that disagree, left without a label")
        notes.add(note, f"id {task.get('id')}")
    chosen = {"label": [x for labels in agreed.values() for x in labels]} | agreed
    cells = {name: x[0] if len(x) == 1 else x or None for name, x in chosen.items()}
    return data | dict.fromkeys(answers) | cells | task


def _answers(annotations: list[Any]) -> dict[str, set[tuple[str, ...]]]:
    """The different answers that people gave to each question."""
    answers = defaultdict(set)
    for annotation in annotations:
        match annotation:
            case {"result": list(results)} if not annotation.get("was_cancelled"):
                for result in results:
                    match result:
                        case {"from_name": str(name), "value": {"choices": [_, *_]}}:
                            choices = map(str, result["value"]["choices"])
                            answers[name].add(tuple(sorted(choices)))
    return answers


def merged(rows: list[Labelled], notes: Notes) -> list[Labelled]:
    """A row for each text, where CSV and JSON-MIN have one for each annotation."""
    found: dict[str, tuple[int | str, set[str]]] = {}
    for place, text, label in rows:
        found.setdefault(text, (place, set()))[1].update({label} - {""})
    for place, labels in found.values():
        if len(labels) > 1:
            notes.add(
                say("with annotations that disagree, left without a label"), place
            )
            labels.clear()
    return [(place, text, "".join(labels)) for text, (place, labels) in found.items()]


def extra_headers(header: Row, below: list[Row]) -> list[Row]:
    """Qualtrics' row of questions, and that of import ids, which a workbook lacks."""
    for count, row in enumerate(below[:2], 1):
        if any(map(_IMPORT_ID.match, row.cells)):
            return below[:count]
    for i, name in enumerate(map(as_name, header.cells)):
        if name in _STAMPS and below:
            first, *rest = (as_name(row.cell(i)) for row in below[:2])
            # In another language, it is the one row that has no id such as R_1a2b.
            no_id = first and rest and rest[0][:2] == "r_" != first[:2]
            if first.replace(" ", "") == name or no_id:
                return below[:1]
    return []
