"""Every run that watching makes of the probed copy."""

import re
import time
from collections.abc import Iterable, Sequence
from contextlib import aclosing
from dataclasses import replace
from typing import Generic, NamedTuple

from gridjudge.core.answers import hear_by_words
from gridjudge.core.game import Case
from gridjudge.core.problem import Problem
from gridjudge.runs.host import Runner
from gridjudge.runs.records import Ending, Limits, Run
from gridjudge.watching.clock import Clock
from gridjudge.watching.traces import LoopCount, Trace, loop_left_running, loops_run_once, read_trace

_LEAST_SECONDS = 0.3
_LEAST_REACH = 8  # a short array can also be a record


class OutOfTime(Exception):
    """The budget for watching is spent."""


class Patience(NamedTuple):
    """A run is ended after these CPU seconds, or after as many rounds of its loops in Python.

    A program that plays on past the game's end is followed for `spare_steps` more.
    """

    seconds: float
    loop_rounds: int
    spare_steps: int


FOR_A_LESSON, FOR_THE_FAILURE = Patience(1, 300_000, 3), Patience(3, 5_000_000, 1000)
_FOR_A_HANG = Patience(2, 100_000, 0)


class Request(NamedTuple):
    """What a probe is to record: see `probing/__init__.py`."""

    reach: int = 0
    steps: int = 0
    clock: Clock = ()
    followed: Iterable[str] = ()
    closely: range = range(0)
    nesting: int = 0
    patience: Patience = FOR_A_LESSON

    def as_files(self) -> dict[str, str]:
        first, last = (self.closely[0], self.closely[-1]) if self.closely else (-1, -1)
        reach, rounds = max(self.reach, _LEAST_REACH), self.steps + self.patience.spare_steps
        numbers = (reach, self.patience.loop_rounds, rounds, first, last, self.nesting, *(*self.clock, 0, 0)[:2])
        return {"request": "".join(f"{line}\n" for line in (" ".join(map(str, numbers)), *self.followed))}


class Recorder(Generic[Case]):
    def __init__(self, problem: Problem[Case], runner: Runner, limits: Limits, seconds: float) -> None:
        self._problem, self._runner, self._limits = problem, runner, limits
        self._deadline = time.monotonic() + seconds

    async def count_loops(self, cases: Sequence[Case]) -> list[dict[int, LoopCount]]:
        return [loops_run_once(run.collected) for run in await self.run(cases, Request())]

    async def endless_loop(self, case: Case) -> range | None:
        [run] = await self.run([case], Request(patience=_FOR_A_HANG))
        return loop_left_running(run.collected)

    async def traces(self, cases: Sequence[Case], request: Request) -> list[Trace]:
        return list(map(self.trace_of, cases, await self.run(cases, request)))

    async def run(self, cases: Sequence[Case], request: Request) -> list[Run]:
        seconds = min(request.patience.seconds, max(_LEAST_SECONDS, self._deadline - time.monotonic()))
        limits, done = replace(self._limits, seconds=seconds), []
        async with aclosing(self._runner.run_each(map(self._problem.given, cases), limits, request.as_files())) as runs:
            async for run in runs:
                self.mind_the_time()
                done.append(run)
        return done

    def trace_of(self, case: Case, run: Run) -> Trace:
        """Debugging output around the answer says nothing against the state."""
        problem, got, finished = self._problem, run.written or run.output, run.ending is Ending.FINISHED
        expected, hear = problem.expected(case), problem.shape.hear if problem.shape else hear_by_words
        answer = expected if problem.same_answer(expected, got) else hear(expected, got).answer
        trace = read_trace(run.collected, finished=finished, is_right=finished and answer == expected)
        return replace(trace, expected=_numbers(expected), printed=_numbers(answer or ""))

    def mind_the_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise OutOfTime


def _numbers(answer: str) -> list[int]:
    return list(map(int, re.findall(r"-?[0-9]{1,18}", answer)))
