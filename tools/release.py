"""Record what a release promises, for tests/package/test_promises.py to hold.

Run `python -m tools.release NAME` on the released commit. It writes the public
names, flags and pages to tests/data/releases/NAME.json, and sample models with
their answers to tests/data/format-N, unless that format has its samples already.
"""

import contextlib
import importlib
import inspect
import io
import json
import re
import sys
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

import numpy as np

import nbtext
from nbtext.cli import main

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"

# Model-labelled. The classes differ in size and the texts in length, and some
# repeat, so that the prior, the length scaling and the contrast all matter.
TRAINING = {
    "food": [
        "The bread is warm, warm and fresh",
        "A new air fryer for the bread",
        "soup",
        "soup",
        "空氣炸鍋做的麵包很好吃",
        "汤太咸了，面包不新鲜",
    ],
    "hotel": [
        "The room in New York is clean, and the bed is warm",
        "noisy room, noisy street",
        "环境和服务都不错",
        "房間太吵，睡不著",
    ],
    "tech": [
        "My C++ soft\u200bware is slow",
        "电脑很慢，很慢",
        "the new screen is not good",
    ],
}
TEXTS = [
    "warm warm bread in a noisy room",
    "The new C++ soft\u200bware from New York",
    "空气炸锅很慢",
    "环境和服务太吵，我睡不著",
    "Not warm :( İstanbul ★★☆☆☆ 不新鲜",
    "zzzz",
    "",
]
WORDS: dict[str, Any] = {
    "stop_words": ["the", "的", "is slow"],
    "user_words": ["空气炸锅", "和服", "c++", "New York"],
}
SETTINGS: dict[str, dict[str, Any]] = {
    "default": {},
    "words-set": {"features": "words"},
    "words-bag-raw": {"features": "words", "counts": "bag", "calibrate": False},
    "ngrams-bag": {"features": "ngrams", "counts": "bag", "alpha": 0.5},
    "ngrams-untuned": {"features": "ngrams", "alpha": 1, "calibrate": False},
    "rich-corrected": {"features": "rich", "correct": True, **WORDS},
    "rich-bag": {"features": "rich", "counts": "bag"},
    "opposites": {"features": "rich", "correct": True},
    "integer-labels": {"features": "ngrams"},
    "stop-and-user-words": {"features": "ngrams", **WORDS},
}


def parameters(thing: Any) -> list[list[str]] | None:
    """The name, kind and default of each parameter, or None for a plain value."""
    if not callable(thing):
        return None
    return [
        [p.name, p.kind.name, "" if p.default is p.empty else repr(p.default)]
        for p in inspect.signature(thing).parameters.values()
        if not p.name.startswith("_")
    ]


def members(thing: Any) -> list[str]:
    """A class's methods and properties, but only those that the API page shows."""
    return [
        name
        for name, member in inspect.getmembers(thing)
        if inspect.isclass(thing) and name[0] != "_" and not hasattr(tuple, name)
        if inspect.isroutine(member) or isinstance(member, property)
        if inspect.getdoc(member)
    ]


def names() -> dict[str, Any]:
    """Each name on the API page, as module:name, with its parameters."""
    found = {f"nbtext:{n}": parameters(getattr(nbtext, n)) for n in nbtext.__all__}
    page = (ROOT / "book" / "api.md").read_text("utf-8")
    for title in re.findall(r"(?m)^## (nbtext\.[\w.]+)$", page):
        module = importlib.import_module(title)
        for name in module.__all__:
            thing = getattr(module, name)
            found[f"{title}:{name}"] = parameters(thing)
            for member in members(thing):
                found[f"{title}:{name}.{member}"] = parameters(getattr(thing, member))
    return found


def flags() -> dict[str, list[str]]:
    """The flags that each command's help lists."""

    def help_for(*command: str) -> str:
        with (
            contextlib.redirect_stdout(io.StringIO()) as out,
            contextlib.suppress(SystemExit),
        ):
            main([*command, "--help"])
        return out.getvalue().partition("examples:")[0]

    commands = re.findall(r"{([\w,]+)} \.\.\.", help_for())[0].split(",")
    return {
        name: sorted(
            set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", help_for(*name.split())))
        )
        for name in ["", *commands]
    }


def pages() -> list[str]:
    sources = [*ROOT.glob("book/*"), *ROOT.glob("book/zh/*")]
    return sorted(
        path.relative_to(ROOT).as_posix()
        for path in sources
        if path.suffix in (".md", ".ipynb")
    )


def answers(model: nbtext.TextClassifier, texts: list[str]) -> dict[str, Any]:
    """All that a program can learn from a model, as JSON would hold it."""
    why = model.explain(texts[0])
    public = [field.name for field in fields(why) if field.name[0] != "_"]
    record = {
        "texts": texts,
        "settings": model.get_params(),
        "classes": model.classes_.tolist(),
        "choices": [model.features_, model.alpha_, model.temperature_],
        "held out": [model.held_out_accuracy_, model.held_out_size_],
        "trials": list(model.trials_.items()),
        "predicted": model.predict(texts).tolist(),
        "probabilities": model.predict_proba(texts).tolist(),
        "top features": list(model.top_features(1000).items()),
        "explanation": {k: v for k, v in asdict(why).items() if k in public},
    }
    return json.loads(json.dumps(record))


def save_samples(scratch: Path) -> None:
    texts = [text for group in TRAINING.values() for text in group]
    labels = [label for label, group in TRAINING.items() for _ in group]
    nbtext.TextClassifier().fit(texts, labels).save(scratch)
    with np.load(scratch) as archive:
        folder = DATA / f"format-{json.loads(archive['header'].tobytes())['version']}"
    scratch.unlink()
    if folder.exists():
        return
    folder.mkdir()
    for name, settings in SETTINGS.items():
        numbers: list[Any] = [
            {"food": 10, "hotel": -1, "tech": 2}[label] for label in labels
        ]
        model = nbtext.TextClassifier(**settings)
        two = [label == "food" for label in labels]  # negation turns words round
        model.fit(
            texts, {"integer-labels": numbers, "opposites": two}.get(name, labels)
        )
        model.save(folder / f"{name}.model")
        reopened = nbtext.TextClassifier.load(folder / f"{name}.model")
        write(folder / f"{name}.json", answers(reopened, TEXTS))


def write(path: Path, record: dict[str, Any]) -> None:
    """JSON with an entry to a line, so that a diff can be read."""
    lines = (json.dumps({k: v}, ensure_ascii=False)[1:-1] for k, v in record.items())
    path.parent.mkdir(exist_ok=True)
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    surface = {"flags": flags(), "pages": pages(), **names()}
    write(DATA / "releases" / f"{sys.argv[1]}.json", surface)
    save_samples(DATA / "scratch.model")
