"""The `nbtext` command (chapter 11)."""

from nbtext.cli import streams

__all__ = ["main"]


def main(argv: list[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    try:
        streams.prepare()
        # NumPy and the rest load from here on, where Ctrl-C is caught.
        from nbtext.cli.running import run

        return run(argv)
    except KeyboardInterrupt:
        streams.say("interrupted")
        return 130
    except MemoryError:
        streams.say("out of memory: close other programs, or try fewer texts")
        return 1
