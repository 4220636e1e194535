"""Answer a request of book/_static/python-worker.js, with JSON both ways."""

import io
import json
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from contextvars import ContextVar
from importlib import import_module

from running import describe

from nbtext.support.wording import either, speaking

MOST_PRINTED = 10_000  # characters
# Tells the reader how far a long job has got, and starts its time limit again.
progress: ContextVar[Callable[[str], None]] = ContextVar("progress")


class _Printed(io.StringIO):
    """Passes output on at once, so that even a loop that is stopped shows its own."""

    def __init__(self, send: Callable[[str], None]) -> None:
        super().__init__()
        self._send, self._room = send, MOST_PRINTED

    def write(self, text: str) -> int:
        if text and self._room >= 0:
            self._send(text[: self._room])
            self._room -= len(text)
            if self._room < 0:
                self._send(
                    either("\n(The rest is left out.)", "\n（其余输出已省略。）")
                )
        return len(text)


def answer(
    request: str,
    send: Callable[[str], None],
    report: Callable[[str], None] = lambda sentence: None,
) -> str:
    """Call a function of a module in this folder, and `send` whatever is printed."""
    language, module, function, argument = json.loads(request)
    printed = _Printed(send)
    progress.set(report)
    with (
        speaking(language),
        redirect_stdout(printed),
        redirect_stderr(printed),
        warnings.catch_warnings(),  # or a second try would not show them
    ):
        try:
            result = getattr(import_module(module), function)(argument)
            reply = {"ok": True, "result": result, "verdict": ""}
            return json.dumps(reply, allow_nan=False)
        except BaseException as error:
            return json.dumps({"ok": False, "verdict": describe(error)})
