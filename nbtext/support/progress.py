"""A progress bar for work that lasts."""

import sys
from collections.abc import Iterable
from functools import partial
from typing import Any

from tqdm import tqdm


def progress(doing: str, items: Iterable[Any], total: int | None = None) -> Any:
    """It shows on a terminal, or in a notebook after a longer wait, and in no log."""
    bar = partial(tqdm, items, doing, total, unit="", leave=False)
    if "ipykernel" in sys.modules:
        return bar(delay=20)  # unless TQDM_DISABLE is set, as it is for stored outputs
    return bar(delay=0.5, disable=None if sys.stderr else True)
