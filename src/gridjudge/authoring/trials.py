"""Legal cases with their answers, and the ways to get from one to another."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from gridjudge.authoring.budget import Budget
from gridjudge.checking.shrink import shrink
from gridjudge.core.errors import InputError
from gridjudge.core.problem import Problem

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
    return case is not None and not problem.broken_limit(case)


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


def _with_another_number(problem: Problem[Any], text: str, random: Random) -> Any:
    if not (numbers := list(_NUMBER.finditer(text))):
        return None
    old, other = random.choice(numbers), int(random.choice(numbers)[0])
    new = random.choice((0, other, other, int(old[0]) + 1, int(old[0]) - 1, 2 * int(old[0])))
    try:
        return problem.read(f"{text[: old.start()]}{new}{text[old.end() :]}") if new != int(old[0]) else None
    except InputError:
        return None


def shrunk(problem: Problem[Any], case: Any, holds: Callable[[Any], bool], budget: Budget | None = None) -> Any:
    """The smallest case that a check's shrinking reaches while something holds."""

    def first_that_holds(cases: Iterable[Any]) -> Any:
        return next(filter(holds, budget.within(cases) if budget else cases), None)

    return shrink(problem, case, first_that_holds)


def shrunk_trial(problem: Problem[Any], trial: Trial, holds: Callable[[Any], bool], budget: Budget) -> Trial:
    """As `shrunk`, but never from an ordinary case into a rare one."""

    def holds_and_is_no_rarer(case: Any) -> bool:
        return holds(case) and rare_kind(problem, case) in ("", trial.rare)

    return trial_of(problem, shrunk(problem, trial.case, holds_and_is_no_rarer, budget))


def varied_cases(problem: Problem[Any], random: Random) -> Iterator[Any]:
    """Endless cases of every size, most of them small. A large one is followed by its first, biggest cuts."""
    while True:
        scale = random.random() ** 3
        yield (case := problem.generate(random, scale))
        if scale > 0.3:
            yield from islice(problem.smaller(case), 3)
