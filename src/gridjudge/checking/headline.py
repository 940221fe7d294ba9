"""Setting the named mistakes beside what the variables showed, so that only a name that fits both leads a report."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gridjudge.checking.diagnose import Diagnosis
from gridjudge.checking.examiner import Outcome
from gridjudge.checking.report import Status
from gridjudge.core.errors import Illegal, NoAnswer
from gridjudge.core.mistakes import Undefined, Variant, combine
from gridjudge.core.problem import Problem
from gridjudge.watching.sighting import Sighting
from gridjudge.watching.truth import Truth


def reconciled(problem: Problem[Any], diagnosis: Diagnosis, shown: Outcome, sighting: Sighting | None) -> Diagnosis:
    """The names that explain the shown input come first. They are withdrawn if the variables contradict them."""
    behind = [one for one in diagnosis.named if one.evidence.text == shown.text]
    others = [one for one in diagnosis.named if one.evidence.text != shown.text]
    variants = [one.variant for one in diagnosis.named if one.variant]
    if not (sighting and any(one.variant for one in behind) and _contradicts(problem, variants, shown, sighting)):
        return replace(diagnosis, named=[*behind, *others])
    kept = [*(one for one in behind if not one.variant), *others]
    broken = {one.rule for one in kept}
    rules: dict[str, Status] = {rule: "wrong" if rule in broken else "unknown" for rule in diagnosis.rules}
    return replace(diagnosis, named=kept, rules=rules, explains_all=False, keeps_to_the_names=False)


def _contradicts(problem: Problem[Any], variants: Sequence[Variant], shown: Outcome, sighting: Sighting) -> bool:
    """Whether a program with these faults would be right where this one is wrong, or wrong where it is seen right."""
    departure, watch = sighting.departure, problem.watch()
    if not (watch and departure):
        return False
    try:
        faulty = Truth(watch, with_faults := combine(variants)(shown.case))
    except (Undefined, NoAnswer, Illegal, LookupError, ValueError):
        return False
    true, step = Truth(watch, by_the_rules := problem.rules(shown.case)), departure.step.step
    if step > true.last_step:
        return False
    fields = [field for aspect in (*watch.aspects, *watch.extras) for form in aspect for field in form]
    wrong = {
        (number, field.name)
        for number in range(step + 1)
        for field in fields
        if faulty.values(faulty.end_of(number), field) != true.values(true.end_of(number), field)
    }
    if wrong:
        return any((number, departure.field) in wrong for number in range(1, step))
    # A fault with state of its own, such as a second grid, may have spoilt only that so far.
    return vars(with_faults).keys() <= vars(by_the_rules).keys()
