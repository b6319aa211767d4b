"""What the architecture promises about the code's shape."""

import ast
from collections import Counter
from graphlib import TopologicalSorter

from tests.mazes import ROOT

MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_bytes()
    )
    for path in (ROOT / "game").rglob("*.py")
}
CLASSES = [node for tree in MODULES.values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]


def imported_by(tree):
    """Imports inside functions count, and so do those for types alone."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{each.name}" for each in node.names)
            yield from (name if name in MODULES else node.module for name in names)


def methods_of(kind):
    return {node.name: node for node in kind.body if isinstance(node, ast.FunctionDef)}


def descendants(name):
    children = [kind for kind in CLASSES if name in map(ast.unparse, kind.bases)]
    return children + [each for child in children for each in descendants(child.name)]


def test_there_are_no_import_cycles():
    graph = {name: set(imported_by(tree)) & MODULES.keys() - {name} for name, tree in MODULES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


def test_no_two_classes_share_a_name():
    assert [name for name, count in Counter(kind.name for kind in CLASSES).items() if count > 1] == []


def test_no_constructor_calls_a_method_that_a_subclass_overrides():
    for kind in CLASSES:
        calls = (
            node
            for node in ast.walk(methods_of(kind).get("__init__", ast.Pass()))
            if isinstance(node, ast.Call)
        )
        called = {ast.unparse(call.func).removeprefix("self.") for call in calls}
        assert not [name for each in descendants(kind.name) for name in methods_of(each) if name in called], (
            kind.name
        )
