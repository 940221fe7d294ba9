"""A sentence in both languages, with named gaps for facts."""

from string import Formatter
from typing import Any

from gridjudge.core.locale import current_locale

# The final consonant (jongseong index) of each digit as Koreans read it: 영 일 이 삼 사 오 육 칠 팔 구.
_DIGIT_FINALS = (21, 8, 0, 16, 0, 0, 1, 8, 8, 0)
_FINAL_RIEUL = 8


class Text:
    """An entry of a message catalogue. Calling it fills its gaps.

    `{n:turn|turns}` writes a number with the right English noun, and `{x:이/가}` writes a value with the
    right Korean particle. A fact may be another Text, or a list, which is joined with commas.
    """

    __slots__ = ("en", "facts", "ko")

    def __init__(self, en: str, ko: str | None = None) -> None:
        self.en = en
        self.ko = ko
        self.facts: dict[str, object] = {}

    def __call__(self, **facts: object) -> "Text":
        filled = Text(self.en, self.ko)
        filled.facts = facts
        return filled

    def say(self, locale: str) -> str:
        template = self.ko if locale == "ko" and self.ko is not None else self.en
        return _Speaker(locale).vformat(template, (), self.facts)

    def __str__(self) -> str:
        return self.say(current_locale())

    def __repr__(self) -> str:
        return f"Text({self.say('en')!r})"


def verbatim(words: str) -> Text:
    """Words that are the same in every language, such as a name."""
    return Text("{words}", "{words}")(words=words)


class _Speaker(Formatter):
    def __init__(self, locale: str) -> None:
        self.locale = locale

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            one, many = format_spec.split("|")
            return f"{value:,} {one if value == 1 else many}"
        if "/" in format_spec:
            word = self.format_field(value, "")
            return word + _particle(word, *format_spec.split("/"))
        if isinstance(value, Text):
            return value.say(self.locale)
        if isinstance(value, list):
            return ", ".join(self.format_field(item, format_spec) for item in value)
        return format(value, format_spec)


def _particle(word: str, after_consonant: str, after_vowel: str) -> str:
    last = next((letter for letter in reversed(word) if letter.isalnum()), " ")
    if "0" <= last <= "9":
        final = _DIGIT_FINALS[int(last)]
    elif "가" <= last <= "힣":
        final = (ord(last) - ord("가")) % 28
    else:
        return f"{after_consonant}({after_vowel})"
    return after_vowel if final == 0 or (final == _FINAL_RIEUL and after_vowel == "로") else after_consonant
