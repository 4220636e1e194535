"""Tables and answer checks for the chapters."""

from nbtext.notebook.checks import check
from nbtext.notebook.tables import Table
from nbtext.notebook.terminal import printable

__all__ = ["Table", "check", "printable"]
