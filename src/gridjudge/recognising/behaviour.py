"""Which problem a program solves, from its answers to the samples and to a few small inputs."""

from collections.abc import Sequence
from contextlib import aclosing, suppress
from functools import cache
from itertools import chain, groupby, zip_longest
from pathlib import Path
from random import Random
from typing import Any

from gridjudge.checking.cases import first_case
from gridjudge.checking.check import solution_to
from gridjudge.checking.exam import OneCaseAtATime, is_silent_on_no_case
from gridjudge.checking.examiner import Examiner, Memory
from gridjudge.core.exam import without_labels
from gridjudge.core.problem import Problem
from gridjudge.recognising.looks import arities_in, reads_input
from gridjudge.runs.host import Host, Runner
from gridjudge.runs.records import BuildFailed, Limits, Solution

_LIMITS = Limits(seconds=1.0, output_mb=1)
_WARMED_UP = Memory(quickest=0.02)  # many programs hang on the input of another problem, so none is waited for long
_DRAWN, _WITNESSES = 60, 12
_LEAST_DIFFERENT_ANSWERS = 4
_LEAST_SHARE_OF_TWO_ANSWERS = 0.85


async def solved_by(problems: Sequence[Problem[Any]], path: Path, text: str, host: Host) -> Problem[Any] | None:
    """The problem that it gets right too often for chance."""
    ways = [(solution_to(problem, path, text, _LIMITS), problem) for problem in problems]
    ways = sorted((way for way in ways if _may_start(way[0])), key=lambda way: repr(way[0].call))
    for solution, alike in groupby(ways, key=lambda way: way[0]):
        candidates = [problem for _, problem in alike]
        with suppress(BuildFailed):
            async with host.built(solution) as runner:
                has_a_count = not solution.call and await is_silent_on_no_case(runner, _LIMITS)
                runners = [runner, OneCaseAtATime(runner)] if has_a_count else [runner]
                for problem in candidates:
                    if any([await _solves(one, problem) for one in runners]):
                        return problem
    return None


def _may_start(solution: Solution) -> bool:
    text, call = solution.text or "", solution.call
    return call.arity in arities_in(text, call.function) if call else reads_input(text)


async def _solves(runner: Runner, problem: Problem[Any]) -> bool:
    """A small answer, such as 0, is hit by chance, so a sample alone never counts."""
    examiner = Examiner(problem, runner, _LIMITS, memory=_WARMED_UP)
    samples = list(map(problem.read, problem.samples)) or [first_case(problem)]
    if not await _right_answers(examiner, samples[:2], patience=1):
        return False
    right = await _right_answers(examiner, witnesses := _witnesses(problem), patience=_WITNESSES // 4)
    if len({problem.expected(case) for case in witnesses}) < _LEAST_DIFFERENT_ANSWERS:
        return len(right) >= _LEAST_SHARE_OF_TWO_ANSWERS * len(witnesses)
    return len(set(right)) >= _LEAST_DIFFERENT_ANSWERS


async def _right_answers(examiner: Examiner[Any], cases: Sequence[Any], patience: int) -> list[str]:
    """It gives up after so many runs that never answer, since those can be slow."""
    right = []
    async with aclosing(examiner.each(cases, hurried=True)) as outcomes:
        async for outcome in outcomes:
            if outcome.answer == outcome.expected or without_labels(outcome.got).split() == outcome.expected.split():
                right.append(outcome.expected)
            elif outcome.is_exhausted and not (patience := patience - 1):
                break
    return right


@cache
def _witnesses(problem: Problem[Any]) -> list[Any]:
    """Small ordinary cases, with as many different answers as can be had."""
    random, by_answer = Random(0), dict[str, list[Any]]()
    for case in (problem.generate(random, 0.1 * random.random()) for _ in range(_DRAWN)):
        if not problem.rarity(case):
            by_answer.setdefault(problem.expected(case), []).append(case)
    in_turn = chain.from_iterable(zip_longest(*by_answer.values()))
    return [case for case in in_turn if case is not None][:_WITNESSES]
