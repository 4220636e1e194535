"""A progress bar for work that lasts."""

import sys
from collections.abc import Iterable
from typing import Any

from tqdm import tqdm


def progress(
    doing: str, items: Iterable[Any] | None = None, total: int | None = None
) -> Any:
    """It shows on a terminal, or in a notebook after a longer wait, and in no log."""
    in_notebook = "ipykernel" in sys.modules
    return tqdm(
        items,
        doing,
        total,
        unit="",
        leave=False,
        disable=False if in_notebook else None if sys.stderr else True,
        delay=20 if in_notebook else 0.5,
    )
