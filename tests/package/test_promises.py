"""What each release offered still works. tools/release.py wrote the records."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from nbtext import TextClassifier
from tools import release

RELEASES = [
    json.loads(path.read_text("utf-8"))
    for path in sorted(release.DATA.glob("releases/*.json"))
]
NAMES = [(n, old) for record in RELEASES for n, old in record.items() if ":" in n]
MODELS = sorted(release.DATA.glob("format-*/*.model"))


def accepts_old_calls(old, new):
    """Old parameters keep their place, name and default, and new ones are optional."""
    placed = [p for p in old if p[1].startswith("POSITIONAL")]
    added = [p for p in new if p not in old]
    return (
        new[: len(placed)] == placed
        and all(p in new for p in old)
        and all(default or kind.startswith("VAR") for _, kind, default in added)
    )


@pytest.mark.parametrize(("name", "old"), NAMES, ids=[name for name, _ in NAMES])
def test_a_released_name_takes_its_old_arguments(name, old):
    assert accepts_old_calls(old or [], release.parameters(resolve_name(name)) or [])


@pytest.mark.parametrize(
    ("new", "accepted"),
    [
        (lambda a, b=1, c=2, *, d=3: 0, True),
        (lambda a, c=2, b=1: 0, False),
        (lambda a, b=2: 0, False),
        (lambda z, b=1: 0, False),
        (lambda a, b=1, *, d: 0, False),
    ],
)
def test_each_kind_of_break_is_noticed(new, accepted):
    old = release.parameters(lambda a, b=1: 0)
    assert accepts_old_calls(old, release.parameters(new)) == accepted


@pytest.mark.parametrize("record", RELEASES)
def test_released_flags_and_pages_remain(record):
    flags = release.flags()
    for command, old in record["flags"].items():
        assert set(old) <= set(flags[command])
    assert set(record["pages"]) <= set(release.pages())


def test_modules_are_attributes_of_the_package():
    script = "import nbtext; nbtext.metrics.split, nbtext.notebook.Table, nbtext.corpus"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def same(old, new):
    """Equal but for rounding. A dict may have gained keys."""
    if isinstance(old, dict):
        return all(same(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(same, old, new))
    return type(old) is type(new) and new == pytest.approx(old, abs=1e-10)


@pytest.mark.parametrize("path", MODELS, ids=lambda p: f"{p.parent.name}/{p.stem}")
def test_a_released_model_opens_whole_and_survives_saving_again(path, tmp_path):
    expected = json.loads(path.with_suffix(".json").read_text("utf-8"))
    copy = Path(shutil.copy(path, tmp_path))
    for _ in range(2):
        model = TextClassifier.load(copy)
        found = release.answers(model, expected["texts"])
        assert [key for key in expected if not same(expected[key], found[key])] == []
        model.save(copy)
