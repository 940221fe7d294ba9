"""Legal cases with their answers, and the ways to get from one to another."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from gridjudge.authoring.budget import Budget
from gridjudge.checking.shrink import shrink_while
from gridjudge.core.errors import InputError
from gridjudge.core.grid import Extent
from gridjudge.core.limits import MAX_STEPS
from gridjudge.core.problem import Problem
from gridjudge.kit.input import Input
from gridjudge.kit.tables import Rows
from gridjudge.kit.values import Turns

_NUMBER = re.compile(r"\d+")


class Trial(NamedTuple):
    """A legal case. `rare` is the kind of rare situation in it, and empty for an ordinary case."""

    case: Any
    text: str
    answer: str
    rare: str


def trial_of(problem: Problem[Any], case: Any) -> Trial:
    return Trial(case, problem.write(case), problem.expected(case), rare_kind(problem, case))


def legal_trials(problem: Problem[Any], cases: Iterable[Any]) -> Iterator[Trial]:
    return (trial_of(problem, case) for case in cases if is_legal(problem, case))


def is_legal(problem: Problem[Any], case: Any) -> bool:
    """Whether a check may judge a solution on it, by answer and by time."""
    try:
        return case is not None and not problem.is_heavy(case) and not problem.broken_limit(case)
    except InputError:  # playing it broke a guarantee
        return False


def readable(problem: Problem[Any], texts: Iterable[str]) -> Iterator[Any]:
    for text in texts:
        with suppress(InputError):
            yield problem.read(text)


def rare_kind(problem: Problem[Any], case: Any) -> str:
    """Two sentences that differ only in their numbers tell of one kind of situation."""
    reason = problem.rarity(case)
    return _NUMBER.sub("#", reason.say("en")) if reason else ""


def given_cases(problem: Problem[Any]) -> list[Any]:
    """The cases that every check tries, whatever the suite holds."""
    return [*map(problem.read, problem.samples), *problem.edge_cases()]


def neighbour(problem: Problem[Any], case: Any, random: Random) -> Any:
    """The case with one small change, which may break a limit, or None."""
    if type(problem).nearby is Problem.nearby:
        return _with_another_number(problem, problem.write(case), random)
    return problem.nearby(case, random)


def most_steps_near(steps: int) -> int:
    """A neighbour with more steps than this would cost as much as many others."""
    return 2 * steps + 8


def is_about_as_long(near: Any, case: Any) -> bool:
    """Whether a neighbour asks for few enough steps, as far as that shows without playing it."""
    return not isinstance(near, Input) or (near.steps or 0) <= most_steps_near(case.steps or 0)


def prolonged(case: Any, steps: int = MAX_STEPS) -> Any:
    """The case with so many steps, or all that the limits allow. None if that takes more than changing a number."""
    for turns in case.parts(Turns) if isinstance(case, Input) else ():
        if all(rows.count is not turns for rows in case.parts(Rows)):
            return case.replace(**{turns.name: min(steps, turns.ranges(case, contest=True)[0].high)})
    return None


def extent_of(case: Any) -> Extent | None:
    return case.extent if isinstance(case, Input) else None


def _with_another_number(problem: Problem[Any], text: str, random: Random) -> Any:
    if not (numbers := list(_NUMBER.finditer(text))):
        return None
    old, other = random.choice(numbers), int(random.choice(numbers)[0])
    new = random.choice((0, other, other, int(old[0]) + 1, int(old[0]) - 1, 2 * int(old[0])))
    try:
        return problem.read(f"{text[: old.start()]}{new}{text[old.end() :]}") if new != int(old[0]) else None
    except InputError:
        return None


def shrunk(problem: Problem[Any], case: Any, holds: Callable[[Any], bool], budget: Budget) -> Any:
    """The smallest case that a check's shrinking reaches in time, while something holds."""
    smallest = case

    def still_holds(candidate: Any) -> bool:
        nonlocal smallest
        if budget.is_spent:
            raise TimeoutError
        if holds(candidate):
            smallest = candidate
        return smallest is candidate

    with suppress(TimeoutError):
        shrink_while(problem, case, still_holds)
    return smallest


def varied_cases(problem: Problem[Any], random: Random) -> Iterator[Any]:
    """Endless cases of every size, most of them small. A large one is followed by its first, biggest cuts."""
    while True:
        scale = random.random() ** 3
        yield (case := problem.generate(random, scale))
        if scale > 0.3:
            yield from islice(problem.smaller(case), 3)
