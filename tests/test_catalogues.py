"""Every language is complete. After changing a message, run `python -m tests.catalogues` and translate it."""

import ast
from string import Formatter

import pytest
from babel.messages import Catalog

from game.files.languages import CATALOGUES
from tests.catalogues import KEYWORDS, SOURCE, faults, read, template, update


@pytest.fixture(scope="module")
def wanted():
    return template()


@pytest.fixture(scope="module")
def calls():
    """Each call that marks a message written out in it: where it is, the message's forms, and the call."""
    return [
        (f"{path}:{node.lineno}", forms, node)
        for path in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in KEYWORDS
        if (forms := [each.value for each in node.args[:2] if isinstance(each, ast.Constant)])
    ]


@pytest.mark.parametrize("path", sorted(CATALOGUES.glob("*.po")), ids=lambda path: path.stem)
def test_every_message_is_translated(path, wanted):
    assert list(faults(read(path), wanted)) == []


def test_the_extractor_misses_no_message(calls, wanted):
    assert [place for place, forms, _ in calls if forms[0] not in wanted] == []


def test_every_slot_is_filled(calls):
    for place, forms, call in calls:
        given = {keyword.arg for keyword in call.keywords}
        if given and None not in given:
            slots = {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}
            assert slots <= given | ({"n"} if call.func.id == "trn" else set()), place


@pytest.mark.parametrize(
    ("english", "held", "chinese", "flags", "fault"),
    [
        ("Go", None, "", (), "missing"),
        ("Go", "Go", "", (), "missing"),
        ("Go", "Go", "走", ["fuzzy"], "stale"),
        (("a key", "{n} keys"), ("a key", "many keys"), ("钥匙",), (), "stale"),
        (("a key", "{n} keys"), ("a key", "{n} keys"), ("钥匙",), (), "slots differ"),
        ("to {cell}", "to {cell}", "到 {格子}", (), "slots differ"),
        ("to {cell}", "to {cell}", "到 {cell", (), "slots differ"),
        ("not %s", "not %s", "不是", (), "slots differ"),
        (None, "Go", "走", (), "obsolete"),
    ],
)
def test_each_kind_of_fault_is_found(english, held, chinese, flags, fault):
    source, catalogue = Catalog(), Catalog("zh_CN")
    if english:
        source.add(english)
    if held:
        catalogue.add(held, chinese, flags=flags)
    assert [each.split(":")[0] for each in faults(catalogue, source)] == [fault]


def test_a_new_language_begins_with_its_plurals_and_updating_again_changes_nothing(tmp_path):
    source, path = Catalog(), tmp_path / "pl.po"
    source.add(("{n} move", "{n} moves"))
    update(path, source)
    first = path.read_bytes()
    update(path, source)
    assert path.read_bytes() == first
    assert read(path)["{n} move"].string == ("", "", "")
