"""Corpora and fonts that arrive inside other packages."""

from importlib.util import find_spec
from pathlib import Path

from nbtext.support.wording import say


def data_file(package: str, *parts: str) -> Path:
    """A file inside a package, found without the slow import of that package."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(
            say(
                "This data comes with the package {package}. In your clone of nbtext, "
                'run: pip install ".[chapters]"',
                package=package,
            )
        )
    return Path(spec.origin).parent.joinpath(*parts)
