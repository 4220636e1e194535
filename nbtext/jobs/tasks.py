"""What a person should do next with each row of a sheet under review."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np

from nbtext import few_labels, sampling
from nbtext.corpus.sheet import Entry, Sheet
from nbtext.jobs.measuring import Sample
from nbtext.support.saving import is_untouched
from nbtext.support.wording import say, speaking

_TURNS = ["random", "doubtful", "random", "doubtful", "doubtful"]
ROUND = 50  # labels
RANDOM = ROUND * _TURNS.count("random") // len(_TURNS)  # of them
_FEW_CHECKS = 10  # a round, while there are rows to label


def wording() -> dict[str, str]:
    return {
        "check": say("check this label"),
        "label": say("label this row"),
        "checked": say("checked"),
        "skipped": say("skipped"),
    }


def settled(sheet: Sheet, entries: Sequence[Entry], sample: Sample) -> dict[int, str]:
    """The rows that were checked or skipped, from the last round's `task` column."""
    kinds: dict[str, str] = {}
    for language in ("en", "zh"):
        with speaking(language):
            kinds |= {words: kind for kind, words in wording().items()}
    before = [kinds.get(str(sheet.added_cell(entry, "task"))) for entry in entries]
    # The person worked down the list, as far as the rows are mostly labelled.
    asked = [i for i, kind in enumerate(before) if kind == "label"]
    asked.sort(key=lambda i: sheet.added_number(entries[i], "review") or 0)
    reached = np.cumsum([0, *np.where(sample.labelled[asked], 1, -1)]).argmax()
    passed = {*asked[:reached], *(i for i, k in enumerate(before) if k == "skipped")}
    done = {i: "skipped" for i in sorted(passed) if not sample.labelled[i]}
    # A label that was kept leaves no mark, so the sign of a check is a saved sheet.
    unread = "check" in before and is_untouched(sheet.path)
    checked = ["checked"] if unread else ["check", "checked"]
    return done | {i: "checked" for i in sample.own.tolist() if before[i] in checked}


def to_label(sample: Sample, P: np.ndarray, barred: set[int]) -> tuple[list[int], int]:
    """One row of each unlabelled text, and how many the sample needs at the least.

    Those come first. After them, two rows in five continue the random order, and the
    others are the most doubtful. `P` is nan for a row with no evidence.
    """
    texts, rows = sample.texts, np.flatnonzero(~sample.labelled).tolist()
    first = {texts[i]: i for i in reversed(rows) if i not in barred}
    possible = [i for i in sample.order if sample.labelled[i] or texts[i] in first]
    random = [first[texts[i]] for i in possible if texts[i] in first]
    start = {texts[i] for i in possible[: sampling.FEWEST]}
    needed = 0 if len(sample.rows) else max(len(start & first.keys()), 1)
    doubtful = random
    if P.shape[1] > 1:
        doubtful = [random[j] for j in few_labels.worth_labelling(P[random])]

    queue = dict.fromkeys(list(dict.fromkeys(random))[:needed])
    rest = {"random": iter(random), "doubtful": iter(doubtful)}
    sources = cycle(rest[turn] for turn in _TURNS)
    while len(queue) < len(first):
        queue[next(i for i in next(sources) if i not in queue)] = None
    return list(queue), needed


def to_check(sample: Sample, P: np.ndarray, barred: set[int], busy: bool) -> list[int]:
    """The most doubtful labels. Each is asked only once, so they must be few."""
    if P.shape[1] < 2:
        return []
    doubtful = sample.own[few_labels.doubtful_labels(P[sample.own], sample.y)]
    return [i for i in doubtful if i not in barred][: _FEW_CHECKS if busy else ROUND]
