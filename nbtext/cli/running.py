"""Running a command, with one line for each warning or error."""

import errno
import sys
import warnings
from importlib import import_module

from nbtext.cli.arguments import parse
from nbtext.cli.streams import show, tell
from nbtext.support.terminal import printable
from nbtext.support.wording import say


def run(argv: list[str]) -> int:
    try:
        if sys.stdout is None:
            raise ValueError(
                say("standard output is closed: send it to a file or a pipe.")
            )
        try:
            options = vars(parse(argv))
        finally:
            show()  # flush what --help wrote
        del options["language"]  # `main` has set it
        command = import_module(f"nbtext.cli.{options.pop('command')}")
        with warnings.catch_warnings():
            warnings.showwarning = lambda text, *_, **__: tell(
                printable(say("warning: {text}", text=text))
            )
            command.run(**options)
        return 0
    except BrokenPipeError:  # the reader has had enough, as `head` does
        return 0
    except OSError as error:
        if error.errno == errno.ENOMEM:
            raise MemoryError from error
        problem = str(error)
        if error.filename:
            problem = say(
                "{filename}: {reason}",
                filename=error.filename,
                reason=say(str(error.strerror)),
            )
    except ValueError as error:
        problem = str(error)
    tell(printable(problem))
    return 1
