"""Naming mistakes from behaviour alone, so that it works in every language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from statistics import median
from typing import Any, NamedTuple

from gridjudge.checking import texts
from gridjudge.checking.checklist import checklist
from gridjudge.checking.circumstances import Circumstance, Sample
from gridjudge.checking.examiner import Examiner, Outcome
from gridjudge.checking.fresh import is_a_coincidence, is_borne_out
from gridjudge.checking.report import Status
from gridjudge.checking.situations import beyond_a_ceiling, only_wrong_in, stops_in
from gridjudge.checking.survey import SURVEY_SECONDS, survey
from gridjudge.checking.symptoms import TOO_SLOW, faults_of_output
from gridjudge.checking.variants import Match, Matcher, Theory
from gridjudge.checking.vicinity import outcomes_around
from gridjudge.core.mistakes import Catalogue, Mistake, Variant, answer_by
from gridjudge.core.text import Text

_CONFIRMATION_TRIES = 3
_NEARLY_ALL = 0.9
_HOPELESS = 0.85  # small inputs have small answers, which any program hits now and then
_OUTSIZED = 3  # times the median


class Named(NamedTuple):
    """A mistake, what the program was seen to do, and a run that it explains: the failure itself, where it can.

    A `loose_fit` is on how many inputs the variant gave the program's answer, of how many, if it missed several.
    One that `is_by_step` rests on the first wrong step alone.
    """

    mistake: Mistake
    does: Text
    evidence: Outcome
    variant: Variant | None = None
    loose_fit: tuple[int, int] | None = None
    is_by_step: bool = False

    @property
    def rule(self) -> str:
        return self.variant.rule if self.variant else self.mistake.rule


@dataclass(frozen=True)
class Diagnosis:
    """`is_hopeless` if the program fails on nearly every input.

    It `keeps_to_the_names` if what they leave unexplained is on inputs where they matter, as after a stray write.
    """

    named: Sequence[Named] = ()
    rules: Mapping[str, Status] = field(default_factory=dict)
    fails_when: Circumstance | None = None
    explains_all: bool = False
    is_hopeless: bool = False
    keeps_to_the_names: bool = False


async def diagnose(examiner: Examiner[Any], failure: Outcome | None, seconds: float = SURVEY_SECONDS) -> Diagnosis:
    """`seconds` bounds the runs on the suite."""
    problem, catalogue = examiner.problem, examiner.problem.catalogue()
    surveyed = await survey(examiner, seconds)
    others = [outcome for outcome in surveyed.values() if not failure or outcome.text != failure.text]
    outcomes = [failure, *others] if failure else others
    sample = Sample(problem, outcomes, failure) if failure else None
    symptoms = [Named(*fault) for fault in faults_of_output(problem, outcomes)]
    diagnosis = Diagnosis(
        symptoms,
        fails_when=sample.narrowest() if sample else None,
        is_hopeless=sum(outcome.failed for outcome in outcomes) >= _HOPELESS * len(outcomes),
    )
    if catalogue:
        diagnosis = await _Naming(examiner, catalogue, surveyed, failure).added_to(diagnosis, outcomes, sample)
    is_named = any(named.evidence is failure for named in diagnosis.named)
    if failure and failure.is_exhausted and not failure.run.waited and not is_named:
        return replace(diagnosis, named=[*diagnosis.named, Named(TOO_SLOW, texts.TOO_SLOW, failure)])
    if failure and failure.verdict == "wrong-answer" and not (is_named or diagnosis.fails_when):
        around = Sample(problem, await outcomes_around(examiner, failure), failure, unrelated=sample)
        return replace(diagnosis, fails_when=around.narrowest())
    return diagnosis


def _without_outsized(outcomes: list[Outcome]) -> list[Outcome]:
    """Changed copies of one large input would cost more than all the rest."""
    longest = _OUTSIZED * median(len(outcome.text) for outcome in outcomes)
    return [outcome for outcome in outcomes if len(outcome.text) <= longest]


class _Naming:
    def __init__(
        self, examiner: Examiner[Any], catalogue: Catalogue[Any], surveyed: dict[int, Outcome], failure: Outcome | None
    ) -> None:
        self._examiner, self._catalogue, self._surveyed, self._failure = examiner, catalogue, surveyed, failure
        self._problem, self._matcher = examiner.problem, Matcher(examiner.problem, catalogue, surveyed)

    async def added_to(self, diagnosis: Diagnosis, outcomes: list[Outcome], sample: Sample | None) -> Diagnosis:
        matcher, failure = self._matcher, self._failure
        named = await self._variants_found()
        proven = tuple(one.variant for one in named if one.variant)
        predicted = matcher.predict(proven)
        confined = None
        if failure and not named:
            confined = only_wrong_in(self._catalogue, outcomes, failure, diagnosis.fails_when)
        if failure and sample and failure.answer is not None and not (named or confined):
            confined = beyond_a_ceiling(self._catalogue, sample, texts.WRONG_BEYOND)
        if failure and confined:
            named.append(Named(*confined, failure))
        # A crash that a named variant foretells is no sign of another mistake.
        foretold = {outcome.text for at, outcome in self._surveyed.items() if predicted.get(at, "") is None}
        others = [outcome for outcome in outcomes if outcome.text not in foretold]
        stops, accounted_for = await self._stops(others, sample, has_other_faults=bool(named))
        symptoms = [one for one in diagnosis.named if not self._foretells_the_surplus(proven, one.evidence)]
        named = list({one.mistake: one for one in reversed([*named, *stops, *symptoms])}.values())[::-1]
        unexplained = {
            at
            for at, outcome in self._surveyed.items()
            if outcome.answer != predicted.get(at, outcome.expected) and outcome.way not in accounted_for
        }
        is_stray = failure and failure.way not in accounted_for and not self._predicts(proven, failure)
        broken = {one.rule for one in named}
        rules = checklist(self._problem, self._surveyed, broken, predicted, unexplained, failure if is_stray else None)
        if failure and set(rules.values()) == {"ok"}:
            rules = dict.fromkeys(rules, "unknown")
        explains_all = bool(confined) or not (unexplained or is_stray)
        keeps_to = not is_stray and len(unexplained & predicted.keys()) >= _NEARLY_ALL * len(unexplained)
        return replace(diagnosis, named=named, rules=rules, explains_all=explains_all, keeps_to_the_names=keeps_to)

    async def _variants_found(self) -> list[Named]:
        """From the first theory that bears anything out. A report of a hang has no time for a second."""
        tried = set()
        for theory in islice(self._matcher.theories(), 1 if self._failure and self._failure.is_exhausted else None):
            if frozenset(theory) not in tried and (named := await self._borne_out_of(theory)):
                return named
            tried.add(frozenset(theory))
        return []

    async def _borne_out_of(self, theory: Theory) -> list[Named]:
        named = []
        for variant in theory:
            for match in self._matcher.proven(theory, variant):
                if one := await self._tested(match):
                    named.append(one)
                    break
        return named

    async def _tested(self, match: Match) -> Named | None:
        """The name, if it foretells the answers to fresh inputs, and a new process repeats its evidence."""
        variant, rest, failure = match.variant, match.rest, self._failure
        rules = self._matcher.rules((*rest, variant)), self._matcher.rules(rest)
        alone, surveyed = self._matcher.predict((variant,)), self._surveyed
        # Best is an ordinary input on which this fault alone gives the program's answer.
        order = sorted(
            match.evidence, key=lambda at: (self._examiner.is_rare(surveyed[at]), alone.get(at) != surveyed[at].answer)
        )
        evidence = [surveyed[at] for at in order]
        small = _without_outsized(evidence)
        if not await is_borne_out(self._examiner, self._catalogue, rules, [outcome.case for outcome in small]):
            return None
        if self._matcher.misses((*rest, variant)) and await is_a_coincidence(self._examiner, rules, small):
            return None
        is_behind = failure and failure.answer != failure.expected and self._is_behind(variant, rest, failure)
        if not (shown := failure if is_behind else await self._confirmed(evidence)):
            return None
        agreeing, telling = self._matcher.agreement(match)
        loose_fit = (agreeing, telling) if agreeing < _NEARLY_ALL * telling else None
        return Named(variant.mistake, variant.does, shown, variant, loose_fit)

    def _is_behind(self, variant: Variant, rest: Theory, failure: Outcome) -> bool:
        """Whether mending this fault would change the wrong answer."""
        if self._predicts((*rest, variant), failure):
            return not self._predicts(rest, failure)
        return self._predicts((variant,), failure)

    def _foretells_the_surplus(self, theory: Theory, outcome: Outcome) -> bool:
        """If so, the items beyond the right ones are no debug print."""
        return outcome.extra == "maybe" and self._predicts(theory, outcome)

    def _predicts(self, theory: Theory, outcome: Outcome) -> bool:
        answer = outcome.answer
        return answer is not None and answer == answer_by(self._problem, self._matcher.rules(theory), outcome.case)

    async def _stops(
        self, outcomes: list[Outcome], sample: Sample | None, has_other_faults: bool
    ) -> tuple[list[Named], set[object]]:
        """The mistakes behind crashes and hangs, and the ways of failing that they account for."""
        named, failure = [], self._failure
        if failure and sample and failure.answer is None:
            found = beyond_a_ceiling(self._catalogue, sample, texts.STOPS_BEYOND)
            named += [Named(*found, failure)] if found else []
        for mistake, does, stopped in stops_in(self._catalogue, outcomes, has_other_faults):
            is_taken = any(one.evidence.way == stopped[0].way for one in named)
            if not is_taken and (shown := await self._confirmed(stopped)):
                named.append(Named(mistake, does, shown))
        crash = failure.run.crash if failure and not any(one.evidence is failure for one in named) else None
        if failure and crash and (known := self._catalogue.by_exception.get(crash.name)):
            named.append(Named(known, texts.STOPS_WITH(name=crash.name), failure))
        return named, {one.evidence.way for one in named}

    async def _confirmed(self, suspects: list[Outcome]) -> Outcome | None:
        """The first of these outcomes that a plain run repeats. A report of a hang has no time to wait for another."""
        failure, hangs = self._failure, suspects[0].is_exhausted
        if any(suspect is failure for suspect in suspects):
            return failure
        for suspect in suspects[: int(not (failure and failure.is_exhausted)) if hangs else _CONFIRMATION_TRIES]:
            again = await self._examiner.plainly(suspect.case, alone=hangs)
            if again.failed and again.answer == suspect.answer:
                return again
        return None
