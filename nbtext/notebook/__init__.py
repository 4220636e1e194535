"""Tables, answer checks, short errors and the choice of language, for the chapters."""

from nbtext.notebook.checks import check, check_answer
from nbtext.notebook.errors import plainly
from nbtext.support.tables import Table
from nbtext.support.terminal import printable
from nbtext.support.wording import set_language

__all__ = ["Table", "check", "check_answer", "plainly", "printable", "set_language"]
