"""Finding a failure, shrinking it, and confirming it before anything is said."""

import time
from collections.abc import Callable, Iterable
from contextlib import closing
from typing import Generic

from gridjudge.checking import texts
from gridjudge.checking.examiner import Examiner, Outcome
from gridjudge.checking.findings import Caution, Findings
from gridjudge.checking.shrink import shrink
from gridjudge.core.answers import Printed
from gridjudge.core.game import Case
from gridjudge.core.text import Text

SHRINK_SECONDS = 10.0
SHRINK_SECONDS_FOR_HANGS = 2.0
_QUICK_RUN_SECONDS = 0.15
_REPEATS = 2


class Search(Generic[Case]):
    def __init__(self, examiner: Examiner[Case], findings: Findings, progress: Callable[[Text], None]) -> None:
        self._examiner, self._findings, self._progress = examiner, findings, progress

    def through(self, cases: Iterable[Case]) -> bool:
        """Whether a confirmed failure was found. It is left in the findings."""
        findings = self._findings
        self._progress(texts.SEARCHING(cases=findings.cases + 1))
        with closing(self._examiner.each(cases)) as outcomes:
            for outcome in outcomes:
                findings.cases += 1
                self._progress(texts.SEARCHING(cases=findings.cases + 1))
                if not outcome.failed and self._breaks_lines_otherwise(outcome):
                    findings.warnings.setdefault("judge-would-reject", Caution(texts.OTHER_LINE_BREAKS, outcome.text))
                if outcome.failed and (failure := self._confirmed(self._shrunk(outcome)) or self._confirmed(outcome)):
                    findings.found, findings.failure, findings.verdict = outcome, failure, failure.verdict
                    return True
        return False

    def prefer_a_wrong_answer(self, outcomes: Iterable[Outcome]) -> None:
        """A crash needs only its line, while a wrong answer needs the whole report, so the crash becomes a warning."""
        findings, crashed = self._findings, self._findings.failure
        wrong = next((outcome for outcome in outcomes if outcome.verdict == "wrong-answer"), None)
        if crashed and crashed.run.crash and wrong and (failure := self._confirmed(self._shrunk(wrong))):
            crash = crashed.run.crash
            text = texts.ALSO_CRASHES_AT if crash.line else texts.ALSO_CRASHES
            findings.warnings["also-crashes"] = Caution(text(name=crash.name, line=crash.line), crashed.text)
            findings.found, findings.failure, findings.verdict = wrong, failure, failure.verdict

    def warn_if_slow(self, cases: Iterable[Case]) -> bool:
        """Try cases built to be slow. Only a wrong answer or a crash on one is a failure."""
        for case in cases:
            self._progress(texts.TRYING_SLOW)
            (outcome,) = self._examiner.each([case], hurried=True)
            if outcome.is_exhausted and (outcome := self._examiner.plainly(case, alone=True)).is_exhausted:
                limits = self._examiner.limits
                text = texts.SLOW_ON_WORST(
                    seconds=limits.seconds, memory=limits.memory_mb, size=self._examiner.problem.summary(case)
                )
                self._findings.warnings["slow-on-worst-case"] = Caution(text, outcome.text)
                return False
            self._examiner.remember(outcome)
            if self.through([case]):
                return True
        return False

    def note_if_unsteady(self, outcomes: list[Outcome]) -> bool:
        """Warn if plain runs on one input differ."""
        results = {(outcome.verdict, outcome.got) for outcome in outcomes if not outcome.is_exhausted}
        if len(results) > 1:
            self._findings.warnings.setdefault("nondeterministic", Caution(texts.NONDETERMINISTIC, outcomes[0].text))
        return len(results) > 1

    def _breaks_lines_otherwise(self, outcome: Outcome) -> bool:
        shape = self._examiner.problem.shape
        return isinstance(shape, Printed) and shape.breaks_lines_otherwise(outcome.expected, outcome.got)

    def _shrunk(self, failure: Outcome) -> Outcome:
        self._progress(texts.SHRINKING)
        deadline = time.monotonic() + (SHRINK_SECONDS_FOR_HANGS if failure.is_exhausted else SHRINK_SECONDS)
        smallest = failure

        def first_failing(cases: Iterable[Case]) -> Case | None:
            nonlocal smallest
            # A smaller case that hangs is of no use for any other failure, so it is not waited for.
            hurried = failure.verdict == "time-limit" or (
                not failure.is_exhausted and smallest.run.seconds < _QUICK_RUN_SECONDS
            )
            with closing(self._examiner.each(cases, hurried=hurried)) as outcomes:
                for outcome in outcomes:
                    if outcome.kind == failure.kind:
                        smallest = outcome
                        return outcome.case if time.monotonic() < deadline else None
                    if time.monotonic() > deadline:
                        break
            return None

        shrink(self._examiner.problem, failure.case, first_failing)
        return smallest

    def _confirmed(self, suspect: Outcome) -> Outcome | None:
        """The failure as a new process shows it. A time-out only counts if it recurs with the machine to itself."""
        examiner = self._examiner
        self._progress(texts.CONFIRMING)
        if suspect.is_exhausted:
            outcome = examiner.plainly(suspect.case, alone=True)
            examiner.remember(outcome)
            return outcome if outcome.failed else None
        runs = [examiner.plainly(suspect.case) for _ in range(_REPEATS)]
        if not suspect.run.warm:
            runs.append(suspect)
        unsteady = self.note_if_unsteady(runs)
        confirmed = next((run for run in runs[:_REPEATS] if run.failed and not run.is_exhausted), None)
        if confirmed is None and suspect.run.warm and not unsteady:
            examiner.go_plain()
        return confirmed
