"""Label Studio's exports, where a text can have several people's annotations."""

from collections import defaultdict
from typing import Any

from nbtext.corpus.notes import Notes
from nbtext.support.wording import say


def flattened(task: dict[str, Any], notes: Notes) -> dict[str, Any]:
    """A task of the full JSON export, with its data and its choices as columns.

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


def merged(
    rows: list[tuple[int | str, str, str]], notes: Notes
) -> list[tuple[int | str, str, str]]:
    """A row for each text, where CSV and JSON-MIN have one for each annotation."""
    labels: dict[str, set[str]] = defaultdict(set)
    places: dict[str, int | str] = {}
    for place, text, label in rows:
        places.setdefault(text, place)
        labels[text] |= {label} - {""}
    for text, place in places.items():
        if len(labels[text]) > 1:
            note = say("with annotations that disagree, left without a label")
            notes.add(note, place)
            labels[text].clear()
    return [(place, text, "".join(labels[text])) for text, place in places.items()]
