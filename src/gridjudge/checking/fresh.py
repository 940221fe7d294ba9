"""Testing a name on inputs that played no part in choosing it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from gridjudge.checking.examiner import Examiner, Outcome
from gridjudge.checking.shrink import is_fair
from gridjudge.checking.vicinity import as_read, changed
from gridjudge.core.errors import InputError, NoAnswer
from gridjudge.core.game import Game
from gridjudge.core.mistakes import Catalogue, answer_by
from gridjudge.core.problem import Problem

_WANTED, _MOST_TRIES = 10, 1200
_LEAST_HITS = 2
_MOST_CHANGES = 3
_LARGEST_SCALE = 0.15
_CONTROLS, _MOST_TRIES_FOR_CONTROLS, _LEAST_ECHOES = 20, 150, 5


class _Forecast(NamedTuple):
    case: Any
    with_it: str
    without: str | None


async def is_borne_out(
    examiner: Examiner[Any],
    catalogue: Catalogue[Any],
    rules: tuple[type[Game[Any]], type[Game[Any]]],
    evidence: Sequence[Any],
) -> bool:
    """Whether new inputs get the answers of the `rules` with a fault, rather than those of the rules without it.

    Other faults may spoil some of them, so half is enough, as long as few speak against it.
    """
    forecasts = list(islice(_forecasts(examiner.problem, catalogue, *rules, evidence), _WANTED))
    answers = [one.answer async for one in examiner.each((forecast.case for forecast in forecasts), hurried=True)]
    answered = [(answer, forecast) for answer, forecast in zip(answers, forecasts, strict=True) if answer is not None]
    hits = sum(answer == forecast.with_it for answer, forecast in answered)
    refutations = sum(answer == forecast.without for answer, forecast in answered)
    return hits >= max(_LEAST_HITS, len(answered) / 2) and hits > 2 * refutations


async def is_a_coincidence(
    examiner: Examiner[Any], rules: tuple[type[Game[Any]], type[Game[Any]]], evidence: Sequence[Outcome]
) -> bool:
    """Whether the program keeps its wrong answers when their inputs are changed so that the fault no longer matters."""
    controls = list(islice(_controls(examiner.problem, *rules, evidence), _CONTROLS))
    answers = [one.answer async for one in examiner.each((case for case, _, _ in controls), hurried=True)]
    foretold = sum(answer == by_both for answer, (_, by_both, _) in zip(answers, controls, strict=True))
    echoes = sum(answer == before for answer, (_, _, before) in zip(answers, controls, strict=True))
    return echoes >= _LEAST_ECHOES and echoes > 1.5 * foretold


def _controls(
    problem: Problem[Any], with_it: type[Game[Any]], without: type[Game[Any]], evidence: Sequence[Outcome]
) -> Iterator[tuple[Any, str, str | None]]:
    """A changed input, the answer that both rules give on it, and the program's answer before the change."""
    random = Random("controls")
    for origin in random.choices(evidence, k=_MOST_TRIES_FOR_CONTROLS):
        draft = changed(problem, origin.case, random.randint(1, _MOST_CHANGES), random)
        if (case := as_read(problem, problem.write(draft))) is not None:
            answer = answer_by(problem, with_it, case)
            if answer is not None and origin.answer != answer == answer_by(problem, without, case):
                yield case, answer, origin.answer


def _forecasts(
    problem: Problem[Any],
    catalogue: Catalogue[Any],
    with_it: type[Game[Any]],
    without: type[Game[Any]],
    evidence: Sequence[Any],
) -> Iterator[_Forecast]:
    seen = {*catalogue.suite.inputs, *catalogue.suite.extra}
    for draft in islice(_drafts(problem, catalogue, evidence), _MOST_TRIES):
        if (text := problem.write(draft)) in seen:
            continue
        seen.add(text)
        try:
            right = problem.expected(draft)
        except (InputError, NoAnswer):
            continue
        if (answer := answer_by(problem, with_it, draft)) not in (None, right):
            other = right if without is problem.rules else answer_by(problem, without, draft)
            if answer is not None and answer != other and as_read(problem, text) == draft:
                yield _Forecast(draft, answer, other)


def _drafts(problem: Problem[Any], catalogue: Catalogue[Any], evidence: Sequence[Any]) -> Iterator[Any]:
    """Random cases, by turns with changed copies of the evidence, without which a rare fault would never show."""
    random = Random("fresh")
    can_change = any(problem.nearby(evidence[0], random) is not None for _ in range(_WANTED))
    while True:
        # Prospecting can be a search of its own, so it is only for a problem that has no other way to the fault.
        yield problem.generate(random, _LARGEST_SCALE * random.random()) if can_change else catalogue.prospect(random)
        for changes in range(_MOST_CHANGES, 0, -1):
            yield (case := changed(problem, random.choice(evidence), changes, random))
        yield from (one for one in islice(catalogue.mirrors(case), 1) if is_fair(problem, one, may_be_rare=True))
