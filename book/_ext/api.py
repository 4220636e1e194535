"""Put each module's docstrings under its heading on the API page.

They take the place of the page's own sentence, after its list of names. The page
itself then needs no directive that JupyterLab would show raw.
"""

import re

from sphinx.application import Sphinx

SECTION = re.compile(r"(?m)^## (nbtext\.[\w.]+)\n\n.+\n\n(Names: .+)$")
_AUTODOC = r"""## \1

\2

```{eval-rst}
.. automodule:: \1
   :members:
   :inherited-members: tuple
   :exclude-members: prior, likelihood
```"""


def _expand(app: Sphinx, page: str, source: list[str]) -> None:
    if page == "book/api":
        source[0] = SECTION.sub(_AUTODOC, source[0])


def setup(app: Sphinx) -> None:
    app.connect("source-read", _expand)
