"""Making a failing case as small as it will go."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from itertools import islice

from gridjudge.core.errors import InputError
from gridjudge.core.game import Case
from gridjudge.core.problem import Problem
from gridjudge.runs.waiting import finish


async def shrink(
    problem: Problem[Case], case: Case, first_failing: Callable[[Iterable[Case]], Awaitable[Case | None]]
) -> Case:
    """A legal case that fails as this one does, and none of whose smaller neighbours do. Once ordinary, it stays so.

    `first_failing` gives the first of some cases that still fails. It may give up by returning None.
    """
    resume_at = 0
    while True:
        positions: dict[int, int] = {}
        found = await first_failing(_candidates(problem, case, resume_at, positions))
        if found is None and resume_at == 0:
            return case
        # Carry on where the last cut worked, and only then go back to the big cuts, which have all just failed.
        case, resume_at = (case, 0) if found is None else (found, max(0, positions[id(found)] - 3))


def shrink_while(problem: Problem[Case], case: Case, holds: Callable[[Case], bool]) -> Case:
    """The same, for a property that can be told without waiting for a run."""

    async def first_that_holds(cases: Iterable[Case]) -> Case | None:
        return next(filter(holds, cases), None)

    return finish(shrink(problem, case, first_that_holds))


def _candidates(problem: Problem[Case], case: Case, start: int, positions: dict[int, int]) -> Iterator[Case]:
    size, may_be_rare = problem.size(case), bool(problem.rarity(case))
    for position, candidate in islice(enumerate(problem.smaller(case)), start, None):
        if problem.size(candidate) < size and is_fair(problem, candidate, may_be_rare):
            positions[id(candidate)] = position
            yield candidate


def is_fair(problem: Problem[Case], case: Case, may_be_rare: bool) -> bool:
    try:
        return not problem.broken_limit(case) and (may_be_rare or not problem.rarity(case))
    except InputError:  # playing it broke a guarantee
        return False
