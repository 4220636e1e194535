"""JSON Lines: an object on each line."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from nbtext.corpus.files import File, Row


def read(file: File) -> Iterator[Row]:
    """A header of the keys in the first records, and then each record."""

    def records() -> Iterator[tuple[int, dict[str, Any]]]:
        for number, line in enumerate(file.lines(), 1):
            if line.strip():
                try:
                    record = json.loads(line, parse_constant=lambda _: None)
                    yield number, {k.strip().casefold(): v for k, v in record.items()}
                except (ValueError, AttributeError, RecursionError) as error:
                    raise ValueError(
                        f"{file.path}, line {number}: expected JSON Lines, with one "
                        'object such as {"text": "...", "label": "..."} on each line.'
                    ) from error

    def cell(value: Any) -> str:
        if value is None or isinstance(value, str):
            return value or ""
        return json.dumps(value, ensure_ascii=False)

    keys = list({key: None for _, record in islice(records(), 1000) for key in record})
    yield Row(0, keys)
    for number, record in records():
        yield Row(number, [cell(record.get(key)) for key in keys])
