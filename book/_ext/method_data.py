"""Write the starting state of each <div class="widget-method" data-case="CASE">."""

import json
from pathlib import Path
from typing import Any

import yaml
from anchors import BOOK
from sphinx.application import Sphinx

from nbtext import datasets

_MAIL = {
    "en": {
        "classes": ["ham", "spam"],
        "messages": [
            ("win cash now", 1),
            ("free cash free prize", 1),
            ("lunch now", 0),
            ("free for lunch", 0),
            ("call me now", 0),
            ("bring cash for lunch", 0),
        ],
        "text": "win free cash",
    },
    "zh": {
        "classes": ["正常", "垃圾"],
        "messages": [
            ("马上 赢 现金", 1),
            ("免费 现金 免费 大奖", 1),
            ("马上 吃饭", 0),
            ("食堂 免费 吃饭", 0),
            ("马上 回 电话", 0),
            ("食堂 吃饭 带 现金", 0),
        ],
        "text": "免费 赢 现金",
    },
}
_BOARD_CLASSES = {"en": ["fine", "abusive"], "zh": ["正常", "辱骂"]}
_RANT = " ".join(["You stupid idiot!"] * 120)


def cases(language: str) -> dict[str, dict[str, Any]]:
    posts = datasets.board()  # chapters 4 to 6 count the English posts in both editions
    usual = {"alpha": 1, "bag": False, "logs": False}
    board = usual | {
        "classes": _BOARD_CLASSES[language],
        "messages": list(zip(posts.texts, posts.labels, strict=True)),
    }
    return {
        "whole": usual | _MAIL[language] | {"bag": True},
        "zero": board | {"text": "Are you a cook?", "alpha": 0},
        "cure": board | {"text": "The cook is a stupid idiot."},
        "underflow": board | {"text": _RANT, "bag": True},
    }


def chinese() -> dict[str, str]:
    """The gloss of each English word and post that chapters 4 to 6 mention."""
    groups = yaml.safe_load((BOOK / "zh/text/glosses.yml").read_text("utf-8"))
    glosses = {"i": "我", "I cook": "我做饭", _RANT: "“你这个愚蠢的白痴！”重复 120 遍"}
    for name in ["board words", "board posts", "new words", "new posts"]:
        glosses |= groups[name]
    return glosses


def _write_cases(app: Sphinx, error: Exception | None) -> None:
    if not error:
        language = app.config.language[:2]
        data = {
            "nbtextMethodCases": cases(language),
            "nbtextMethodGlosses": chinese() if language == "zh" else {},
        }
        file = Path(app.outdir) / "_static" / "method-cases.js"
        text = json.dumps(data, ensure_ascii=False)
        file.write_text(f"Object.assign(window, {text});\n", "utf-8")


def setup(app: Sphinx) -> None:
    app.connect("build-finished", _write_cases)
