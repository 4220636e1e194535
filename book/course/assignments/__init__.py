"""The course's two assignments: `make course` writes them, and `make mark` marks."""

NAMES = {"1": "1-classifier", "2": "2-audit"}
LANGUAGES = ("en", "zh")
