"""What a mine found: the suite, what it covers, and what its author should look into."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from gridjudge.authoring import texts
from gridjudge.authoring.extras import Extras
from gridjudge.authoring.ledger import Entry, Evidence
from gridjudge.authoring.profile import RARE
from gridjudge.authoring.trials import Trial
from gridjudge.checking.variants import LEAST_EVIDENCE
from gridjudge.core.mistakes import Variant
from gridjudge.core.suite import Suite
from gridjudge.core.text import Text


@dataclass(frozen=True)
class Mined:
    """A suite and what it covers. `flaws` are the author's to mend, and `doubts` may only need a longer search."""

    suite: Suite
    features: int
    uncovered: list[str]
    extremes: dict[str, float]
    rare_kinds: list[str]
    as_right: list[str]
    flaws: list[Text]
    doubts: list[Text]


def summed_up(
    variants: list[Variant], entries: list[Entry], extra: list[Trial], extras: Extras, flaws: list[Text]
) -> Mined:
    evidence, inputs = Evidence(entries), [entry.trial.text for entry in entries]
    wrong = {
        variant.id: {at: entry.wrong[variant] for at, entry in enumerate(entries) if variant in entry.wrong}
        for variant in variants
    }
    extra_inputs = [text for text in dict.fromkeys(trial.text for trial in extra) if text not in inputs]
    unexposed = [variant for variant in variants if not evidence.exposures[variant]]
    written = [variant.id for variant in unexposed if not variant.derived]
    return Mined(
        Suite(inputs, [entry.trial.answer for entry in entries], wrong, extra_inputs),
        features=len(extras.features),
        uncovered=sorted(_named(feature) for feature in extras.features if not extras.covered[feature]),
        extremes={_named(quantity): value for quantity, value in sorted(extras.reached.items())},
        rare_kinds=sorted(str(feature[1]) for feature in extras.covered if feature[0] == RARE),
        as_right=[variant.id for variant in unexposed if variant.derived],
        flaws=[*flaws, *([texts.UNEXPOSED(ids=written)] if written else [])],
        doubts=_doubts(variants, evidence),
    )


def _named(parts: Iterable[object]) -> str:
    return " / ".join(map(str, parts))


def _doubts(variants: list[Variant], evidence: Evidence) -> list[Text]:
    scarce = [variant.id for variant in variants if 0 < evidence.exposures[variant] < LEAST_EVIDENCE]
    nameable = [variant for variant in variants if evidence.exposures[variant] >= LEAST_EVIDENCE]
    alike = [
        texts.ALIKE(one=one.id, other=other.id)
        for one, other in combinations(nameable, 2)
        if one.mistake not in (other.mistake, other.mistake.special_case_of)
        and other.mistake is not one.mistake.special_case_of
        and evidence.distinctions(one, other) + evidence.distinctions(other, one) < LEAST_EVIDENCE
    ]
    return [*([texts.SCARCE(ids=scarce)] if scarce else []), *alike]
