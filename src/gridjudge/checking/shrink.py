"""Making a failing case as small as it will go."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from gridjudge.core.game import Case
from gridjudge.core.problem import Problem


def shrink(problem: Problem[Case], case: Case, first_failing: Callable[[Iterable[Case]], Case | None]) -> Case:
    """A case within the contest limits that fails as this one does, and none of whose smaller neighbours do.

    `first_failing` gives the first of some cases that still fails. It may give up by returning None.
    """
    resume_at = 0
    while True:
        positions: dict[int, int] = {}
        found = first_failing(_candidates(problem, case, resume_at, positions))
        if found is None and resume_at == 0:
            return case
        # Carry on where the last cut worked, and only then go back to the big cuts, which have all just failed.
        case, resume_at = (case, 0) if found is None else (found, max(0, positions[id(found)] - 3))


def _candidates(problem: Problem[Case], case: Case, start: int, positions: dict[int, int]) -> Iterator[Case]:
    size = problem.size(case)
    for position, candidate in islice(enumerate(problem.smaller(case)), start, None):
        if problem.size(candidate) < size and not problem.broken_limit(candidate):
            positions[id(candidate)] = position
            yield candidate
