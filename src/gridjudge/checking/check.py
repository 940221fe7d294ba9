"""One whole check: build, search, shrink, confirm, explain."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from gridjudge.checking import texts
from gridjudge.checking.casebook import Casebook
from gridjudge.checking.cases import first_case
from gridjudge.checking.diagnose import diagnose
from gridjudge.checking.examiner import Examiner, Outcome
from gridjudge.checking.findings import Caution, Findings
from gridjudge.checking.plan import Plan
from gridjudge.checking.search import search
from gridjudge.core.answers import Returned
from gridjudge.core.errors import CannotCheck
from gridjudge.core.problem import Problem
from gridjudge.core.text import Text
from gridjudge.runs.host import Host, Runner
from gridjudge.runs.records import BuildFailed, Call, Crash, Limits, Solution
from gridjudge.watching.departure import look_inside
from gridjudge.watching.sighting import Sighting


def solution_to(problem: Problem[Any], path: Path, text: str | None, limits: Limits) -> Solution:
    """A file, with the way in which this problem's judge would start it."""
    if not problem.function:
        return Solution(path, text, None, limits)
    arity = len(problem.arguments(first_case(problem)))
    call = Call(problem.function, arity, in_words=not isinstance(problem.shape, Returned))
    return Solution(path, text, call, limits)


async def check(problem: Problem[Any], file: str, solution: Solution, plan: Plan, host: Host) -> Findings:
    """`file` is the solution's name as the user gave it."""
    blank = Findings(problem, file, plan.seed, plan.limits, source=solution.source)
    try:
        plan.progress(texts.BUILDING)
        async with host.built(solution) as runner:
            return await _examined(blank, solution, plan, host, runner)
    except BuildFailed as error:
        return replace(blank, verdict="compile-error", reason=error.text, reason_line=error.line)
    except CannotCheck as error:
        return not_checked(problem, file, plan, error.text)


def not_checked(problem: Problem[Any], file: str, plan: Plan, reason: Text) -> Findings:
    return Findings(problem, file, plan.seed, plan.limits, "not-checked", reason=reason)


async def _examined(blank: Findings, solution: Solution, plan: Plan, host: Host, runner: Runner) -> Findings:
    problem = blank.problem
    casebook = plan.casebook or Casebook(problem, plan.seed)
    searched = await search(problem, runner, casebook, plan)
    warnings = {name: Caution(text) for name, text in runner.notes.items()} | dict(searched.warnings)
    findings = replace(blank, cases=searched.cases, warnings=warnings)
    if not searched.catch:
        return findings
    found, failure = searched.catch
    plan.progress(texts.EXPLAINING)
    # The other two mostly wait for a compiler, so all three go at once.
    diagnosis, sighting, sanitizer = await host.together(
        diagnose(Examiner(problem, runner, plan.limits, casebook, searched.memory), failure),
        _sighting(problem, failure, solution, host),
        _undefined_behaviour(problem, failure, solution, host),
    )
    findings = replace(
        findings,
        verdict=failure.verdict,
        found=found,
        failure=failure,
        crash=failure.run.crash,
        diagnosis=diagnosis,
        sighting=sighting,
    )
    return _with_sanitizer(findings, sanitizer) if sanitizer else findings


async def _sighting(problem: Problem[Any], failure: Outcome, solution: Solution, host: Host) -> Sighting | None:
    return await look_inside(problem, failure.case, failure.run, solution, host) if solution.source else None


async def _undefined_behaviour(problem: Problem[Any], failure: Outcome, solution: Solution, host: Host) -> Crash | None:
    return None if failure.is_exhausted else await host.sanitize(solution, problem.given(failure.case))


def _with_sanitizer(findings: Findings, sanitizer: Crash) -> Findings:
    caution, crash = Caution(texts.SANITIZER(name=sanitizer.name, detail=sanitizer.detail)), findings.crash
    return replace(
        findings,
        sanitizer=sanitizer,
        warnings={**findings.warnings, "undefined-behaviour": caution},
        crash=replace(crash, line=sanitizer.line) if crash and crash.line is None else crash,
    )
