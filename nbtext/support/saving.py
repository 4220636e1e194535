"""Writing a file so that nobody's work is lost: neither theirs nor ours.

A file that we write has digits of its checksum as the fraction of a second in its
modification time. Saving it in another program changes both, so they agree only
while it is as we left it. That needs no mark in the file, and no list of files.
"""

import hashlib
import os
import secrets
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from nbtext.support.errors import InputError
from nbtext.support.wording import say

IsOwn = Callable[[Path], bool]
_SECOND, _TICK = 10**9, 100  # in nanoseconds; NTFS keeps nothing finer than a tick


def writable(name: str | PathLike[str]) -> Path:
    """The path, if it is a new file's or that of an ordinary, writable one."""
    path = Path(os.path.expanduser(name))
    if os.fspath(name).endswith(("/", os.sep, "/.")) or path.is_dir():
        raise IsADirectoryError(
            say("cannot write {name}: it names a folder, not a file.", name=name)
        )
    if not path.parent.is_dir():
        raise FileNotFoundError(
            say("cannot write {name}: there is no such folder.", name=name)
        )
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return path
    if not stat.S_ISREG(mode):
        raise InputError("cannot write {name}: it is not an ordinary file.", name=name)
    # Renaming over a file ignores its permissions, and so does an administrator.
    if not (mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(say("cannot write {name}: it is read-only.", name=name))
    return path


def is_untouched(path: Path) -> bool:
    """Whether this file is known to be exactly as `replacing` left it."""
    return _fraction(path) == path.stat().st_mtime_ns % _SECOND


def holds_work(path: Path, is_own: IsOwn) -> bool:
    """Whether replacing this file could lose something."""
    return path.exists() and path.stat().st_size > 0 and not is_own(path)


def free_name(path: Path) -> Path:
    """The first of todo-2.csv, todo-3.csv and so on that nothing has."""
    names = (path.with_name(f"{path.stem}-{n}{path.suffix}") for n in count(2))
    return next(name for name in names if not os.path.lexists(name))


@contextmanager
def replacing(
    name: str | PathLike[str], is_own: IsOwn = is_untouched
) -> Iterator[BinaryIO]:
    """A file beside the target, which takes its place once it is complete.

    If by then the target holds someone's work or cannot be replaced, the file takes
    a free name, which the error gives. Call `writable` first, to fail early.
    """
    target = Path(os.path.realpath(name))  # through a symbolic link, not over it
    temporary = target.parent / f".nbtext-{secrets.token_hex(8)}.tmp"
    opener = partial(os.open, mode=0o600 if target.exists() else 0o666)
    try:
        with open(temporary, "x+b", opener=opener) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        _stamp(temporary)
        _copy_access(target, temporary)
        if problem := _replace(target, temporary, is_own):
            spare = temporary.rename(free_name(target))
            raise FileExistsError(problem.format(name=name, spare=spare))
    except OSError as error:
        if error.errno is None or error.filename not in (None, str(temporary)):
            raise
        raise OSError(error.errno, error.strerror, os.fspath(name)) from error
    finally:
        temporary.unlink(missing_ok=True)


def _replace(target: Path, new: Path, is_own: IsOwn) -> str | None:
    """Put the new file in the target's place, or give the sentence for why not."""
    try:
        if holds_work(writable(target), is_own):
            return say(
                "{name} changed during the run, and is kept. The new file is {spare}."
            )
        new.replace(target)
    except (OSError, ValueError):
        return say(
            "cannot replace {name}: if it is open in Excel or another program, close "
            "it. The new file is {spare}."
        )
    return None


def _fraction(path: Path) -> int:
    """Nanoseconds from the content. Never 0, which is all that a coarse disk keeps."""
    with path.open("rb") as file:
        checksum = int(hashlib.file_digest(file, "sha256").hexdigest(), 16)
    return (1 + checksum % (_SECOND // _TICK - 1)) * _TICK


def _stamp(path: Path) -> None:
    fraction, now = _fraction(path), time.time_ns()
    with suppress(OSError):  # some shared drives let nobody set a time
        os.utime(path, ns=(now, now - (now - fraction) % _SECOND))


def _copy_access(old: Path, new: Path) -> None:
    """Let nobody read the new file who could not read the old one."""
    if not old.is_file():
        return
    mode, group = old.stat().st_mode, old.stat().st_gid
    if group != new.stat().st_gid:  # never on Windows, which has no chown
        try:
            os.chown(new, -1, group)
        except OSError:
            mode &= stat.S_IRWXU
    with suppress(OSError):  # a memory stick has no modes
        new.chmod(mode)
