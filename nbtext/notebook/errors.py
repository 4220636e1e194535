"""Errors and warnings as a few plain lines, for a reader who changes only settings."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from nbtext.support.errors import Message, Option, system_error
from nbtext.support.terminal import printable
from nbtext.support.wording import say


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

    def setting(option: Option) -> str:
        name = prefix + option.name.upper()
        return f'{name} = "{option.value}"' if option.value else name

    def worded(problem: object) -> str:
        match problem:
            case Message():
                return problem.worded(setting)
            case FileNotFoundError(filename=name) if name:
                return say(
                    "There is no file {name!r} beside this notebook. Upload it, or "
                    "correct {prefix}FILE.",
                    name=str(name),
                    prefix=prefix,
                )
            case OSError():
                return system_error(problem)
        return str(problem)

    def note(message: object, *_: object, **__: object) -> None:
        print(say("Note: {note}", note=printable(worded(message))))

    try:
        with warnings.catch_warnings(action="always", category=UserWarning):
            warnings.showwarning = note
            yield
    except (OSError, ValueError) as error:
        raise Problem(printable(worded(error))) from None
