"""The package's own sentences, in the reader's language.

The files in the folder zh give the Chinese of each English sentence. An error that
only a programmer meets, such as an argument of the wrong type, stays in English.
"""

import tomllib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

_translations: dict[str, str] = {}


def set_language(language: str) -> None:
    """Word checks, figures, explanations and reports in `"en"` or `"zh"`."""
    if language not in ("en", "zh"):
        raise ValueError(f'language must be "en" or "zh", not {language!r}.')
    _translations.clear()
    for file in sorted(Path(__file__).with_name(language).glob("*.toml")):
        _translations.update(tomllib.loads(file.read_text("utf-8")))


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use this language for a while, and then the one that was in use before."""
    before = dict(_translations)
    try:
        set_language(language)
        yield
    finally:
        _translations.clear()
        _translations.update(before)


def say(english: str, /, **fields: object) -> str:
    """The sentence in the chosen language, with its {fields} filled in."""
    sentence = _translations.get(english) or english
    return sentence.format(**fields) if fields else sentence


def either(english: str, chinese: str) -> str:
    """The one in the chosen language, for words that are kept beside their twin."""
    return chinese if _translations else english


def listing(items: Iterable[str]) -> str:
    """The items, with the language's own kind of comma between them."""
    return say(", ").join(items)


def shorten(label: str) -> str:
    """A label in 60 characters. Both ends stay, since labels often start alike."""
    return label if len(label) <= 60 else f"{label[:40]}...{label[-17:]}"
