"""The API page lists the public names, and the notebooks keep to them."""

import ast
import inspect
import re
from importlib import import_module

import pytest
from api import SECTION
from IPython.core.inputtransformer2 import TransformerManager
from notebooks import NOTEBOOKS, ROOT, code_cells, name, read

import nbtext

PAGE = (ROOT / "book" / "api.md").read_text("utf-8")
LISTED = {
    module: re.findall(r"`(\w+)`", names) for module, names in SECTION.findall(PAGE)
}
PUBLIC = {
    f"{module}.{name}"
    for module, names in [*LISTED.items(), ("nbtext", nbtext.__all__)]
    for name in names
}


def unlisted(code):
    """The names that the code takes from nbtext, and that the page does not list."""
    nodes, imported = list(ast.walk(ast.parse(code))), {}
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            imported |= {a.asname or a.name: prefix + a.name for a in node.names}
    used = set(imported.values())
    for node in nodes:
        if isinstance(node, ast.Attribute):
            first, _, rest = ast.unparse(node).partition(".")
            used.add(f"{imported.get(first, first)}.{rest}")
    return {
        name
        for name in used
        if name.startswith("nbtext.")
        if not any(f"{p}.".startswith(f"{name}.") for p in PUBLIC)  # a module of one
        if not any(name.startswith((f"{p}.", f"{p}(", f"{p}[")) for p in PUBLIC)
    }


@pytest.mark.parametrize("module", re.findall(r"(?m)^## (.+)", PAGE))
def test_a_heading_has_a_sentence_and_its_modules_names(module):
    assert sorted(LISTED[module]) == sorted(import_module(module).__all__)


@pytest.mark.parametrize("module", LISTED)
def test_each_function_and_class_has_a_docstring_for_the_site_to_show(module):
    things = [getattr(import_module(module), name) for name in LISTED[module]]
    assert [t for t in things if callable(t) and not inspect.getdoc(t)] == []


@pytest.mark.parametrize("path", NOTEBOOKS, ids=name)
def test_a_notebook_takes_only_listed_names(path):
    python = TransformerManager().transform_cell
    cells = [python(cell.source) for cell in code_cells(read(path))]
    assert unlisted("\n".join(cells)) == set()


@pytest.mark.parametrize(
    "code",
    [
        "from nbtext.features import between",
        "from nbtext import features; features.between('a', 'b'); features.rich([])",
        "from nbtext import features as f; f.between",
        "import nbtext.features; nbtext.features.between",
    ],
)
def test_an_unlisted_name_is_noticed_however_it_is_imported(code):
    assert unlisted(code) == {"nbtext.features.between"}
