"""Which rules a program gets right, which wrong, and of which the runs say too little."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Set
from typing import Any

from gridjudge.checking.examiner import Outcome
from gridjudge.checking.report import Status
from gridjudge.checking.variants import Prediction
from gridjudge.core.mistakes import Variant, answer_by
from gridjudge.core.problem import Problem

_PROBES = 3
_LEAST_UNEXPLAINED = 8
_MOST_SHARE_UNEXPLAINED = 0.5


def checklist(
    problem: Problem[Any],
    outcomes: Mapping[int, Outcome],
    broken: Collection[str],
    explained: Prediction,
    unexplained: Set[int],
    stray: Outcome | None,
) -> dict[str, Status]:
    """A rule is ok if the program is right wherever a known slip in it would show, and no failure may lie in it.

    `broken` holds the rules of the named mistakes, and the inputs that those have `explained` are passed over.
    `stray` is the reported failure, if no name accounts for it.
    """
    catalogue = problem.catalogue()
    assert catalogue
    wrong = catalogue.suite.wrong
    depends_on = defaultdict(set)
    for variant in catalogue.faults:
        for at in wrong[variant.id]:
            depends_on[at].add(variant.rule)

    def is_cleared(variant: Variant) -> bool:
        usable = [at for at in wrong[variant.id] if at in outcomes and at not in explained]
        probes = sorted(usable, key=lambda at: len(depends_on[at]))[:_PROBES]
        return bool(probes) and all(outcomes[at].answer == outcomes[at].expected for at in probes)

    def may_hold_a_failure(rule: str, variants: list[Variant]) -> bool:
        """Unless the unexplained failures keep away from the inputs on which the rule matters."""
        if len(unexplained) < _LEAST_UNEXPLAINED:
            return bool(unexplained or stray)
        matters = {at for at in outcomes if rule in depends_on[at]}
        share = len(unexplained & matters) / len(unexplained)
        if share > min(_MOST_SHARE_UNEXPLAINED, len(matters) / len(outcomes)):
            return True
        return bool(stray and any(answer_by(problem, one.rules, stray.case) != stray.expected for one in variants))

    def status(rule: str) -> Status:
        if rule in broken:
            return "wrong"
        variants = [one for one in catalogue.faults if one.rule == rule]
        return "ok" if all(map(is_cleared, variants)) and not may_hold_a_failure(rule, variants) else "unknown"

    return {rule: status(rule) for rule in catalogue.rules}
