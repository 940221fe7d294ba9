"""Naming mistakes from behaviour alone, so that it works in every language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gridjudge.checking import texts
from gridjudge.checking.checklist import checklist
from gridjudge.checking.examiner import Examiner, Outcome
from gridjudge.checking.report import Status
from gridjudge.checking.situations import only_wrong_in, stops_in
from gridjudge.checking.survey import survey
from gridjudge.checking.variants import LEAST_EVIDENCE, Matcher, Theory
from gridjudge.core.mistakes import Mistake, Variant, answer_by, combine
from gridjudge.core.text import Text

_CONFIRMATION_TRIES = 3
_LEAST_SHARE_PADDED = 0.8

EXTRA_OUTPUT = Mistake("extra-output", "", texts.EXTRA_OUTPUT_RULE)
TOO_SLOW = Mistake("too-slow", "", texts.TOO_SLOW_RULE)
SYMPTOMS = (EXTRA_OUTPUT, TOO_SLOW)


class Named(NamedTuple):
    """A mistake, what the program was seen to do, and one run that shows it."""

    mistake: Mistake
    does: Text
    evidence: Outcome
    variant: Variant | None = None


@dataclass(frozen=True)
class Diagnosis:
    """`patterns` are situations that go with every crash or hang, but name no single mistake."""

    named: list[Named] = field(default_factory=list)
    rules: Mapping[str, Status] = field(default_factory=dict)
    patterns: list[Text] = field(default_factory=list)
    explains_all: bool = False


async def diagnose(examiner: Examiner[Any], failure: Outcome | None) -> Diagnosis:
    catalogue = examiner.problem.catalogue()
    failures = [failure] if failure else []
    if catalogue is None:
        return Diagnosis([*_extra_output(failures), *_too_slow(failure)])
    outcomes = await survey(examiner, catalogue)
    matcher = Matcher(examiner.problem, catalogue, outcomes)
    theory = matcher.best_theory()
    named = []
    for variant, evidence in matcher.proven(theory):
        alone = matcher.predict((variant,))
        # Best is an ordinary input on which this fault alone gives the program's answer.
        evidence.sort(key=lambda at: (examiner.is_rare(outcomes[at]), alone.get(at) != outcomes[at].answer))
        if shown := await _confirmed(examiner, [outcomes[at] for at in evidence]):
            named.append(Named(variant.mistake, variant.does, shown, variant))
    if failure:  # the mistake that the reported input shows comes first
        named.sort(key=lambda one: not (one.variant and _predicts(examiner, (one.variant,), failure)))
    everything = [*failures, *(outcome for outcome in outcomes.values() if not failure or outcome.text != failure.text)]
    confined = only_wrong_in(catalogue, everything, failure) if failure and not named else None
    if failure and confined:
        named.append(Named(*confined, failure))
    patterns, accounted_for = [], False
    for situation, does, stopped in stops_in(catalogue, everything, has_other_faults=bool(named)):
        accounted_for |= stopped[0].is_exhausted
        if situation.mistake is None:
            patterns.append(does)
        elif shown := await _confirmed(examiner, stopped, failure):
            named.append(Named(situation.mistake, does, shown))
    if failure and failure.run.crash and (mistake := catalogue.by_exception.get(failure.run.crash.name)) and not named:
        named.append(Named(mistake, texts.STOPS_WITH(name=failure.run.crash.name), failure))
    named += [*_extra_output(everything), *([] if accounted_for else _too_slow(failure))]
    named = list({one.mistake: one for one in reversed(named)}.values())[::-1]
    proven = tuple(one.variant for one in named if one.variant)
    rules = checklist(
        catalogue,
        outcomes,
        {one.variant.rule if one.variant else one.mistake.rule for one in named},
        matcher.predict(proven),
    )
    unexplained = matcher.misses(proven) or (failure and not _predicts(examiner, proven, failure))
    return Diagnosis(named, rules, patterns, explains_all=bool(confined) or not unexplained)


def _predicts(examiner: Examiner[Any], theory: Theory, outcome: Outcome) -> bool:
    """Whether these faults give the outcome's answer, if it has one."""
    predicted = answer_by(examiner.problem, combine(theory), outcome.case) if theory else outcome.expected
    return outcome.answer in (None, predicted)


async def _confirmed(examiner: Examiner[Any], suspects: list[Outcome], known: Outcome | None = None) -> Outcome | None:
    """The first of these outcomes that a plain run repeats."""
    if known and any(suspect is known for suspect in suspects):
        return known
    for suspect in suspects[: 1 if suspects[0].is_exhausted else _CONFIRMATION_TRIES]:
        again = await examiner.plainly(suspect.case, alone=suspect.is_exhausted)
        if again.failed and again.answer == suspect.answer:
            return again
    return None


def _extra_output(outcomes: list[Outcome]) -> list[Named]:
    noisy = [outcome for outcome in outcomes if outcome.has_extra_output]
    otherwise_right = [outcome for outcome in noisy if outcome.answer == outcome.expected or outcome.has_right_line]
    if len(noisy) >= LEAST_EVIDENCE or otherwise_right:
        return [Named(EXTRA_OUTPUT, texts.EXTRA_OUTPUT, (otherwise_right or noisy)[0])]
    # A wrong list holds the right one now and then. A debug print of bare numbers does so all the time.
    padded = [outcome for outcome in outcomes if outcome.extra == "maybe"]
    if len(padded) >= max(LEAST_EVIDENCE, _LEAST_SHARE_PADDED * len(outcomes)):
        return [Named(EXTRA_OUTPUT, texts.EXTRA_OUTPUT, padded[0])]
    return []


def _too_slow(failure: Outcome | None) -> list[Named]:
    return (
        [Named(TOO_SLOW, texts.TOO_SLOW, failure)]
        if failure and failure.is_exhausted and not failure.run.waited
        else []
    )
