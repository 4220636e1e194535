"""Running a command, with one line for each warning or error."""

import errno
import sys
import warnings
from typing import Any

from nbtext.cli import jobs
from nbtext.cli.arguments import parse
from nbtext.cli.predict import predict
from nbtext.cli.streams import show, tell
from nbtext.corpus.reading import read_words
from nbtext.support.errors import system_error
from nbtext.support.terminal import printable_json
from nbtext.support.wording import say


def run(argv: list[str]) -> int:
    if sys.stdout is None:
        tell(say("standard output is closed: send it to a file or a pipe."))
        return 1
    try:
        try:
            options = vars(parse(argv))
        finally:
            show()  # flush what --help wrote
        del options["language"]  # `main` has set it
        with warnings.catch_warnings():
            warnings.showwarning = _show_warning
            _dispatch(**options)
        return 0
    except BrokenPipeError:  # the reader has had enough, as `head` does
        return 0
    except OSError as error:
        if error.errno == errno.ENOMEM:
            raise MemoryError from error
        tell(system_error(error))
    except ValueError as error:
        tell(str(error))
    return 1


def _dispatch(command: str, **options: Any) -> None:
    if command == "predict":
        return predict(**options)
    as_json, corpus = options.pop("json", False), options.pop("corpus")
    if command == "train":
        for name in ("stop_words", "user_words"):
            options[name] = options[name] and read_words(options[name])
        report = jobs.train_file(corpus, **options)
    elif command == "evaluate":
        shares = dict(options.pop("share"))
        report = jobs.evaluate_file(path=corpus, shares=shares, **options)
    else:
        report = jobs.review_file(corpus, **options)
    show(printable_json(report.figures) if as_json else report)


def _show_warning(message: object, *_: object, **__: object) -> None:
    tell(say("warning: {text}", text=message))
