"""The assignments' words, in both languages."""

import tomllib
from pathlib import Path

from . import LANGUAGES

WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))


def pick(pair: list[str], language: str) -> str:
    return pair[LANGUAGES.index(language)]


def say(key: str, language: str, *values: object) -> str:
    return pick(WORDS["says"][key], language).format(*values)
