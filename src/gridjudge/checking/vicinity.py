"""Inputs like one on which a program fails. They stay small, so one fault shows in them apart from any other."""

import time
from contextlib import aclosing
from random import Random
from typing import Any

from gridjudge.checking.examiner import Examiner, Outcome
from gridjudge.checking.shrink import is_fair
from gridjudge.core.errors import InputError, NoAnswer
from gridjudge.core.problem import Problem

_ROUNDS, _EACH_ROUND = 8, 40
_MOST_CHANGES = 6
_SECONDS = 3.0


def changed(problem: Problem[Any], case: Any, times: int, random: Random) -> Any:
    """The case after this many tries at a small change. Those that would break a limit are passed over."""
    for _ in range(times):
        other = problem.nearby(case, random)
        if other is not None and not problem.is_heavy(other) and is_fair(problem, other, may_be_rare=True):
            case = other
    return case


async def outcomes_around(examiner: Examiner[Any], failure: Outcome) -> list[Outcome]:
    """Each round starts from the last one's failures, so they drift until they share little but what they need."""
    problem, random, deadline = examiner.problem, Random("vicinity"), time.monotonic() + _SECONDS
    outcomes, starts = {failure.text: failure}, [failure]
    for _ in range(_ROUNDS):
        drafts = (_drifted(problem, random.choice(starts).case, random) for _ in range(_EACH_ROUND))
        cases = [case for text, case in dict(filter(None, drafts)).items() if text not in outcomes]
        failures = []
        async with aclosing(examiner.each(cases, hurried=True)) as results:
            async for outcome in results:
                outcomes[outcome.text] = outcome
                if outcome.failed and outcome.way == failure.way:
                    failures.append(outcome)
                if time.monotonic() > deadline:
                    return list(outcomes.values())
        starts = [*failures, *starts][: max(len(failures), _EACH_ROUND // 4)]
    return list(outcomes.values())


def as_read(problem: Problem[Any], text: str) -> Any | None:
    """The case, if it is legal and has an answer."""
    try:
        problem.expected(case := problem.read_within_limits(text))
    except (InputError, NoAnswer):
        return None
    return case


def _drifted(problem: Problem[Any], case: Any, random: Random) -> tuple[str, Any] | None:
    catalogue = problem.catalogue()
    if catalogue and random.getrandbits(1):
        case = random.choice([case, *catalogue.mirrors(case)])
    text = problem.write(changed(problem, case, random.randint(1, _MOST_CHANGES), random))
    return None if (case := as_read(problem, text)) is None else (text, case)
