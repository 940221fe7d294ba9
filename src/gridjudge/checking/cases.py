"""The cases that a solution is tried on, and tests that are made from them."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, count, islice
from random import Random

from gridjudge.core.game import Case
from gridjudge.core.problem import Problem

GENERATED = 400


def first_case(problem: Problem[Case]) -> Case:
    """A small case, from which to learn what the problem's arguments and answers are like."""
    return problem.read(problem.samples[0]) if problem.samples else problem.generate(Random(0), 0)


def fixed_cases(problem: Problem[Case], read: Callable[[str], Case] | None = None) -> Iterator[Case]:
    """The samples, the mined suite, and the cases at the limits."""
    yield from map(problem.read, problem.samples)
    if catalogue := problem.catalogue():
        yield from map(read or problem.read, catalogue.suite.inputs + catalogue.suite.extra)
    yield from problem.edge_cases()


def generated_round(problem: Problem[Case], seed: int, round_number: int) -> Iterator[Case]:
    """From the smallest to the largest. Most are small: they cost little, and hold special situations more often."""
    random = Random(f"{seed}/{round_number}")
    return (problem.generate(random, (number / (GENERATED - 1)) ** 3) for number in range(GENERATED))


def further_rounds(problem: Problem[Case], seed: int, seconds: float) -> Iterator[Case]:
    """The rounds after the first, for so many seconds from when the first case is asked for."""
    deadline = time.monotonic() + seconds
    cases = chain.from_iterable(generated_round(problem, seed, number) for number in count(1))
    while time.monotonic() < deadline:
        yield next(cases)


def distinct(problem: Problem[Case], cases: Iterator[Case], seen: set[int]) -> Iterator[Case]:
    """The cases whose text's hash is not yet in `seen`, which they are added to."""
    for case in cases:
        if (fingerprint := hash(problem.write(case))) not in seen:
            seen.add(fingerprint)
            yield case


def cases_for_setters(problem: Problem[Case], seed: int, wanted: int | None) -> Iterator[Case]:
    """Cases for a setter: the fixed ones, those that expose most first, and then generated ones of every size."""
    fixed = list(distinct(problem, chain(_strongest_first(problem), fixed_cases(problem)), set()))
    wanted = max(len(fixed), GENERATED) if wanted is None else wanted
    random = Random(seed)
    # The bound is for a problem that has fewer different cases than were asked for.
    generated = (problem.generate(random, random.random()) for _ in range(20 * wanted))
    return islice(distinct(problem, chain(fixed, generated), set()), wanted)


def _strongest_first(problem: Problem[Case]) -> Iterator[Case]:
    """A few mined inputs that together expose every variant."""
    if catalogue := problem.catalogue():
        stored = catalogue.suite.wrong.values()
        unexposed = [{at for at, answer in wrong.items() if answer is not None} for wrong in stored]
        while unexposed := [inputs for inputs in unexposed if inputs]:
            best = Counter(chain.from_iterable(map(sorted, unexposed))).most_common(1)[0][0]
            yield problem.read(catalogue.suite.inputs[best])
            unexposed = [inputs for inputs in unexposed if best not in inputs]
