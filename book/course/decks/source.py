"""Read a deck's Markdown. CONTRIBUTING.md describes the format."""

import re
from pathlib import Path
from typing import NamedTuple

BOOK = Path(__file__).resolve().parents[2]
_REFERENCE = re.compile(r"(?m)^<!-- (output|code|live): ([\w-]+) ([\w-]+) -->$")
_FENCE = re.compile(r"(?ms)^```.*?^```")


class DeckError(ValueError):
    """A mistake in a deck's source."""


class Reference(NamedTuple):
    kind: str
    page: str
    name: str  # a cell's id, or a kind of live figure


class Slide(NamedTuple):
    heading: str
    before: str  # the text above the reference
    reference: Reference | None
    after: str
    notes: str


def edition(language: str) -> str:
    """The folder, under book and under slides, that holds a language's files."""
    return "zh" if language.startswith("zh") else ""


def paths(language: str) -> list[Path]:
    return sorted((BOOK / "course" / "slides" / edition(language)).glob("*.md"))


def read(path: Path) -> list[Slide]:
    slides = []
    text = re.sub(r"(?m)[ \t]+$", "", path.read_text("utf-8"))
    for number, part in enumerate(re.split(r"(?m)^---$", text), 1):
        try:
            slides.append(_slide(part.strip()))
        except DeckError as error:
            raise DeckError(f"{path}, slide {number}: {error}") from None
    return slides


def _slide(text: str) -> Slide:
    parts = re.fullmatch(r"(?ms)##? ([^\n]+)(.*?)^Notes:\s*(\S.*)", text)
    if not parts:
        raise DeckError("it must start with a heading, and end with `Notes: ...`.")
    heading, body, notes = parts.groups()
    found = _REFERENCE.search(body)
    before, after = (
        (body[: found.start()], body[found.end() :]) if found else (body, "")
    )
    if "<!--" in _FENCE.sub("", f"{before}\n{after}\n{notes}"):
        raise DeckError(
            "it may have one reference, alone on a line above the notes, such as "
            "<!-- output: PAGE CELL -->. The other kinds are code and live."
        )
    reference = Reference(*found.groups()) if found else None
    return Slide(heading, before.strip(), reference, after.strip(), notes)
