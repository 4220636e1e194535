"""nbgrader's kernel, in a throwaway folder, with a limit on time and memory.

This contains accidents. It is no defence against code that means harm.
"""

import ctypes
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any

import psutil
from nbformat import NotebookNode
from nbformat.v4 import new_notebook
from nbgrader.preprocessors import Execute

MEMORY = 2 * 2**30
_PR_SET_CHILD_SUBREAPER = 36
# IPython's own exit lets the cell finish, and then ends the kernel under the next one.
PREAMBLE = """\
import os as _os, sys as _sys, hidden_checks
exit = quit = _sys.exit
_sys.stdout = _sys.stderr = open(_os.devnull, "w", encoding="utf-8")
"""


class _Quiet(Execute):  # type: ignore[misc]
    """Keeps only errors. nbgrader takes a warning to fail, and a number for marks."""

    def process_message(self, msg: Any, cell: NotebookNode, cell_index: int) -> Any:
        if msg["msg_type"] in ("error", "status"):
            return super().process_message(msg, cell, cell_index)
        return None


@contextmanager
def kernel(files: dict[str, bytes]) -> Iterator[Callable[[NotebookNode, int], None]]:
    """Give a function that runs a cell, beside `files`, for at most so many seconds."""
    client = _Quiet(
        kernel_name="python3",
        interrupt_on_timeout=False,  # which code can ignore
        shutdown_kernel="immediate",
    )
    client.nb = new_notebook()
    client.reset_execution_trackers()
    client.log.disabled = True

    def run(cell: NotebookNode, seconds: int) -> None:
        client.nb.cells, client.timeout = [cell], seconds
        client.execute_cell(cell, 0, store_history=False)

    with ExitStack() as stack:
        home = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        for name, content in files.items():
            Path(home, name).write_bytes(content)
        kept = ("PATH", "PYTHONPATH", "LANG", "LC_ALL", "SYSTEMROOT")
        env = {name: os.environ[name] for name in kept if name in os.environ}
        env |= {"HOME": home, "TMPDIR": home, "PYTHONHASHSEED": "0"}
        env |= {"PIP_NO_INDEX": "1", "OMP_NUM_THREADS": "1"}
        stack.enter_context(_watched())
        stack.enter_context(
            client.setup_kernel(cwd=home, env=env, stdout=DEVNULL, stderr=DEVNULL)
        )
        yield run


@contextmanager
def _watched() -> Iterator[None]:
    """End the processes started inside: on leaving, or once they take too much."""
    if sys.platform == "linux":  # adopt orphans, so that none gets out of sight
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    me, done = psutil.Process(), Event()
    earlier = set(me.children(recursive=True))

    def started() -> list[psutil.Process]:
        return [p for p in me.children(recursive=True) if p not in earlier]

    def end(processes: list[psutil.Process]) -> None:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def watch() -> None:
        while not done.wait(0.2):
            processes, used = started(), 0
            for process in processes:
                with suppress(psutil.Error):
                    used += process.memory_info().rss
            if used > MEMORY:
                end(processes)

    watcher = Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
        while left := started():
            end(left)
            psutil.wait_procs(left, timeout=1)
