"""Errors and warnings as a few plain lines, for a reader who changes only settings."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from nbtext.support.terminal import printable
from nbtext.support.wording import say

# As `corpus.options.option` writes it, in either language.
_OPTION = re.compile(
    r'([a-z]+)=("\w+")?(?: \(--[\w -]+ on the command line\)|（命令行中用 --[\w -]+）)'
)


class Problem(ValueError):
    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of the traceback."""
        return [
            str(self),
            say("Mend the file or the settings cell, and run all cells again."),
        ]


@contextmanager
def plainly(prefix: str = "") -> Iterator[None]:
    """Print warnings as notes, and stop at a bad file without a traceback.

    A message names an option as chapter 11's setting: `encoding` becomes ENCODING,
    or NEW_ENCODING if `prefix` is `"NEW_"`.
    """

    def setting(match: re.Match[str]) -> str:
        return prefix + match[1].upper() + (f" = {match[2]}" if match[2] else "")

    def reworded(message: object) -> str:
        return printable(_OPTION.sub(setting, str(message)))

    def note(message: object, *_: object, **__: object) -> None:
        print(say("Note: {note}", note=reworded(message)))

    try:
        with warnings.catch_warnings(action="always", category=UserWarning):
            warnings.showwarning = note
            yield
    except (OSError, ValueError) as error:
        message = reworded(error)
        if isinstance(error, FileNotFoundError) and error.filename:
            message = say(
                "There is no file {name!r} beside this notebook. Upload it, or "
                "correct {prefix}FILE.",
                name=str(error.filename),
                prefix=prefix,
            )
        elif isinstance(error, OSError) and error.strerror:
            message = message.replace(error.strerror, say(error.strerror))
        raise Problem(message) from None
