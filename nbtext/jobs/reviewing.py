"""A partly labelled sheet, ranked by where a person's time is best spent."""

from collections import Counter
from itertools import chain
from typing import Any

import numpy as np

from nbtext import few_labels
from nbtext.classifier import TextClassifier, fitting, settings
from nbtext.corpus import Corpus
from nbtext.corpus.files import File
from nbtext.corpus.reading import usual_spellings
from nbtext.corpus.sheet import Sheet
from nbtext.corpus.writing import write_table
from nbtext.corpus.writing.cells import new_names
from nbtext.jobs import files, reports
from nbtext.jobs.deciding import Cells, Rule, discreet
from nbtext.support.progress import progress
from nbtext.support.terminal import printable
from nbtext.support.wording import say


def review_file(
    path: files.Name,
    output: files.Name,
    *,
    text: str | int | None = None,
    label: str | int | None = None,
    **reading: Any,
) -> reports.Report:
    """Copy a sheet to `output`, sorted by which rows to look at first.

    First come the labels that a model trained on the other rows disagrees with,
    the least probable first. Then come the unlabelled rows, the most doubtful
    first, and then the rest. After `label_file`'s three columns, `review` is the
    rank, `task` says which kind a row is, and `line` is where it stood.
    """
    source = files.as_path(path)
    target = files.table_target(output, source)
    sheet = Sheet(File(source, **reading), {"text": text, "label": label})
    entries = list(sheet.entries())
    subheaders = [entry for entry in entries if sheet.is_subheader(entry)]
    entries = [entry for entry in entries if not sheet.is_subheader(entry)]
    sheet.notes.warn()
    filled = [i for i, entry in enumerate(entries) if entry.text.strip()]
    old = [i for i in filled if entries[i].label.strip()]
    spelling = usual_spellings([entries[i].label.strip() for i in old])
    labels = [spelling[entries[i].label.strip()] for i in old]
    corpus = Corpus([entries[i].text for i in old], labels)
    reports.refuse_ids(source, labels)

    defaults = settings.checked(TextClassifier().get_params())
    model, P = fitting.fit(corpus.texts, labels, defaults, enough=np.inf)
    rule, held_out, informed = (
        Rule(model.classes),
        dict(zip(old, P, strict=True)),
        ~np.isnan(P[:, 0]),
    )
    answers: list[Cells] = []
    for batch in model.answers(
        progress(say("reviewing"), [e.text for e in entries]), None
    ):
        own = enumerate(np.exp(batch.log_p), len(answers))
        answers += rule.cells(batch, np.array([held_out.get(i, p) for i, p in own]))

    to_check, to_label = say("check this label"), say("label this row")
    number = {name: c for c, name in enumerate(rule.classes)}
    doubtful = few_labels.doubtful_labels(P, np.array([number[x] for x in labels]))
    seen = {i for i in filled if not sheet.is_hidden(entries[i])}
    tasks = {old[j]: to_check for j in doubtful if informed[j] and old[j] in seen}
    # Of a text's copies one is enough, and none if another has a label already.
    new = {entries[i].text.strip(): i for i in sorted(seen - {*old}, reverse=True)}
    for known_text in corpus.texts:
        new.pop(known_text.strip(), None)
    guesses = {i: p for i in sorted(new.values()) if (p := answers[i][1]) is not None}
    if fresh := list(guesses):
        ranked = few_labels.worth_labelling(np.array([*guesses.values()]))
        tasks |= {fresh[j]: to_label for j in ranked}
    tasks |= dict.fromkeys(
        sorted(new.values()), to_label
    )  # last, those with no evidence

    order = dict.fromkeys([*tasks, *filled, *range(len(entries))])
    rows = (
        (
            entries[i],
            [*discreet(answers[i][0], sheet), rank, tasks.get(i), entries[i].line],
        )
        for rank, i in enumerate(order, 1)
    )
    added = [*files.ANSWER_COLUMNS, "review", "task", "line"]
    top = [(entry, [None] * len(added)) for entry in subheaders]
    added = new_names(added, sheet.names)
    write_table(target, sheet, added, chain(top, rows), reordered=True)

    counts = Counter(tasks.values())
    lines = [
        reports.summary(corpus),
        say(
            "Labels to check, the most doubtful first: {count:,}.",
            count=counts[to_check],
        ),
        say("Rows to label, the most useful first: {count:,}.", count=counts[to_label]),
        printable(say("Saved {target}.", target=target)),
    ]
    return reports.Report(lines, {"check": counts[to_check], "label": counts[to_label]})
