"""What import-linter's contracts, in pyproject.toml, cannot say."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
SOURCES = [
    path
    for folder in ("nbtext", "benchmarks", "tools", "book/_ext", "book/course/decks")
    for path in (ROOT / folder).rglob("*.py")
]


def borrowed_private_names(source):
    """Private names that are imported, or reached through an imported name."""
    nodes = list(ast.walk(ast.parse(source)))
    imported = {node.name for node in nodes if isinstance(node, ast.alias)}
    reached = {
        node.attr
        for node in nodes
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", 0) in imported
    }
    return {name for name in imported | reached if name[0] == "_" != name[1:2]}


def test_no_private_name_crosses_a_module():
    assert borrowed_private_names("from a import _b, c; c._d, c.__doc__") == {
        "_b",
        "_d",
    }
    found = {p.name: borrowed_private_names(p.read_text("utf-8")) for p in SOURCES}
    assert {name: names for name, names in found.items() if names} == {}
