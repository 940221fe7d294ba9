"""The cases on which a solution's layout is learnt."""

from collections.abc import Iterator
from functools import cache
from itertools import count, islice
from random import Random

from gridjudge.kit import DeclaredWatch
from gridjudge.problems.forest.case import ForestCase
from gridjudge.problems.forest.generate import filled
from gridjudge.problems.forest.rules import ForestRules

_ROOMY = ((7, 9, 4), (9, 7, 3), (8, 10, 5), (10, 8, 4))
_CRAMPED = 8


class ForestWatch(DeclaredWatch[ForestCase]):
    def lessons(self) -> list[ForestCase]:
        return _lessons()


@cache
def _lessons() -> list[ForestCase]:
    """Most go on after an overflow. That tells the exits from a list of each golem's, which need not be emptied."""
    random = Random(0)
    return [*(filled(random, *size) for size in _ROOMY), *islice(_overflowing(random), _CRAMPED)]


def _overflowing(random: Random) -> Iterator[ForestCase]:
    for spare in count():
        case = filled(random, random.randint(5, 7), random.randint(5, 7), 12)
        first = next((step.step for step in ForestRules(case).steps(1) if not step.state["taken"]), case.turns)
        if first <= 6:
            yield case.cut(first + 2 + spare % 2)
