"""Standard output and standard error, either of which may be closed."""

import errno
import io
import os
import sys

from nbtext.support.terminal import printable
from nbtext.support.wording import say


def prepare() -> None:
    if sys.stderr is None:  # or `print` would put warnings among the answers
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def show(*lines: object) -> None:
    """Write and flush standard output. A reader who has gone is a BrokenPipeError."""
    try:
        print("".join(f"{line}\n" for line in lines), end="", flush=True)
    except OSError as error:
        _discard(sys.stdout.fileno())
        # Windows reports a closed pipe as EINVAL: see CPython's subprocess.py.
        if sys.platform == "win32" and error.errno == errno.EINVAL:
            raise BrokenPipeError from error
        error.filename = say("standard output")
        raise


def tell(message: str) -> None:
    """Write a line on standard error. The work goes on if nobody can read it."""
    try:
        print(f"nbtext: {printable(message)}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr.fileno())


def _discard(descriptor: int) -> None:
    """Otherwise Python tries the failed write again as it exits, and complains."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), descriptor)
