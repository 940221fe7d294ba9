"""What a file's path and comments say of its problem. Nothing is run."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from gridjudge.core.naming import plain
from gridjudge.core.problem import Problem

_ADDRESS = r"(?i)(?:codetree\.ai|programmers\.co\.kr)\S*?/(?:problems|lessons)/([\w-]+)"
_OF_ANOTHER_JUDGE = (
    r"(?i)(?<![a-z])(?:boj|b[ae]+c?kjoon|acmicpc|swea|swexpert|leet_?code|jungol|softeer|codeup)|백준|정올"
)
# Words that people put round a title, and that belong to no other problem's.
_FILLER = re.compile(
    "코드트리|프로그래머스|삼성|카카오|역량|테스트|기출|문제|풀이|정답|오답|복습|다시|연습|코드|제목|[상하]반기|오[전후]|인턴[십쉽]?|블라인드"
    "|공채|채용|개발자|겨울|여름|연계형|레벨|주차|회차|시뮬레이션|구현|알고리즘|스터디|최종|수정|제출|코테|과제|복사본|[번차년월일]"
    "|codetree|programmers|samsung|kakao|blind|recruitment|intern(?:ship)?|solution|level|problem|main|week|sol|pgs|lv|sw"
    r"|\d+"
)
_HANGUL = re.compile("[가-힣]+")
_SLUG = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+){2,}")
_DATE = r"(?:20)?[12]\d[01]\d[0-3]\d|20[12]\d(?:[01]\d)?|[01]\d[0-3]\d"
_COMMENT = re.compile(r"(?m)(?:#(?!include|define)|//|/\*+|^\s*\*)(.*)|^\s*(?:\"\"\"|''')?([가-힣\[].*)")
_LINES_OF_HEADING, _NEAREST_PARTS = 40, 4
_PERSON, _LEAST_LIKENESS = 3, 0.8


class Clues(NamedTuple):
    """A problem is `named` beyond doubt, or some are `hinted` at, and only behaviour can confirm one."""

    named: Problem[Any] | None = None
    hinted: Sequence[Problem[Any]] = ()
    names_another: bool = False


class Names:
    def __init__(self, problems: Sequence[Problem[Any]]) -> None:
        self._problems = problems
        self._by_address = {plain(alias): one for one in problems for alias in one.aliases}
        self._titles = [
            (title, one)
            for one in problems
            for title in dict.fromkeys(map(plain, (one.title.say("ko"), one.title.say("en"), *one.aliases)))
            if not title.isdecimal()
        ]
        self._said: dict[str, Clues] = {}

    def clues(self, parts: Sequence[str], own_parts: int, source: str, beside: str = "") -> Clues:
        """`parts` is the path without its suffix, of which the last `own_parts` lie in the folder being checked.

        `beside` is a README that describes this file alone.
        """
        heading = "\n".join(source.split("\n")[:_LINES_OF_HEADING])
        own = unicodedata.normalize("NFKC", "/".join(parts[-own_parts:]))
        is_elsewhere = re.search(_OF_ANOTHER_JUDGE, f"{own} {' '.join(re.findall(r'://[^/]*', heading + beside))}")
        of_the_path = [self.in_words(part) for part in reversed(parts[-_NEAREST_PARTS:])]
        of_comments = [self.in_words("".join(line)[:120]) for line in _COMMENT.findall(heading)]
        addresses = [plain(one) for one in re.findall(_ADDRESS, f"{heading}\n{beside}")]
        numbers = [one for one in re.findall(r"(?<!\d)\d{4,6}(?!\d)", own) if not re.fullmatch(_DATE, one)]
        numbered = [self._by_address.get(number) for number in numbers if "solution" in source]
        named = _distinct(
            [
                next((clue.named for clue in of_the_path if clue.named), None),
                *(clue.named for clue in of_comments),
                *map(self._by_address.get, addresses),
                *numbered,
            ]
        )
        hinted = _distinct([*named, *(one for clue in (*of_the_path, *of_comments) for one in clue.hinted)])
        is_another = bool(addresses) and not any(map(self._by_address.get, addresses))
        is_titled = any(clue.names_another for clue in of_the_path[: min(2, own_parts)])
        # A title in a comment may only be a comparison, where the file's own name is another problem's.
        is_only_mentioned = (is_titled or numbers) and not any([*numbered, *(clue.named for clue in of_the_path)])
        if len(named) == 1 and not (is_elsewhere or is_another or is_only_mentioned):
            return Clues(named[0])
        if (is_elsewhere or is_another) and not named:
            return Clues(names_another=True)
        return Clues(None, hinted, bool(is_elsewhere or is_another or numbers or is_titled))

    def in_words(self, words: str) -> Clues:
        """What one part of a path, or one comment, says."""
        if words not in self._said:
            self._said[words] = self._read(unicodedata.normalize("NFKC", words))
        return self._said[words]

    def _read(self, words: str) -> Clues:
        whole = plain(words)
        held = [(title, one) for title, one in self._titles if title in whole]
        for title, problem in held:
            rest = _FILLER.sub("", whole.replace(title, " "))
            if not (_HANGUL.search(rest) if _HANGUL.search(title) else rest.strip()):
                return Clues(problem)
        korean = "".join(_HANGUL.findall(_FILLER.sub("", whole)))
        # Beside a title, a member's name is set off by a sign or has three syllables. Other words make another title.
        is_set_off = re.search(r"[_(\[:-]", words) is not None
        hinted = [one for title, one in held if is_set_off or len(korean) - len(title) in (0, _PERSON) or not korean]
        if _SLUG.fullmatch(words):
            return Clues(None, hinted, names_another=True)
        tokens = re.findall("[a-z]+", words.casefold())
        hinted += [*(one for one in self._problems if one.name in tokens), *(() if held else self._like(korean))]
        return Clues(None, _distinct(hinted), len(korean) > _PERSON)

    def _like(self, korean: str) -> Iterator[Problem[Any]]:
        """A part of a title, or a title with a slip in it."""
        for title, problem in self._titles if len(korean) > 2 else ():
            matcher = SequenceMatcher(None, korean, title)
            if korean in title or matcher.quick_ratio() >= _LEAST_LIKENESS <= matcher.ratio():
                yield problem

    def owner_in(self, parts: Sequence[str]) -> str | None:
        """The first of these that names neither a problem nor a week, without any title in it."""
        for part in parts:
            words = re.split(r"[_\s.-]+", part := unicodedata.normalize("NFKC", part))
            clues, whole = self.in_words(part), plain(part)
            for problem in filter(None, (clues.named, *clues.hinted)):
                titles = [problem.name, *(title for title, one in self._titles if one is problem and title in whole)]
                words = [word for word in words if not any(plain(word) in one or one in plain(word) for one in titles)]
            if kept := [word for word in words if _FILLER.sub("", plain(word)) not in ("", "src", "code")]:
                return " ".join(kept)
        return None


def _distinct(problems: Iterable[Problem[Any] | None]) -> list[Problem[Any]]:
    return list({problem.name: problem for problem in problems if problem}.values())
