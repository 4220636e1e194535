"""The function exercises that run in the page, and their known mistakes as code."""

import re

from chapter_code import setting
from notebooks import CHAPTERS, code_cells, read

from nbtext.notebook.keys import Function, find

FUNCTIONS = [
    number
    for path in CHAPTERS
    if path.parent.name != "zh"
    for cell in code_cells(read(path))
    if "needs-notebook" not in cell.metadata.get("tags", [])
    for number in re.findall(r'check_answer\("([\d.]+)"', cell.source)
    if isinstance(find(number), Function)
]


def mistake(number, which=0):
    """Code that makes one of the key's mistakes."""
    return f"""from nbtext.notebook.keys import find
wrong = find("{number}").mistakes[{which}][0]
def {setting(number).name}(*arguments):
    return wrong(*arguments)
"""
