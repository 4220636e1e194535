"""Put each module's docstrings under its heading on the API page.

The page itself then needs no directive that JupyterLab would show raw.
"""

import re

from sphinx.application import Sphinx

_AUTODOC = r"""\g<0>

```{eval-rst}
.. automodule:: \1
   :members:
   :inherited-members: tuple
   :exclude-members: prior, likelihood
```"""


def _expand(app: Sphinx, page: str, source: list[str]) -> None:
    if page == "book/api":
        source[0] = re.sub(r"(?m)^## (nbtext\.[\w.]+)$", _AUTODOC, source[0])


def setup(app: Sphinx) -> None:
    app.connect("source-read", _expand)
