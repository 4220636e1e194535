"""What `nbtext train`, `evaluate` and `predict` do and print."""

import io
import os
import sys
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from nbtext import metrics
from nbtext._columns import Choice, Sheet, fold
from nbtext._files import File, decoding, lines
from nbtext._plumbing.inputs import LONGEST_TEXT, MOST_CLASSES
from nbtext.classifier import TextClassifier
from nbtext.corpus import Corpus, _report, read_corpus
from nbtext.notebook import Table, printable
from nbtext.notebook.terminal import printable_json


def train(corpus: Path, output: Path, **options: Any) -> None:
    _check_output(output, corpus)
    data = _read(corpus, options)
    with _progress(total=len(data), desc="splitting") as bar:

        def texts() -> Iterator[str]:
            for text in data.texts:
                yield text
                bar.update()
            bar.set_description("counting and tuning")

        model = TextClassifier().fit(texts(), data.labels)
    model.save(output)

    print(_summary(data))
    print(f"Chose {model.features_} with alpha {model.alpha_:g}.")
    assert model.held_out_accuracy_ is not None  # the defaults always tune
    # A repeated text counts once in the estimate, and so once in its baseline.
    distinct = [label for _, label in set(zip(data.texts, data.labels, strict=True))]
    print(
        "Estimated accuracy on unseen text: "
        + _against_baseline(model.held_out_accuracy_, model.held_out_size_, distinct)
    )
    print(printable(f"Saved {output}."))


def evaluate(model: Path, corpus: Path, **options: Any) -> None:
    classifier, data = TextClassifier.load(model), _read(corpus, options)
    classes = [str(label) for label in classifier.classes_]
    spelling = {fold(label): label for label in classes}
    labels = [x if x in classes else spelling.get(fold(x), x) for x in data.labels]
    if unknown := sorted(set(labels) - set(classes)):
        problem = f"the model has no class {_some(map(repr, unknown))}"
        if set(labels).isdisjoint(classes):
            raise ValueError(
                f"{problem}. It knows {_some(map(repr, classes))}: check --label."
            )
        warnings.warn(f"{problem}, so those texts count as wrong.", stacklevel=1)

    predicted = [str(label) for label in classifier.predict(_progress(data.texts))]
    names, matrix = metrics.confusion_matrix(labels, predicted)
    share = metrics.accuracy(labels, predicted)
    print(_summary(data))
    print(f"Accuracy: {_against_baseline(share, len(labels), labels)}\n")
    rows = zip(
        names, *metrics.precision_recall_f1(matrix).T, matrix.sum(axis=1), strict=True
    )
    print(Table(["class", "precision", "recall", "F1", "texts"], rows))

    wrong = Counter(p for p in zip(labels, predicted, strict=True) if p[0] != p[1])
    if wrong:
        confusions = [[*pair, count] for pair, count in wrong.most_common(5)]
        print("\nCommonest confusions:")
        print(Table(["label", "predicted", "texts"], confusions))


def predict(
    model: Path,
    texts: list[str],
    file: Path | None,
    text: Choice,
    encoding: str,
    explain: bool,
    as_json: bool,
) -> None:
    if texts and file:
        raise ValueError("give texts or --file, not both.")
    if text is not None and not file:
        raise ValueError("--text names a column of --file. Texts need no option.")
    if len(texts) == 1 and os.path.isfile(texts[0]):
        warnings.warn("classifying a file's name. Did you mean --file?", stacklevel=1)
    classifier = TextClassifier.load(model)
    source = _column(file, text, encoding) if file else texts or _stdin(encoding)
    # On a terminal, the answers themselves show the progress.
    for item in source if sys.stdout.isatty() else _progress(source):
        print(_answer(classifier, item, explain, as_json), flush=True)


def _answer(model: TextClassifier, text: str, explain: bool, as_json: bool) -> str:
    if explain and not as_json:
        return f"{printable(text)}\n{model.explain(text)}\n"
    probabilities = model.predict_proba([text])[0]
    best = probabilities.argmax()
    label, probability = model.classes_.item(best), float(probabilities[best])
    if not as_json:
        return f"{printable(str(label))}\t{probability:.3f}"
    record = {"text": text, "label": label, "probability": probability}
    if explain:
        why = model.explain(text)
        record |= {"runner_up": why.runner_up, "prior": why.prior, "pushes": why.pushes}
    return printable_json(record)


def _column(path: Path, text: Choice, encoding: str) -> Iterator[str]:
    sheet = Sheet(File(path, encoding, "strict"), {"text": text})
    yield from (cell for _, cell, _ in sheet)
    if sheet.notes:
        warnings.warn(_report(path, sheet.notes), stacklevel=1)


def _stdin(encoding: str) -> Iterator[str]:
    with decoding("standard input", encoding):
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding=encoding, errors="strict", newline=None)
        for line in lines(sys.stdin, "standard input", LONGEST_TEXT):
            yield line.rstrip("\n")


def _read(path: Path, options: dict[str, Any]) -> Corpus:
    corpus = read_corpus(path, **options)
    classes = len(set(corpus.labels))
    if classes > min(MOST_CLASSES, max(20, 0.9 * len(corpus))):
        raise ValueError(
            f"{path} has {classes:,} different labels for {len(corpus):,} texts. Are "
            f"they ids? Choose a column of up to {MOST_CLASSES:,} classes with --label."
        )
    return corpus


def _check_output(output: Path, corpus: Path) -> None:
    """Refuse before training, and not after."""
    sources = corpus.rglob("*") if corpus.is_dir() else [corpus]
    if output.resolve().is_relative_to(corpus.resolve()) or (
        output.exists() and any(s.exists() and s.samefile(output) for s in sources)
    ):
        raise ValueError(f"{output} is the corpus or part of it: choose another -o.")
    if output.exists() and output.suffix.lower() in (".csv", ".tsv", ".jsonl", ".xlsx"):
        raise ValueError(f"{output} holds data, and would be lost: choose another -o.")
    if not output.parent.is_dir() or (output.exists() and not output.is_file()):
        raise ValueError(
            f"cannot write {output}: give a file name in a folder that exists."
        )


def _summary(corpus: Corpus) -> str:
    sizes = Counter(corpus.labels).most_common()
    listed = _some(f"{label} ({size:,})" for label, size in sizes)
    classes = f"{len(sizes)} classes" if sizes[1:] else "1 class"
    return printable(f"Read {len(corpus):,} texts in {classes}: {listed}.")


def _against_baseline(share: float, size: int, labels: list[str]) -> str:
    label, count = min(Counter(labels).items(), key=lambda item: (-item[1], item[0]))
    # The margin's formula needs about five right answers and five wrong ones.
    sure = np.round(min(share, 1 - share) * size) >= 5
    margin = f" ± {metrics.margin_of_error(share, size):.1%}" if sure else ""
    return (
        f"{share:.1%}{margin}, from {size:,} texts.\n"
        f"Baseline, always answering {printable(label)}: {count / len(labels):.1%}."
    )


def _some(items: Iterable[str]) -> str:
    items = list(items)
    return ", ".join(items[:8]) + (f" and {len(items) - 8:,} more" if items[8:] else "")


def _progress(*items: Any, **options: Any) -> Any:
    """A bar on standard error, if that is a terminal and the work lasts."""
    return tqdm(*items, unit=" texts", disable=None, delay=0.5, leave=False, **options)
