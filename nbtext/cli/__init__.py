"""The `nbtext` command (chapter 11)."""

import signal
import sys
from contextlib import ExitStack, suppress

from nbtext.cli import streams
from nbtext.support.wording import say, speaking

__all__ = ["main"]


def main(argv: list[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    argv = sys.argv[1:] if argv is None else argv
    with ExitStack() as stack:
        try:
            streams.prepare()
            _stop_tidily(stack)
            # NumPy and the rest load from here on, where Ctrl-C is caught.
            stack.enter_context(speaking(_language(argv)))
            from nbtext.cli.running import run

            return run(argv)
        except KeyboardInterrupt as stop:
            streams.tell(say("interrupted"))
            return 128 + (stop.args[0] if stop.args else signal.SIGINT)
        except MemoryError:
            streams.tell(say("out of memory: close other programs, or try fewer texts"))
            return 1


def _stop_tidily(stack: ExitStack) -> None:
    """Take `kill` or a closed terminal as Ctrl-C, so that no half-made file stays."""

    def stop(number: int, _: object) -> None:
        raise KeyboardInterrupt(number)

    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)  # Windows has no SIGHUP
        if number and signal.getsignal(number) == signal.SIG_DFL:  # not under nohup
            with suppress(ValueError):  # only the main thread may do this
                stack.callback(signal.signal, number, signal.signal(number, stop))


def _language(argv: list[str]) -> str:
    """Read ahead of the other arguments, so that a mistake in them is told in it."""
    import argparse

    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--language", nargs="?")
    return "zh" if parser.parse_known_args(argv)[0].language == "zh" else "en"
