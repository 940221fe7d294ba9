import ast
import re
import tomllib
from functools import cache
from string import Formatter

import pytest

from gridjudge.core.locale import choose_locale, current_locale
from gridjudge.core.text import Text
from tests.support import ROOT


def _messages():
    for path in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if (
                isinstance(node, ast.Call)
                and getattr(node.func, "id", "") == "Text"
                and isinstance(node.args[0], ast.Constant)
            ):
                yield f"{path.name}:{node.lineno}", [argument.value for argument in node.args]
    for path in (ROOT / "src").rglob("words.toml"):
        yield from pairs_in(tomllib.loads(path.read_text(encoding="utf-8")), path.parent.name)


@cache
def every_message():
    return list(_messages())


def pairs_in(entry, place):
    if isinstance(entry, list) and not place.endswith((".exceptions", ".first_wrong")):
        yield place, entry
    elif isinstance(entry, dict):
        for key, inner in entry.items():
            yield from pairs_in(inner, f"{place}.{key}")


def gaps(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_no_message_lacks_a_translation():
    messages = every_message()
    assert len(messages) > 400
    for place, texts in messages:
        assert len(texts) == 2, place
        english, korean = texts
        assert gaps(english) == gaps(korean), place
        has_words = re.search("[a-z]{2}", re.sub(r"\{.*?\}", "", english))
        assert re.search("[가-힣]", korean) or not has_words, place


def test_every_korean_message_fits_a_cp949_console():
    assert [
        place for place, texts in every_message() if b"?" in texts[1].replace("?", "").encode("cp949", "replace")
    ] == []


@pytest.mark.parametrize(
    ("value", "spec", "said"),
    [
        (1, "이/가", "1이"),
        (2, "이/가", "2가"),
        (10, "이/가", "10이"),
        ("(3,4)", "을/를", "(3,4)를"),
        (7, "으로/로", "7로"),
        (3, "으로/로", "3으로"),
        ("레이저", "이/가", "레이저가"),
        ("x", "이/가", "x이(가)"),
        (1, "turn|turns", "1 turn"),
        (1000, "turn|turns", "1,000 turns"),
    ],
)
def test_particles_and_plurals(value, spec, said):
    assert Text(f"{{x:{spec}}}")(x=value).say("ko") == said


def test_a_fact_is_never_read_as_a_template():
    assert Text("{x}")(x="{y} {").say("en") == "{y} {"


@pytest.mark.parametrize(
    ("lang", "expected"), [("ko_KR.UTF-8", "ko"), ("ko", "ko"), ("en_US.UTF-8", "en"), ("kok_IN", "en")]
)
def test_the_system_language(monkeypatch, lang, expected):
    for name in ("GRIDJUDGE_LANG", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", lang)
    choose_locale(None)
    assert current_locale() == expected
