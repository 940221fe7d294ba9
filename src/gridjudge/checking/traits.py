"""Things that can be said of a game, made of the rules' own events, alone and in pairs."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from typing import Any, NamedTuple

from gridjudge.checking import texts
from gridjudge.checking.examiner import Outcome
from gridjudge.core.happenings import Happening, value_of
from gridjudge.core.mistakes import Situation
from gridjudge.core.problem import Problem
from gridjudge.core.text import Text

Worded = tuple[Happening, Text]


class Played:
    """A run, with the true game on its input."""

    def __init__(self, problem: Problem[Any], outcome: Outcome) -> None:
        self.outcome = outcome
        steps = enumerate(problem.rules(outcome.case).play())
        self.events = [(step, event) for step, events in steps for event in events]
        self.steps_with = cache(self._steps_with)

    def _steps_with(self, happening: Happening) -> list[int]:
        return [step for step, event in self.events if happening.is_in(event)]

    def is_a_measure(self, happening: Happening) -> bool:
        """Whether its fact is a number, and not a count of things."""
        kind, fact, _ = happening
        return any(type(event.get(fact)) is int for _, event in self.events if event.get("kind") == kind)

    def most(self, happening: Happening) -> int:
        values = (value_of(event, happening.fact) for _, event in self.events if event.get("kind") == happening.kind)
        return max((value for value in values if type(value) is int), default=0)


class Trait(NamedTuple):
    """`parts` are the plainer traits that it narrows."""

    when: Text
    holds: Callable[[Played], bool]
    parts: Sequence["Trait"] = ()


def of_situation(situation: Situation[Any]) -> Trait:
    return Trait(situation.when, cache(lambda game: situation.holds(game.outcome.case)))


@lru_cache(maxsize=256)  # so that the many pairs with one part in common share the work on it
def of_happening(worded: Worded) -> Trait:
    happening, phrase = worded
    return Trait(texts.HAPPENS(what=phrase), lambda game: bool(game.steps_with(happening)))


def joined(happenings: Sequence[Worded], situations: Sequence[Trait]) -> Iterator[Trait]:
    for one in happenings:
        yield _timed(texts.TWICE_IN_A_STEP(what=one[1]), lambda steps: len(set(steps)) < len(steps), one)
        yield _timed(texts.IN_TWO_STEPS(what=one[1]), lambda steps: len(set(steps)) > 1, one)
    for one, other in combinations(happenings, 2):
        yield _timed(texts.IN_ONE_STEP(one=one[1], other=other[1]), _share_a_step, one, other)
        yield _timed(texts.LATER(one=one[1], other=other[1]), _come_in_order, one, other)
        yield _timed(texts.LATER(one=other[1], other=one[1]), _come_in_order, other, one)
    for situation, one in product(situations, happenings):
        yield _both(texts.AND_HAPPENS(when=situation.when, what=one[1]), situation, of_happening(one))


def _timed(when: Text, fits: Callable[..., bool], *happenings: Worded) -> Trait:
    """`fits` is given the steps in which each of them happens."""
    asked = [happening for happening, _ in happenings]
    return Trait(when, cache(lambda game: fits(*map(game.steps_with, asked))), tuple(map(of_happening, happenings)))


def _both(when: Text, *parts: Trait) -> Trait:
    return Trait(when, lambda game: all(part.holds(game) for part in parts), parts)


def _share_a_step(firsts: list[int], seconds: list[int]) -> bool:
    return not set(firsts).isdisjoint(seconds)


def _come_in_order(firsts: list[int], seconds: list[int]) -> bool:
    return bool(firsts and seconds) and firsts[0] < seconds[-1]
