"""Choosing the small cases on which the watcher learns how a solution keeps the state."""

from collections.abc import Callable, Mapping, Sequence, Set
from copy import copy
from functools import cache
from itertools import islice
from random import Random
from typing import Any, Generic, NamedTuple

from gridjudge.kit.simulation import Case, Simulation
from gridjudge.kit.state import Variable

_LESSONS, _DRAFTS = 12, 48
_SCALES = (0.0, 0.05, 0.1, 0.15)
_FEWEST_STEPS, _MOST_STEPS = 3, 12
_ENOUGH_CHANGES = 12
_MOST_CELLS = 100


class _Lesson(NamedTuple, Generic[Case]):
    case: Case
    flaws: tuple[bool, bool]
    """Whether it is too large, and whether too little happens in it."""
    kinds_of_event: int


@cache
def lessons_for(rules: type[Simulation[Case]], generate: Callable[[Random, float], Case]) -> list[Case]:
    """Ordinary cases, which a faulty program tends to get right, by turns with eventful ones, which show its habits."""
    random, watched = Random(0), [variable for variable in rules.variables().values() if variable.watched]
    drafts = [_cut(rules(generate(random, random.choice(_SCALES))), watched, at % 3) for at in range(_DRAFTS)]
    drafts.sort(key=lambda lesson: lesson.flaws)
    half = _LESSONS // 2
    eventful = sorted(drafts[half:], key=lambda lesson: (lesson.flaws, -lesson.kinds_of_event))
    return [lesson.case for pair in zip(drafts[:half], eventful, strict=False) for lesson in pair]


def _cut(game: Simulation[Case], watched: Sequence[Variable[Any]], spare: int) -> _Lesson[Case]:
    """Lessons differ by some `spare` steps, so that no loop of a fixed length is taken for the loop of steps."""
    changes: list[int] = []
    kinds: set[str] = set()
    before = [copy(variable.of(game)) for variable in watched]
    for events in islice(game.play(), _MOST_STEPS):
        kinds.update(event["kind"] for event in events)
        after = [copy(variable.of(game)) for variable in watched]
        changes.append(sum(map(_changes, before, after)))
        before, enough = after, changes[: len(changes) - spare]
        if len(enough) >= _FEWEST_STEPS and sum(enough) >= _ENOUGH_CHANGES and game.case.steps:
            break
    (rows, columns), case = game.case.extent, game.case.cut(len(changes)) if game.case.steps else game.case
    is_large = rows * columns > _MOST_CELLS or (case.steps is None and not game.is_over())
    is_dull = sum(changes) < _ENOUGH_CHANGES or sum(map(bool, changes)) < _FEWEST_STEPS
    return _Lesson(case, (is_large, is_dull), len(kinds))


def _changes(old: Any, new: Any) -> int:
    if isinstance(old, Mapping):
        return sum(old.get(key) != new.get(key) for key in {*old, *new})
    return len(old ^ new) if isinstance(old, Set) else old != new
