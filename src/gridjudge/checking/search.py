"""Finding a failure, shrinking it, and confirming it before anything is said."""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import aclosing
from itertools import chain, filterfalse, islice
from typing import Generic, NamedTuple

from gridjudge.checking import texts
from gridjudge.checking.casebook import Casebook
from gridjudge.checking.cases import distinct, further_rounds
from gridjudge.checking.diagnose import Named
from gridjudge.checking.examiner import Examiner, Memory, Outcome
from gridjudge.checking.findings import MAY_ACCEPT, Caution
from gridjudge.checking.plan import Plan
from gridjudge.checking.shrink import shrink
from gridjudge.checking.survey import survey
from gridjudge.core.answers import Printed
from gridjudge.core.game import Case
from gridjudge.core.problem import Problem
from gridjudge.runs.host import Runner
from gridjudge.runs.records import WOULD_REJECT

SHRINK_SECONDS = 10.0
SHRINK_SECONDS_FOR_HANGS, _SHRINK_SECONDS_FOR_SMALL_HANGS = 2.0, 0.3
_QUICK_RUN_SECONDS = 0.15
_QUICK_SHARE = 0.5
_REPEATS = 2
_MOST_PUT_OFF = 5000
_SLOW = "slow-on-worst-case"


class Catch(NamedTuple):
    """`found` is the case that failed first, and `failure` the shrunk one, confirmed by a plain run.

    One that `is_a_suspicion` is a small case that only ran out of a hurried run's time, and is yet to be confirmed.
    One that was `outgrown` failed an efficiency test, and comes with its cause.
    """

    found: Outcome
    failure: Outcome
    is_a_suspicion: bool = False
    outgrown: Named | None = None


class Searched(NamedTuple):
    cases: int
    catch: Catch | None
    warnings: Mapping[str, Caution]
    memory: Memory
    slowest: Outcome | None
    """After a pass, a plain run of the ordinary case that took longest."""


async def search(
    problem: Problem[Case], runner: Runner, casebook: Casebook[Case], plan: Plan, after: Searched | None = None
) -> Searched:
    """The first failure. Rare cases come after all the others, so that they hide nothing that the judge would see.

    A search `after` one whose suspicion came to nothing gives every case its full time.
    """
    examiner = Examiner(problem, runner, plan.limits, casebook, after.memory if after else None)
    return await _Search(examiner, casebook, plan, may_suspect=after is None).run()


