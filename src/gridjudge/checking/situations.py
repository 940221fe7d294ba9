"""Finding the situation that goes with a program's failures, where no variant gives its very answers."""

from collections.abc import Iterator
from typing import Any

from gridjudge.checking import texts
from gridjudge.checking.circumstances import Circumstance, Sample
from gridjudge.checking.examiner import Outcome
from gridjudge.checking.variants import LEAST_EVIDENCE
from gridjudge.core.mistakes import Catalogue, Mistake
from gridjudge.core.text import Text

# Most inputs with the situation must fail: otherwise it is only the setting of some other cause.
_LEAST_SHARE_OF_SITUATION = 0.6
_LEAST_PASSING_WITHOUT = 0.4
_LEAST_SHARE_AMONG_FAULTS = 0.85
_LEAST_SHARE_BEYOND = 0.8
_LEAST_SHARE_WRONG, _LEAST_WRONG, _LEAST_RIGHT_WITHOUT = 0.5, 8, 20


def stops_in(
    catalogue: Catalogue[Any], outcomes: list[Outcome], has_other_faults: bool
) -> Iterator[tuple[Mistake, Text, list[Outcome]]]:
    """For each way in which the program stops, the mistake of the narrowest situation that goes with it."""
    ways: dict[object, list[Outcome]] = {}
    for outcome in outcomes:
        if outcome.is_exhausted or outcome.run.crash:
            ways.setdefault(outcome.way, []).append(outcome)
    for stopped in ways.values():
        fitting = []
        for situation in catalogue.situations if len(stopped) > LEAST_EVIDENCE else ():
            inside = [outcome for outcome in stopped if situation.holds(outcome.case)]
            # Other faults lead a program into the situation on some inputs where the rules do not.
            if len(inside) >= len(stopped) * (_LEAST_SHARE_AMONG_FAULTS if has_other_faults else 1):
                within = [outcome for outcome in outcomes if situation.holds(outcome.case)]
                failing = sum(outcome.failed for outcome in within)
                passing_without = sum(not outcome.failed for outcome in outcomes) - (len(within) - failing)
                enough = max(2 * LEAST_EVIDENCE, _LEAST_PASSING_WITHOUT * (len(outcomes) - len(within)))
                if failing >= _LEAST_SHARE_OF_SITUATION * len(within) and passing_without >= enough:
                    fitting.append((-len(inside), len(within), situation, inside))
        if fitting:
            *_, situation, inside = min(fitting, key=lambda fit: fit[:2])
            does = texts.HANGS_WHEN if stopped[0].is_exhausted else texts.CRASHES_WHEN
            if situation.mistake:
                yield situation.mistake, does(when=situation.when, count=len(stopped), inside=len(inside)), inside


def beyond_a_ceiling(catalogue: Catalogue[Any], sample: Sample, said: Text) -> tuple[Mistake, Text] | None:
    """The mistake of a program that fails once some number is large enough, as where "infinity" is too small."""
    for key, mistake in catalogue.by_ceiling.items():
        found = sample.from_some_size(key)
        if found and not found.strays and found.failed >= _LEAST_SHARE_BEYOND * found.of:
            return mistake, said(**found._asdict())
    return None


def only_wrong_in(
    catalogue: Catalogue[Any], outcomes: list[Outcome], failure: Outcome, fails_when: Circumstance | None
) -> tuple[Mistake, Text] | None:
    """The mistake of the narrowest situation that all wrong answers share, if that situation tells one.

    It may go wrong on few of its inputs only if nothing else that happens fits the failures better.
    """
    answered = [outcome for outcome in outcomes if outcome.answer is not None]
    wrong = [outcome for outcome in answered if outcome.answer != outcome.expected]
    if len(wrong) < _LEAST_WRONG:
        return None
    shared = {
        sum(situation.holds(outcome.case) for outcome in answered): situation
        for situation in reversed(catalogue.situations)
        if all(situation.holds(outcome.case) for outcome in (failure, *wrong))
    }
    if not shared:
        return None
    within = min(shared)
    situation, without = shared[within], len(answered) - within
    fits_best = fails_when and (fails_when.failed, fails_when.of) == (len(wrong), within)
    is_telling = (fits_best or len(wrong) >= _LEAST_SHARE_WRONG * within) and without >= _LEAST_RIGHT_WITHOUT
    if not (is_telling and situation.answers and situation.mistake):
        return None
    return situation.mistake, texts.ONLY_WRONG_WHEN(
        when=situation.when, wrong=len(wrong), within=within, without=without
    )
