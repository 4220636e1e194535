"""A downloaded notebook's first cell. `make bare` tries it in a new environment."""

import ast
import importlib.metadata
import re
import sys
import tomllib
from unittest.mock import Mock

import nbformat
import pytest
from downloads import standalone
from IPython.core.inputtransformer2 import TransformerManager
from notebooks import CHAPTERS, NOTEBOOKS, ROOT, code_cells, read

URL = "https://github.com/OWNER/NAME"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def names(requirements):
    return [re.match(r"[\w-]+", requirement)[0] for requirement in requirements]


EXTRA = names(PROJECT["optional-dependencies"]["chapters"])


def magics_run():
    """The arguments of each % command that the first cell runs."""
    source, shell = standalone(CHAPTERS[0], "en", URL).cells[0].source, Mock()
    exec(TransformerManager().transform_cell(source), {"get_ipython": lambda: shell})
    return [call.args for call in shell.run_line_magic.call_args_list]


def test_the_first_cell_does_nothing_where_all_is_installed():
    assert magics_run() == []


@pytest.mark.parametrize("missing", EXTRA)
def test_the_first_cell_installs_if_anything_is_missing(missing, monkeypatch):
    real = importlib.metadata.distributions
    monkeypatch.setattr(
        importlib.metadata,
        "distributions",
        lambda name: [] if name == missing else real(name=name),
    )
    assert magics_run() == [("pip", f'install --quiet "nbtext[chapters] @ git+{URL}"')]


def test_the_extra_has_whatever_a_notebook_imports():
    modules = set()
    for cell in (cell for path in NOTEBOOKS for cell in code_cells(read(path))):
        for node in ast.walk(ast.parse(cell.source)):
            if isinstance(node, ast.Import):
                modules |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                modules.add(node.module.split(".")[0])
    providers = importlib.metadata.packages_distributions()
    needed = {providers[m][0] for m in modules - sys.stdlib_module_names - {"nbtext"}}
    assert "scikit-learn" in needed
    assert needed <= {*EXTRA, *names(PROJECT["dependencies"])}


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("url", [URL, ""])
def test_the_chapter_follows_a_note_on_how_to_install(language, url):
    notebook, chapter = standalone(CHAPTERS[0], language, url), read(CHAPTERS[0])
    nbformat.validate(notebook)
    note, *rest = notebook.cells[1:] if url else notebook.cells
    assert (url or 'pip install ".[chapters]"') in note.source
    assert rest == chapter.cells
