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


def npm_folder(package: str, version: str) -> Path:
    """An npm package, installed in or above the working folder, or beside nbtext."""
    for folder in (Path.cwd(), *Path.cwd().parents, Path(__file__).parents[2]):
        if (found := folder / "node_modules" / package).is_dir():
            return found
    command = f"npm install --no-save --ignore-scripts {package}@{version}"
    raise FileNotFoundError(
        say(
            "This data needs npm, from nodejs.org. In {folder}, run: {command}",
            folder=Path.cwd(),
            command=command,
        )
    )
