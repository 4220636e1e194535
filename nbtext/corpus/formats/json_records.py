"""JSON objects: one on each line, or all in an array."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from nbtext.corpus.files import File
from nbtext.corpus.formats import exports
from nbtext.corpus.names import Wanted
from nbtext.corpus.rows import Grid, Row
from nbtext.support.errors import InputError

_Records = Iterator[tuple[int, dict[str, Any]]]
_DECODER = json.JSONDecoder(parse_constant=lambda _: None)
_GAP = re.compile(r"[\s,]*")


def fits(file: File, head: list[str]) -> bool:
    start = "".join(line[:1000] for line in head[:3])
    ending = file.path.suffix.lower() in (".jsonl", ".ndjson", ".json")
    return ending or bool(re.match(r'\s*(\[\s*)?\{\s*"', start))


def read(file: File, head: list[str], wanted: Wanted) -> Grid:
    """The values keep every key apart. The cells take "Text" and "text" for one."""
    is_array = head[0].lstrip().startswith("[")
    records = partial(iter, list(_array(file))) if is_array else partial(_lines, file)
    keys: dict[str, int] = {}  # with the number of the first record to have each
    for number, (_, record) in enumerate(records()):
        for key in record:
            keys.setdefault(key, number)
    names: dict[str, str] = {}
    for key, number in keys.items():
        # A key that comes late can supply a missing column, but cannot rival one.
        if number < 1000 or wanted.roles_in([*names, key]) > wanted.roles_in([*names]):
            names.setdefault(_folded(key), key)

    def rows() -> Iterator[Row]:
        for line, record in records():
            folded = {_folded(key): value for key, value in record.items()}
            cells = [_cell(folded.get(name)) for name in names]
            yield Row(line, cells, [record.get(key) for key in keys])

    return Grid(rows, header=Row(0, list(names.values()), list(keys)))


def _folded(key: str) -> str:
    return key.strip().casefold()


def _cell(value: Any) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False)


def _lines(file: File) -> _Records:
    for number, line in enumerate(file.lines(), 1):
        if line.strip():
            try:
                record = {**_DECODER.decode(line)}
            except (ValueError, TypeError, RecursionError) as error:
                raise _not_records(file, number) from error
            yield number, record


def _array(file: File) -> _Records:
    """An item at a time, so that each has its line. A string is a text."""
    source = "".join(file.lines()).rstrip()
    line, start, end = 1, 0, source.index("[") + 1
    while True:
        gap = _GAP.match(source, end)
        end = gap.end() if gap else end
        line, start = line + source.count("\n", start, end), end
        if start == len(source) - 1 and source[start] == "]":
            return
        try:
            item, end = _DECODER.raw_decode(source, start)
            record = {"text": item} if isinstance(item, str) else {**item}
        except (ValueError, TypeError, RecursionError) as error:
            raise _not_records(file, getattr(error, "lineno", line)) from error
        yield line, exports.flattened(record, file.notes)


def _not_records(file: File, line: int) -> ValueError:
    return InputError(
        "{path}, line {line}: expected JSON objects such as {example}, one on each "
        "line or all in one array.",
        path=file.path,
        line=line,
        example='{"text": "...", "label": "..."}',
    )
