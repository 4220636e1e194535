"""Mark a folder of submissions into a CSV."""

import csv
import os
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from nbtext.support.saving import free_name

from . import LANGUAGES
from .running import Key, MarkingError, autograde
from .submissions import Submission, find
from .wording import say

LONGEST_ANSWER = 10_000  # a spreadsheet's cell cannot hold much more


def mark_folder(teacher: Path, name: str, folder: Path, seconds: int) -> Path:
    """Write a new table in `folder`, in the language that most submissions are in."""
    keys = {language: Key(teacher, name, language) for language in LANGUAGES}
    if not folder.is_dir():
        raise MarkingError(f"{folder} is not a folder. If it is a zip file, unpack it.")
    if not os.access(folder, os.W_OK):
        raise MarkingError(f"The marks cannot be written in {folder}.")
    submissions = find(folder)
    if all(each.fault == "stray" for each in submissions):
        raise MarkingError(f"There is no notebook in {folder}.")
    language = max(LANGUAGES, key=[each.language for each in submissions].count)

    key = keys[language]
    possible = _by_question(
        {n: c.metadata.nbgrader.points for n, c in key.tests.items()}
    )
    automatic = [say("automatic", language, *each) for each in possible.items()]
    total = say("total", language, possible.total())
    manual = [
        say("manual", language, n, c.metadata.nbgrader.points)
        for n, c in key.written.items()
    ]
    file, written, notes = (
        say(n, language) for n in ("submission", "written", "notes")
    )
    columns = [file, *automatic, total, *manual, *[written] * bool(manual), notes]

    def mark(each: Submission) -> dict[str, str]:
        row, key = {file: each.name}, keys[each.language or language]
        own = [c for c in each.cells if c[1].strip() and c[1] not in key.handed_out]
        code = [source for kind, source in own if kind == "code"]
        if refusal := _refusal(each, key, language):
            remarks = [refusal]
        elif results := autograde(key, code, seconds):
            earned = _by_question({test: mark for test, (mark, _) in results.items()})
            row |= zip(automatic, map(str, earned.values()), strict=True)
            row[total] = str(earned.total())
            remarks = _failures(results, keys[language], language)
        else:
            remarks = [say("crash", language)]
        if manual and not refusal:
            prose = [source for kind, source in own if kind != "code"]
            row[written] = "\n\n".join(prose)[-LONGEST_ANSWER:]
        if each.has_siblings:
            remarks.append(say("several", language))
        return row | {notes: " ".join(remarks)}

    rows = [{file: each.name, notes: say("stopped", language)} for each in submissions]
    place = 0
    try:
        for place, each in enumerate(submissions):
            row = rows[place] = mark(each)
            shown = "".join(c if c.isprintable() else "?" for c in each.name)
            result = f"{row[total]}/{possible.total()}" if total in row else row[notes]
            print(f"[{place + 1}/{len(submissions)}] {shown}: {result}", flush=True)
    except (KeyboardInterrupt, MarkingError) as stop:
        if place == 0:  # there is nothing to keep
            raise
        path, why = _write_new(folder, columns, rows), str(stop) or "Stopped."
        raise MarkingError(f"{why} The marks so far are in {path}.") from None
    return _write_new(folder, columns, rows)


def _refusal(each: Submission, key: Key, language: str) -> str:
    if each.fault:
        return say(each.fault, language)
    if each.assignment != key.name:
        return say("other", language, each.assignment)
    return "" if each.stamp == key.stamp else say("seed", language)


def _failures(
    results: Mapping[str, tuple[float, str]], key: Key, language: str
) -> list[str]:
    """One sentence for each kind of failure, naming its tests."""
    kinds = {
        "AssertionError": "wrong",
        "CellTimeoutError": "slow",
        "KeyboardInterrupt": "slow",
        "NameError": "blank",
        "NotImplementedError": "blank",
    }
    failed: dict[str, list[str]] = {}
    for test, (mark, error) in results.items():
        if not mark:
            kind = kinds.get(error, error)
            about = key.tests[test].source.partition("\n")[0].partition(": ")[2]
            named = test if kind == "blank" else say("test", language, test, about)
            failed.setdefault(kind, []).append(named)
    return [
        say(
            kind if kind in kinds.values() else "error",
            language,
            ", ".join(tests),
            kind,
        )
        for kind, tests in failed.items()
    ]


def _by_question(marks: Mapping[str, float]) -> Counter[str]:
    """Add up tests such as 2a and 2b."""
    sums = Counter[str]()
    for test, mark in marks.items():
        sums[test[:-1]] += round(mark)
    return sums


def _write_new(folder: Path, columns: list[str], rows: list[dict[str, str]]) -> Path:
    """Never over an earlier table, which may hold marks that were typed in."""
    path = folder / "marks.csv"
    if os.path.lexists(path):
        path = free_name(path)
    with path.open(
        "x", encoding="utf-8-sig", errors="backslashreplace", newline=""
    ) as file:
        writer = csv.DictWriter(file, columns, quoting=csv.QUOTE_ALL)
        writer.writeheader()
        writer.writerows({c: _as_text(v) for c, v in row.items()} for row in rows)
    return path


def _as_text(text: str) -> str:
    """A spreadsheet would take these for the start of a formula."""
    return "'" + text if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
