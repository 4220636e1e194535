"""The folded cell that lets a twin show Chinese beside its English data."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import nbformat
import yaml

CELL = "define-glossed"
_CODE = '''\
# 英文词句的中文释义，只用于显示，不参与计算。
GLOSSES = {glosses}


def glossed(english):
    """给一个词句、一组词句或字典的键附上释义；没有释义的保持原样。"""
    if isinstance(english, dict):
        return dict(zip(glossed(list(english)), english.values()))
    if not isinstance(english, str):
        return [glossed(each) for each in english]
    return f"{{english}}（{{GLOSSES[english]}}）" if english in GLOSSES else english'''


def read(book: Path, groups: Iterable[str]) -> dict[str, str]:
    every = yaml.safe_load((book / "zh/text/glosses.yml").read_text("utf-8"))
    return {en: zh for group in groups for en, zh in every[group].items()}


def definition(glosses: dict[str, str]) -> Any:
    metadata = {
        "tags": ["hide-input"],
        "jupyter": {"source_hidden": True},
        "mystnb": {
            "code_prompt_show": "展开 glossed：给英文词句附上中文释义",
            "code_prompt_hide": "收起",
        },
    }
    code = _CODE.format(glosses=glosses)
    return nbformat.v4.new_code_cell(code, id=CELL, metadata=metadata)
