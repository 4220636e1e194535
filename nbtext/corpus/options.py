"""How a message names the option that would settle it."""


def option(name: str, value: str = "") -> str:
    """The one form for every message, which a notebook can find and reword.

    >>> option("sheet")
    'sheet= (--sheet on the command line)'
    >>> option("errors", "replace")
    'errors="replace" (--errors replace on the command line)'
    """
    if value:
        return f'{name}="{value}" (--{name} {value} on the command line)'
    return f"{name}= (--{name} on the command line)"
