"""Whether a suite file still fits its problem's limits, rules and variants."""

from collections.abc import Iterator
from random import Random
from typing import Any

from gridjudge.authoring import texts
from gridjudge.authoring.trials import is_legal, readable
from gridjudge.core.mistakes import Catalogue, strict_answer_by
from gridjudge.core.problem import Problem
from gridjudge.core.suite import Suite
from gridjudge.core.text import Text

_SPOT_CHECKS = 2


def suite_faults(problem: Problem[Any], catalogue: Catalogue[Any], random: Random, thorough: bool) -> Iterator[Text]:
    """Unless `thorough`, each variant is replayed on a few inputs that expose it, and a few of any kind."""
    if not catalogue.suite_file.exists():
        yield texts.NO_SUITE(path=catalogue.suite_file)
        return
    suite = Suite.load(catalogue.suite_file)
    for text in (*suite.inputs, *suite.extra):
        if not any(is_legal(problem, case) for case in readable(problem, [text])):
            yield texts.STALE_INPUT(input=text.rstrip())
    cases = list(map(problem.read, suite.inputs))
    if list(map(problem.expected, cases)) != suite.answers:
        yield texts.STALE_ANSWERS
    if changed := sorted(suite.wrong.keys() ^ {variant.id for variant in catalogue.variants}):
        yield texts.STALE_VARIANTS(ids=changed)

    def some(indices: list[int]) -> list[int]:
        return indices if thorough else random.sample(indices, min(len(indices), _SPOT_CHECKS))

    for variant in catalogue.variants:
        stored = suite.wrong[variant.id]
        for at in {*some(list(stored)), *some(list(range(len(cases))))}:
            if strict_answer_by(problem, variant.rules, cases[at]) != stored.get(at, suite.answers[at]):
                yield texts.STALE_VARIANTS(ids=[variant.id])
    written = [variant.id for variant in catalogue.variants if not variant.derived]
    if unexposed := [id for id in written if set(suite.wrong[id].values()) <= {None}]:
        yield texts.UNEXPOSED(ids=unexposed)
