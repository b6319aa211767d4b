import ctypes
import sys
from types import SimpleNamespace

import pytest

from game.files import languages as module
from game.files.languages import OWN_NAME, choose_language, languages, use_language
from game.files.system_languages import VARIABLES
from game.maze.words import tr, trn

POLISH = f"""
msgid ""
msgstr ""
"Language: pl\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"
"Content-Type: text/plain; charset=utf-8\\n"

msgid "{OWN_NAME}"
msgstr "polski"

msgid "{{n}} move"
msgid_plural "{{n}} moves"
msgstr[0] "{{n}} ruch"
msgstr[1] "{{n}} ruchy"
msgstr[2] "{{n}} ruchów"
"""


@pytest.fixture
def system(monkeypatch):
    for variable in VARIABLES:
        monkeypatch.delenv(variable, raising=False)
    return monkeypatch


@pytest.fixture
def polish(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "CATALOGUES", tmp_path)
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    yield tmp_path / "pl.po"
    module._catalogue.cache_clear()


def test_each_language_has_its_own_name():
    assert next(iter(languages().items())) == ("en", "English")
    assert languages()["zh_CN"] == "简体中文"


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANGUAGE": "zh_CN", "LC_ALL": "C"}, "zh_CN"),
        ({"LANGUAGE": "tlh:zh:en"}, "zh_CN"),
        ({"LANGUAGE": "en_GB:zh_CN"}, "en"),
        ({"LANGUAGE": "", "LANG": "zh_CN.UTF-8"}, "zh_CN"),
        ({"LC_ALL": "C", "LANG": "zh_CN.UTF-8"}, "en"),
        ({"LC_MESSAGES": "zh_SG.GBK", "LANG": "en_US.UTF-8"}, "zh_CN"),
        ({"LANG": "zh-Hans-CN"}, "zh_CN"),
        ({"LANGUAGE": "../:*::"}, "en"),
    ],
)
def test_the_language_follows_the_system(system, variables, code):
    for variable, value in variables.items():
        system.setenv(variable, value)
    assert choose_language("") == choose_language("a language that was removed") == code


def test_the_setting_outranks_the_system(system):
    system.setenv("LANGUAGE", "zh_CN")
    assert choose_language("en") == "en"


@pytest.mark.parametrize(("number", "code"), [(0x0804, "zh_CN"), (0x0409, "en"), (0x1400, "en")])
def test_windows_is_asked_for_the_language_of_its_menus(system, number, code):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: number)
    system.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    system.setattr(sys, "platform", "win32")
    assert choose_language() == code


def test_one_file_adds_a_language_with_its_own_plurals(polish):
    assert languages() == {"en": "English", "pl": "polski"}
    use_language("pl")
    assert [trn("{n} move", "{n} moves", n) for n in (1, 3, 5)] == ["1 ruch", "3 ruchy", "5 ruchów"]
    use_language("en")
    assert tr(OWN_NAME) == OWN_NAME


def test_an_edited_translation_is_compiled_again(polish):
    assert languages()["pl"] == "polski"
    polish.write_text(POLISH.replace("polski", "Polski"), encoding="utf-8")
    module._catalogue.cache_clear()  # As the next launch would find it.
    assert languages()["pl"] == "Polski"
    assert len(list(polish.parent.glob("*.mo"))) == 1
