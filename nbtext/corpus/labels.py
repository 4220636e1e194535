"""The labels in a cell, which a labelling tool may write as a list."""

import json


def labels_in(cell: str) -> list[str]:
    """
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
