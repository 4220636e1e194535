"""A user's label, cut to a length that suits a message."""


def shorten(label: str) -> str:
    """At most 60 characters. Both ends stay, since labels often start alike."""
    return label if len(label) <= 60 else f"{label[:40]}...{label[-17:]}"
