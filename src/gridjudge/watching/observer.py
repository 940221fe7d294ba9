"""Reading a solution's variables after 0, 1, 2... steps, by running it on the input cut to that length."""

import json
import time
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from dataclasses import replace
from itertools import tee
from typing import Generic, NamedTuple

from gridjudge.core.game import Case, Step
from gridjudge.core.problem import Problem
from gridjudge.core.watch import Watch
from gridjudge.runs.host import Runner
from gridjudge.runs.records import Ending, Limits, Run
from gridjudge.watching.tables import Path, Tree

_RUN_SECONDS = 0.5


class OutOfTime(Exception):
    """The budget for watching is spent."""


class Moment(NamedTuple):
    """The rules' step, and the program's variables at the end of a run of that many steps."""

    truth: Step
    variables: Tree
    finished: bool


class Observer(Generic[Case]):
    def __init__(
        self, problem: Problem[Case], watch: Watch[Case], runner: Runner, limits: Limits, seconds: float
    ) -> None:
        self.watch = watch
        self._problem, self._runner = problem, runner
        self._limits = replace(limits, seconds=_RUN_SECONDS)
        self._patient = replace(limits, seconds=4 * _RUN_SECONDS)
        self._deadline = time.monotonic() + seconds

    async def moments(self, case: Case) -> AsyncGenerator[Moment, None]:
        """One for each step from 0, up to and including the first run of one or more steps that does not finish."""
        truths, ahead = tee(self._truths(case))
        inputs = (self._problem.write(self.watch.cut(case, step.step)) for step in ahead)
        async with aclosing(self._runner.run_each(inputs, self._limits, self._request(case, ()))) as runs:
            for truth in truths:
                run = await anext(runs)
                if time.monotonic() > self._deadline:
                    raise OutOfTime
                variables = {name: tree for _, found in _records(run) for name, tree in found.items()}
                yield Moment(truth, variables, run.ending is Ending.FINISHED)
                if truth.step and run.ending is not Ending.FINISHED:
                    return

    async def behaves_as(self, case: Case, plain: Run) -> bool:
        """Whether the probed copy ends as the real program did. With undefined behaviour, it may not."""
        run = await self._runner.run(self._problem.write(case), self._patient, self._request(case, ()))
        if plain.ending is not Ending.FINISHED:
            return run.ending is not Ending.FINISHED
        return (run.ending, run.output, run.written) == (plain.ending, plain.output, plain.written)

    async def writes(self, case: Case, steps: int, focus: Path) -> list[tuple[int, Tree]] | None:
        """Each change under `focus` in a run of so many steps, with its line (0 if unknown). None if the run fails."""
        given = self._problem.write(self.watch.cut(case, steps))
        run = await self._runner.run(given, self._patient, self._request(case, focus))
        return _records(run) if run.ending is Ending.FINISHED or (steps == 0 and run.collected) else None

    def _truths(self, case: Case) -> Iterator[Step]:
        """The steps, and then the same state again for as long as a program could wrongly play on."""
        for step in self._problem.rules(case).steps(0):
            yield step
        for number in range(step.step + 1, self.watch.length(case) + 1):
            yield Step(number, [], step.state)

    def _request(self, case: Case, focus: Path) -> dict[str, str]:
        """How far into fixed-size arrays to look, and then the path to follow, a step a line."""
        state = self._problem.rules(case).state()
        fields = [field for aspect in self.watch.aspects for form in aspect for field in form]
        reach = 3 + max(max(key) for field in fields for key in self.watch.values(state, field.name))
        return {"request": "".join(f"{line}\n" for line in (reach, *focus))}


def _records(run: Run) -> list[tuple[int, Tree]]:
    """Every probe writes lines of JSON: [line number, {variable: tree}]. A killed one may leave the last cut short."""
    return [tuple(json.loads(line)) for line in run.collected.split("\n")[:-1]]
