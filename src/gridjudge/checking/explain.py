"""From a failure to its cause: the diagnosis, the variables, the sanitizer and the loop that never ends."""

from dataclasses import replace
from typing import Any

from gridjudge.checking import texts
from gridjudge.checking.by_step import named_by_the_step
from gridjudge.checking.diagnose import Diagnosis, diagnose
from gridjudge.checking.examiner import Examiner, Outcome
from gridjudge.checking.findings import MAY_ACCEPT, UNDEFINED_BEHAVIOUR, Caution, Findings
from gridjudge.checking.headline import reconciled
from gridjudge.checking.plan import Plan
from gridjudge.checking.search import Catch
from gridjudge.checking.symptoms import TOO_SLOW
from gridjudge.runs.host import Host
from gridjudge.runs.records import Crash, Solution
from gridjudge.watching.departure import look_at_a_hang, look_inside
from gridjudge.watching.sighting import Sighting

_SURVEY_SECONDS_FOR_A_HANG = 1.5


class Explainer:
    def __init__(self, examiner: Examiner[Any], solution: Solution, plan: Plan, host: Host) -> None:
        self._problem, self._examiner = examiner.problem, examiner
        self._solution, self._plan, self._host = solution, plan, host

    async def explained(self, findings: Findings, catch: Catch) -> Findings | None:
        """None if the catch was a suspicion that did not hold."""
        found, failure, is_a_suspicion, outgrown = catch
        findings = replace(findings, verdict=failure.verdict, found=found, failure=failure, crash=failure.run.crash)
        if outgrown:
            said = texts.OUTGROWN(size=self._problem.summary(failure.case), seconds=self._plan.limits.seconds)
            return replace(findings, outgrown=said, diagnosis=Diagnosis([outgrown]), sighting=Sighting())
        if is_a_suspicion:
            return await self._suspected_hang(findings, failure)
        # The other two mostly wait for a compiler, so all three go at once.
        diagnosis, sighting, sanitizer = await self._host.together(
            diagnose(self._examiner, failure), self._sighting(failure), self._undefined_behaviour(failure)
        )
        findings = replace(
            findings, diagnosis=reconciled(self._problem, diagnosis, failure, sighting), sighting=sighting
        )
        if sanitizer:
            return _excused_if_tolerated(_with_sanitizer(findings, sanitizer))
        return _excused_if_tolerated(named_by_the_step(await self._on_a_telling_input(findings, catch)))

    async def _suspected_hang(self, findings: Findings, suspect: Outcome) -> Findings | None:
        """The whole time limit has to run out once, so everything else is found out meanwhile."""
        examiner, limits = self._examiner, self._plan.limits
        self._plan.announce(texts.SEEMS_TO_HANG(seconds=limits.seconds, input=suspect.text.rstrip()))

        async def meanwhile() -> tuple[Sighting | None, Diagnosis]:
            return await self._sighting(suspect), await diagnose(examiner, suspect, _SURVEY_SECONDS_FOR_A_HANG)

        (sighting, diagnosis), again = await self._host.together(meanwhile(), examiner.plainly(suspect.case))
        # Only processor time counts on a machine that was shared.
        if again.verdict == "time-limit" and again.run.seconds <= limits.seconds and not again.run.waited:
            again = await examiner.plainly(suspect.case, alone=True)
        if not again.is_exhausted and again.verdict != "output-limit":
            return None
        diagnosis = reconciled(self._problem, diagnosis, again, sighting)
        if again.verdict == "output-limit" or again.run.waited:
            diagnosis = replace(diagnosis, named=[one for one in diagnosis.named if one.mistake is not TOO_SLOW])
        return replace(findings, verdict=again.verdict, failure=again, diagnosis=diagnosis, sighting=sighting)

    async def _on_a_telling_input(self, findings: Findings, catch: Catch) -> Findings:
        """Where no name explains a wrong answer, a named mistake's input leads instead. A user's own always stays."""
        plan, diagnosis, failure = self._plan, findings.diagnosis, catch.failure
        is_explained = any(one.evidence.text == failure.text for one in diagnosis.named)
        is_theirs = catch.found.case in (*plan.own_cases, *plan.first_cases)
        if is_explained or is_theirs or failure.verdict != "wrong-answer" or self._examiner.is_rare(failure):
            return findings
        inputs = (one.evidence for one in diagnosis.named if one.variant)
        if not (shown := next((one for one in inputs if not self._examiner.is_rare(one)), None)):
            return findings
        sighting = await self._sighting(shown)
        diagnosis = reconciled(self._problem, diagnosis, shown, sighting)
        if not any(one.evidence.text == shown.text for one in diagnosis.named):
            return replace(findings, diagnosis=diagnosis)
        return replace(
            findings, found=shown, failure=shown, unexplained=failure, diagnosis=diagnosis, sighting=sighting
        )

    async def _sighting(self, failure: Outcome) -> Sighting | None:
        look = look_at_a_hang if failure.is_exhausted else look_inside
        solution = self._solution
        return await look(self._problem, failure.case, failure.run, solution, self._host) if solution.source else None

    async def _undefined_behaviour(self, failure: Outcome) -> Crash | None:
        given = self._problem.given(failure.case)
        return None if failure.is_exhausted else await self._host.sanitize(self._solution, given)


def _excused_if_tolerated(findings: Findings) -> Findings:
    """Only where the program's failures all go with such mistakes, so that the judge has no other to catch."""
    diagnosis = findings.diagnosis
    has_no_other = diagnosis.explains_all or diagnosis.keeps_to_the_names
    if not (diagnosis.named and has_no_other and all(one.mistake.is_tolerated for one in diagnosis.named)):
        return findings
    return replace(findings, warnings={MAY_ACCEPT: Caution(texts.MAY_TOLERATE), **findings.warnings})


def _with_sanitizer(findings: Findings, sanitizer: Crash) -> Findings:
    caution, crash = Caution(texts.SANITIZER(name=sanitizer.name, detail=sanitizer.detail)), findings.crash
    return replace(
        findings,
        sanitizer=sanitizer,
        warnings={**findings.warnings, UNDEFINED_BEHAVIOUR: caution},
        crash=replace(crash, line=sanitizer.line) if crash and crash.line is None else crash,
    )