class _Search(Generic[Case]):
    def __init__(self, examiner: Examiner[Case], casebook: Casebook[Case], plan: Plan, may_suspect: bool) -> None:
        self._problem, self._examiner, self._casebook, self._plan = examiner.problem, examiner, casebook, plan
        self._may_suspect, self._cases = may_suspect, 0
        self._slowest: Outcome | None = None
        self._warnings: dict[str, Caution] = {}

    async def run(self) -> Searched:
        catch = await self._own_case()
        if not catch or self._problem.rarity(catch.failure.case):
            catch = await self._all_cases(in_reserve=catch)
        if catch and (rarity := self._problem.rarity(catch.failure.case)):
            self._warnings[MAY_ACCEPT] = Caution(texts.MAY_ACCEPT(rarity=rarity))
        timed = await self._examiner.plainly(self._slowest.case) if self._slowest and not catch else None
        slowest = timed if timed and not timed.failed else None
        return Searched(self._cases, catch, self._warnings, self._examiner.memory(), slowest)

    async def _own_case(self) -> Catch | None:
        if not self._plan.own_cases:
            return None
        if not (catch := await self._through_given(self._plan.own_cases)) and _SLOW not in self._warnings:
            self._warnings["input-passed"] = Caution(texts.OWN_INPUT_PASSED)
        return catch

    async def _all_cases(self, in_reserve: Catch | None) -> Catch | None:
        """`in_reserve` is the user's own rare failure, which counts if no ordinary case fails."""
        problem, plan = self._problem, self._plan
        rare: list[Case] = []
        rare_and_slow: list[Case] = []
        slow = list(problem.slow_cases())
        taken = {hash(problem.write(case)) for case in slow}
        first = distinct(problem, iter(plan.first_cases), taken)
        samples = distinct(problem, map(problem.read, problem.samples), taken)
        usual = distinct(
            problem, chain(self._casebook, further_rounds(problem, plan.seed, plan.thorough_seconds)), taken
        )
        catalogue = problem.catalogue()
        small = islice(usual, len(catalogue.suite.inputs) if catalogue else 0)
        return (
            await self._through_given(self._ordinary(first, rare))
            or await self._through(self._ordinary(samples, rare), small=True)
            or await self._rather_a_wrong_answer(
                await self._through(self._ordinary(small, rare), small=True)
                or await self._through(self._ordinary(usual, rare), timed=True)
            )
            or await self._through_slow(self._ordinary(slow, rare_and_slow))
            or await self._through_growth()
            or in_reserve
            or await self._through(rare)
            or await self._through_slow(rare_and_slow)
        )

    def _ordinary(self, cases: Iterable[Case], put_off: list[Case]) -> Iterator[Case]:
        for case in cases:
            if not self._casebook.is_rare(case):
                yield case
            elif len(put_off) < _MOST_PUT_OFF:
                put_off.append(case)

    async def _through_given(self, cases: Iterable[Case]) -> Catch | None:
        """The user's cases, which may be heavier than any that accepted solutions finish in time."""
        given, is_heavy = list(cases), self._problem.is_heavy
        return await self._through(filterfalse(is_heavy, given)) or await self._through_slow(filter(is_heavy, given))

    async def _through(self, cases: Iterable[Case], *, small: bool = False, timed: bool = False) -> Catch | None:
        """No right program needs long for a `small` case, so those are hurried, and a hang shows at once."""
        hurried = small and self._may_suspect
        self._plan.progress(texts.SEARCHING(cases=self._cases + 1))
        async with aclosing(self._examiner.each(cases, hurried=hurried)) as outcomes:
            async for outcome in outcomes:
                self._cases += 1
                self._plan.progress(texts.SEARCHING(cases=self._cases + 1))
                if not outcome.failed:
                    self._note_other_line_breaks(outcome)
                    if timed:
                        self._slowest = max(outcome, self._slowest or outcome, key=_cost)
                elif hurried and outcome.verdict == "time-limit":
                    return Catch(outcome, await self._shrunk(outcome, _SHRINK_SECONDS_FOR_SMALL_HANGS), True)
                elif failure := await self._confirmed(await self._shrunk(outcome)) or await self._confirmed(outcome):
                    return Catch(outcome, failure)
        return None

    async def _rather_a_wrong_answer(self, catch: Catch | None) -> Catch | None:
        """A crash needs only its line, while a wrong answer needs the whole report, so the crash becomes a warning."""
        if not catch or catch.failure.verdict != "runtime-error" or not self._problem.catalogue():
            return catch
        outcomes, crash = (await survey(self._examiner)).values(), catch.failure.run.crash
        wrong = next(
            (one for one in outcomes if one.verdict == "wrong-answer" and not self._examiner.is_rare(one)), None
        )
        if not (crash and wrong and (failure := await self._confirmed(await self._shrunk(wrong)))):
            return catch
        text = texts.ALSO_CRASHES_AT if crash.line else texts.ALSO_CRASHES
        self._warnings["also-crashes"] = Caution(text(name=crash.name, line=crash.line), catch.failure.text)
        return Catch(wrong, failure)

    async def _through_slow(self, cases: Iterable[Case]) -> Catch | None:
        """Try cases built to be slow. Only a wrong answer or a crash on one is a failure."""
        examiner = self._examiner
        for case in cases:
            if _SLOW in self._warnings:
                break
            self._plan.progress(texts.TRYING_SLOW)
            (outcome,) = [outcome async for outcome in examiner.each([case], hurried=True)]
            if outcome.is_exhausted and (outcome := await examiner.plainly(case, alone=True)).is_exhausted:
                self._warn_of_slowness(outcome)
                break
            examiner.remember(outcome)
            if catch := await self._through([case]):
                return catch
        return None

    async def _through_growth(self) -> Catch | None:
        """Running out of time is only a verdict where an input as long is quick, so that the cause is known."""
        examiner = self._examiner
        for growth in self._problem.growth():
            self._plan.progress(texts.TRYING_GROWTH)
            outcome = await examiner.plainly(growth.case, alone=True)
            if not outcome.is_exhausted:
                examiner.remember(outcome)
                if catch := await self._through([growth.case]):
                    return catch
                continue
            self._cases += 1
            for control, grows in growth.controls if outcome.verdict == "time-limit" else ():
                easy = await examiner.plainly(control(), alone=True)
                if not easy.failed and easy.run.seconds < _QUICK_SHARE * examiner.limits.seconds:
                    cause = Named(growth.mistake, grows(seconds=easy.run.seconds), outcome)
                    return Catch(outcome, outcome, outgrown=cause)
            self._warn_of_slowness(outcome)
            break
        return None

    def _warn_of_slowness(self, outcome: Outcome) -> None:
        limits, size = self._examiner.limits, self._problem.summary(outcome.case)
        text = texts.SLOW_ON_WORST(seconds=limits.seconds, memory=limits.memory_mb, size=size)
        self._warnings[_SLOW] = Caution(text, outcome.text)

    def _note_other_line_breaks(self, passed: Outcome) -> None:
        shape = self._problem.shape
        if isinstance(shape, Printed) and shape.breaks_lines_otherwise(passed.expected, passed.got):
            self._warnings.setdefault(WOULD_REJECT, Caution(texts.OTHER_LINE_BREAKS, passed.text))

    async def _shrunk(self, failure: Outcome, seconds_for_hangs: float = SHRINK_SECONDS_FOR_HANGS) -> Outcome:
        self._plan.progress(texts.SHRINKING)
        deadline = time.monotonic() + (seconds_for_hangs if failure.is_exhausted else SHRINK_SECONDS)
        smallest = failure

        async def first_failing(cases: Iterable[Case]) -> Case | None:
            nonlocal smallest
            # A smaller case that hangs is of no use for any other failure, so it is not waited for.
            hurried = failure.verdict == "time-limit" or (
                not failure.is_exhausted and smallest.run.seconds < _QUICK_RUN_SECONDS
            )
            async with aclosing(self._examiner.each(cases, hurried=hurried)) as outcomes:
                async for outcome in outcomes:
                    if outcome.kind == failure.kind:
                        smallest = outcome
                        return outcome.case if time.monotonic() < deadline else None
                    if time.monotonic() > deadline:
                        break
            return None

        await shrink(self._problem, failure.case, first_failing)
        return smallest

    async def _confirmed(self, suspect: Outcome) -> Outcome | None:
        """The failure as a plain run shows it. A time-out only counts if it recurs with the machine to itself."""
        examiner = self._examiner
        self._plan.progress(texts.CONFIRMING)
        if suspect.is_exhausted:
            outcome = await examiner.plainly(suspect.case, alone=True)
            examiner.remember(outcome)
            return outcome if outcome.failed else None
        runs = [await examiner.plainly(suspect.case) for _ in range(_REPEATS)]
        unsteady = _differ(runs if suspect.run.warm else [*runs, suspect])
        if unsteady:
            self._warnings.setdefault("nondeterministic", Caution(texts.NONDETERMINISTIC, suspect.text))
        confirmed = next((run for run in runs if run.failed and not run.is_exhausted), None)
        if confirmed is None and suspect.run.warm and not unsteady:
            examiner.go_plain()
        return confirmed


def _cost(outcome: Outcome) -> tuple[float, int]:
    """Most runs are too short to be timed, and of those the longest input is the best guess."""
    return outcome.run.seconds, len(outcome.text)


def _differ(outcomes: list[Outcome]) -> bool:
    return len({(outcome.verdict, outcome.got) for outcome in outcomes if not outcome.is_exhausted}) > 1
