"""How a message names the option that would settle it."""

from nbtext.support.wording import say


def option(name: str, value: str = "") -> str:
    """The one form for every message, which a notebook can find and reword.

    >>> option("sheet")
    'sheet= (--sheet on the command line)'
    >>> option("errors", "replace")
    'errors="replace" (--errors replace on the command line)'
    """
    keyword = f'{name}="{value}"' if value else f"{name}="
    flag = f"--{name} {value}".rstrip()
    return say("{keyword} ({flag} on the command line)", keyword=keyword, flag=flag)
