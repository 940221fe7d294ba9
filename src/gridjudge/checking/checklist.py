"""Which rules a program gets right, which wrong, and of which the runs say too little."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from gridjudge.checking.examiner import Outcome
from gridjudge.checking.report import Status
from gridjudge.checking.variants import Prediction
from gridjudge.core.mistakes import Catalogue

_PROBES = 3


def checklist(
    catalogue: Catalogue[Any], outcomes: Mapping[int, Outcome], broken: Collection[str], explained: Prediction
) -> dict[str, Status]:
    """A rule is ok if, for each of its variants, the program is right on the inputs that expose it most purely.

    Inputs that a named mistake spoils are passed over. `broken` holds the rules of the named mistakes.
    """
    wrong = catalogue.suite.wrong
    depends_on = defaultdict(set)
    for variant in catalogue.faults:
        for at in wrong[variant.id]:
            depends_on[at].add(variant.rule)

    def is_cleared(variant_id: str) -> bool:
        usable = [at for at in wrong[variant_id] if at in outcomes and at not in explained]
        probes = sorted(usable, key=lambda at: len(depends_on[at]))[:_PROBES]
        return bool(probes) and all(outcomes[at].answer == outcomes[at].expected for at in probes)

    def status(rule: str) -> Status:
        if rule in broken:
            return "wrong"
        return "ok" if all(is_cleared(one.id) for one in catalogue.faults if one.rule == rule) else "unknown"

    return {rule: status(rule) for rule in catalogue.rules}
