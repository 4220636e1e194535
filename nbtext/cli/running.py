"""Running a command, with one line for each warning or error."""

import errno
import sys
import warnings
from importlib import import_module

from nbtext.cli.arguments import parse
from nbtext.cli.streams import say, show
from nbtext.notebook import printable


def run(argv: list[str] | None) -> int:
    try:
        if sys.stdout is None:
            raise ValueError("standard output is closed: send it to a file or a pipe.")
        try:
            options = vars(parse(sys.argv[1:] if argv is None else argv))
        finally:
            show()  # flush what --help wrote
        command = import_module(f"nbtext.cli.{options.pop('command')}")
        with warnings.catch_warnings():
            warnings.showwarning = lambda text, *_, **__: say(
                printable(f"warning: {text}")
            )
            command.run(**options)
        return 0
    except BrokenPipeError:  # the reader has had enough, as `head` does
        return 0
    except OSError as error:
        if error.errno == errno.ENOMEM:
            raise MemoryError from error
        problem = (
            f"{error.filename}: {error.strerror}" if error.filename else str(error)
        )
    except ValueError as error:
        problem = str(error)
    say(printable(problem))
    return 1
