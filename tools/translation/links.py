"""Links to Chinese headings, in a form that JupyterLab can follow.

It looks for a link's fragment still percent-encoded, which no such heading matches.
"""

import re
from functools import cache
from pathlib import Path

import yaml

_LINK = re.compile(r"\]\(((?:\.\./|solutions/)?[\w-]+\.ipynb)?#([^)\s]+)\)")


def by_cell(markdown: str, book: Path, notebook: str) -> str:
    """Lead each link to the heading's cell. `notebook` is like "solutions/x.ipynb".

    The heading becomes the link's title, where book/_ext/anchors.py reads it.
    """

    def rewritten(link: re.Match[str]) -> str:
        file, heading = link[1] or Path(notebook).name, link[2]
        target = (book / notebook).parent.joinpath(file).resolve()
        text = book / "zh" / "text" / f"{target.stem}.yml"
        if heading.isascii() or not text.exists():
            return link[0]
        place = target.parent.name == "solutions", _letters(heading)
        cell = _cells(text.read_text("utf-8")).get(place)
        return f"]({file}#cell-id={cell} '{heading}')" if cell else link[0]

    return _LINK.sub(rewritten, markdown)


@cache
def _cells(text: str) -> dict[tuple[bool, str], str]:
    """The cell of each heading, by whether it is a solution's, and by its letters."""
    return {
        ("/" in key, _letters(heading)): key.removeprefix("solutions/")
        for key, entry in reversed(yaml.safe_load(text).items())
        for heading in re.findall(r"(?m)^#+ (.+)", entry.get("prose") or "")
    }


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())
