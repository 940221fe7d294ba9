"""Naming a whole rule from where the variables first go wrong, for a fault that matches no known variant."""

from dataclasses import replace

from gridjudge.checking import texts
from gridjudge.checking.diagnose import Named
from gridjudge.checking.findings import Findings
from gridjudge.core.text import Text


def named_by_the_step(findings: Findings) -> Findings:
    catalogue, diagnosis, failure = findings.problem.catalogue(), findings.diagnosis, findings.failure
    if not (catalogue and failure and failure.verdict == "wrong-answer") or findings.headline:
        return findings
    key, seen = _first_wrong_part(findings) or ("", None)
    if not (seen and (mistake := catalogue.by_first_wrong.get(key))):
        return findings
    named = [
        Named(mistake, seen, failure, is_by_step=True),
        *(one for one in diagnosis.named if one.mistake != mistake),
    ]
    rules = {rule: "wrong" if rule == mistake.rule else status for rule, status in diagnosis.rules.items()}
    return replace(findings, diagnosis=replace(diagnosis, named=named, rules=rules))


def _first_wrong_part(findings: Findings) -> tuple[str, Text] | None:
    """Only where all the watched state was found, since otherwise the fault may have come earlier, unseen."""
    sighting, departure, item = findings.sighting, findings.departure, findings.first_wrong_item
    if not (sighting and findings.failure) or sighting.all_right_until is None:
        return None
    if not departure:
        is_right_so_far = sighting.all_right_until >= item.step if item else sighting.state_is_right
        return ("answer", texts.ONLY_THE_ANSWER) if is_right_so_far and findings.failure.extra == "no" else None
    if not departure.step.step:
        return f"{departure.field}/start", texts.WRONG_FROM_THE_START(what=departure.described)
    step = findings.problem.view(findings.problem.rules(findings.failure.case)).heading(departure.step.step)
    key = f"{departure.field}/{departure.phase.name}" if departure.phase else departure.field
    return key, texts.RIGHT_UNTIL_THE_STEP(step=step, what=departure.described)
