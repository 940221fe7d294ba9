"""Finding a problem by name, among the built-in ones and those that other packages add."""

from importlib import import_module
from typing import Any

from gridjudge.core import texts
from gridjudge.core.errors import CannotCheck, InputError
from gridjudge.core.language import LANGUAGES
from gridjudge.core.problem import Problem
from gridjudge.core.reading import clipped

BUILT_IN = ("turret", "knights", "track")
ENTRY_POINT_GROUP = "gridjudge.problems"


def find_problem(name: str) -> Problem[Any]:
    """The problem with this name, title or name on the judge. A built-in name skips the slow look-up."""
    if name in BUILT_IN:
        return _built_in(name)
    problems, broken = load_problems()
    for problem in problems:
        if _plain(name) in map(_plain, (problem.name, *map(problem.title.say, LANGUAGES), *problem.aliases)):
            return problem
    raise broken.get(name) or InputError(
        texts.UNKNOWN_PROBLEM(name=clipped(name), known=[problem.name for problem in problems])
    )


def load_problems() -> tuple[list[Problem[Any]], dict[str, CannotCheck]]:
    """Every problem that loads, and why each of the others does not."""
    from importlib.metadata import entry_points

    problems = [_built_in(name) for name in BUILT_IN]
    broken = {}
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
        try:
            if not isinstance(problem := entry.load(), Problem):
                raise TypeError(f"{entry.value} is not an instance of Problem")
            problems.append(problem)
        except Exception as error:  # one broken package must not take the other problems with it
            broken[entry.name] = CannotCheck(texts.BROKEN_PLUGIN(name=entry.name, cause=repr(error)))
    return problems, broken


def _built_in(name: str) -> Problem[Any]:
    problem: Problem[Any] = import_module(f"{__name__}.{name}").PROBLEM
    return problem


def _plain(name: str) -> str:
    """The name without case, spaces or punctuation. macOS hands over Hangul in decomposed form."""
    import unicodedata

    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))
