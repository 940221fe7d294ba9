"""One whole check: build, search, shrink, confirm, explain."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from gridjudge.checking import texts
from gridjudge.checking.casebook import Casebook
from gridjudge.checking.cases import first_case
from gridjudge.checking.examiner import Examiner
from gridjudge.checking.explain import Explainer
from gridjudge.checking.findings import Caution, Findings
from gridjudge.checking.plan import Plan
from gridjudge.checking.search import search
from gridjudge.core.answers import Returned
from gridjudge.core.errors import CannotCheck
from gridjudge.core.problem import Problem
from gridjudge.core.text import Text
from gridjudge.runs.host import Host, Runner
from gridjudge.runs.records import BuildFailed, Call, Limits, Solution


def solution_to(problem: Problem[Any], path: Path, text: str | None, limits: Limits, language: str = "") -> Solution:
    """A file, with the way in which this problem's judge would start it."""
    if not problem.function:
        return Solution(path, text, None, limits, language)
    arity = len(problem.arguments(first_case(problem)))
    call = Call(problem.function, arity, in_words=not isinstance(problem.shape, Returned))
    return Solution(path, text, call, limits, language)


async def check(problem: Problem[Any], file: str, solution: Solution, plan: Plan, host: Host) -> Findings:
    """`file` is the solution's name as the user gave it."""
    blank = Findings(problem, file, plan.seed, plan.limits, source=solution.source, language=solution.language)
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
    """The search is made a second time only where it suspected a hang, and the program was merely slow."""
    problem, searched = blank.problem, None
    casebook = plan.casebook or Casebook(problem, plan.seed)
    while True:
        searched = await search(problem, runner, casebook, plan, after=searched)
        warnings = {name: Caution(text) for name, text in runner.notes.items()} | dict(searched.warnings)
        findings = replace(blank, cases=searched.cases, warnings=warnings, slowest=searched.slowest)
        if not searched.catch:
            return findings
        plan.progress(texts.EXPLAINING)
        examiner = Examiner(problem, runner, plan.limits, casebook, searched.memory)
        if explained := await Explainer(examiner, solution, plan, host).explained(findings, searched.catch):
            return explained
