"""Errors and warnings that carry the options which would mend them."""

import errno
from collections.abc import Callable
from typing import NamedTuple

from nbtext.support.wording import say


class Option(NamedTuple):
    """An option that a message advises, perhaps with the value to give it."""

    name: str
    value: str = ""

    def __str__(self) -> str:
        keyword = f'{self.name}="{self.value}"' if self.value else f"{self.name}="
        flag = f"--{self.name} {self.value}".rstrip()
        return say("{keyword} ({flag} on the command line)", keyword=keyword, flag=flag)


class Message(Exception):
    """A sentence for `say`, and its fields. One may be an option, or a list of them.

    >>> error = InputError("Give {option}.", option=Option("sheet"))
    >>> print(error)
    Give sheet= (--sheet on the command line).
    >>> error.worded(lambda option: option.name.upper())
    'Give SHEET.'
    """

    def __init__(self, english: str, /, **fields: object) -> None:
        self.english, self.fields = english, fields
        super().__init__(self.worded(str))

    def worded(self, spell: Callable[[Option], str]) -> str:
        """The sentence, with each option as `spell` writes it."""

        def filled(field: object) -> object:
            if isinstance(field, list):
                return say(" and ").join(map(spell, field))
            return spell(field) if isinstance(field, Option) else field

        return say(self.english, **{k: filled(v) for k, v in self.fields.items()})


class InputError(Message, ValueError):
    """A file or an option that the user can mend."""


class InputWarning(Message, UserWarning):
    """A guess that the user can overrule."""


def system_error(error: OSError) -> str:
    """The file and what is wrong with it, in our words where the fault is common."""
    if not error.filename:
        return str(error)
    reason = {
        errno.ENOENT: say("No such file or directory"),
        errno.EACCES: say("Permission denied"),
        errno.EISDIR: say("Is a directory"),
        errno.ENOTDIR: say("Not a directory"),
        errno.ELOOP: say("Too many levels of symbolic links"),
        errno.ENOSPC: say("No space left on device"),
        errno.EROFS: say("Read-only file system"),
    }.get(error.errno or 0, error.strerror)
    return say("{filename}: {reason}", filename=error.filename, reason=reason)
