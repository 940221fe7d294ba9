"""Checking that a problem does all that the rest of gridjudge takes for granted."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any

from gridjudge.authoring import texts
from gridjudge.authoring.errors import described
from gridjudge.authoring.original import Original
from gridjudge.authoring.staleness import suite_faults
from gridjudge.authoring.trials import is_legal, legal_trials
from gridjudge.core.errors import GridjudgeError, InputError
from gridjudge.core.locale import LOCALES
from gridjudge.core.problem import Problem
from gridjudge.core.text import Text

_GENERATED, _THOROUGHLY_GENERATED = 30, 300
_CHANGES = 12
_STEPS_SHOWN = 12
_NONSENSE = ("", "hello", "-1 -1 -1")


def verify(problem: Problem[Any], seed: int = 0, thorough: bool = False) -> list[Text]:
    """The first fault that each check finds. `thorough` tries more cases, and replays the whole suite file."""
    checks = _Checks(problem, seed, thorough)
    faults = (_first_fault(problem, check, checks) for check in checks.every_check())
    return [fault for fault in faults if fault]


def _first_fault(problem: Problem[Any], check: Callable[[], Iterable[Text]], checks: "_Checks") -> Text | None:
    checks.case = None
    try:
        fault = next(iter(check()), None)
    except Exception as error:
        fault = error.text if isinstance(error, GridjudgeError) else texts.CHECK_RAISED(error=described(error))
    if fault and checks.case is not None:
        with suppress(Exception):  # writing the case may be the very thing that fails
            fault = texts.ON_INPUT(fault=fault, input=problem.write(checks.case).rstrip())
    return fault and texts.IN_CHECK(check=check.__name__, fault=fault)


class _Checks:
    """`case` is the one being looked at, so that a fault or an exception can be shown with it."""

    def __init__(self, problem: Problem[Any], seed: int, thorough: bool) -> None:
        self._problem, self._seed, self._thorough = problem, seed, thorough
        self.case: Any = None

    def every_check(self) -> list[Callable[[], Iterable[Text]]]:
        inputs = [self.samples, self.reading, self.generator, self.limits, self.shrinking, self.neighbours]
        return [*inputs, self.steps, self.replay, self.example, self.mistakes, self.suite]

    def samples(self) -> Iterator[Text]:
        problem = self._problem
        cases = list(map(problem.read_within_limits, problem.samples))
        if problem.sample_answers and len(problem.sample_answers) != len(cases):
            yield texts.ANSWERS_MISCOUNTED(samples=len(cases), answers=len(problem.sample_answers))
        for case, stated in zip(self._each(cases), problem.sample_answers, strict=False):
            if not problem.same_answer(got := problem.expected(case), stated):
                yield texts.SAMPLE_DISAGREES(stated=stated, got=got)

    def reading(self) -> Iterator[Text]:
        for text in _NONSENSE:
            try:
                self._problem.read(text)
            except InputError:
                continue
            yield texts.NONSENSE_TAKEN(text=repr(text))

    def generator(self) -> Iterator[Text]:
        written = list(map(self._problem.write, self._generated))
        if written[:10] != list(map(self._problem.write, islice(self._generate(), 10))):
            yield texts.NOT_SEEDED
        sizes = [(len(text), self._problem.size(case)) for text, case in zip(written, self._generated, strict=True)]
        is_of_one_length = len(set(map(len, written))) == 1
        amounts = [size[0] if is_of_one_length else length for length, size in sizes]
        if sum(amounts[:10]) >= sum(amounts[-10:]):
            yield texts.NOT_GROWING
        yield from self._illegal(self._generated)
        yield from (texts.TOO_HEAVY for case in self._each(self._generated) if self._problem.is_heavy(case))

    def limits(self) -> Iterator[Text]:
        return self._illegal([*self._problem.edge_cases(), *self._problem.slow_cases()])

    def shrinking(self) -> Iterator[Text]:
        problem, shrinks = self._problem, False
        for case in self._each(self._small[::3]):
            cuts = islice(problem.smaller(case), (40 if self._thorough else 10) * _CHANGES)
            offered = [one for one in cuts if problem.size(one) < problem.size(case)]
            legal = [one for one in offered[:: len(offered) // _CHANGES + 1] if is_legal(problem, one)]
            shrinks |= bool(legal)
            yield from self._illegal(legal)
        self.case = None
        if not shrinks:
            yield texts.NEVER_SHRINKS

    def neighbours(self) -> Iterator[Text]:
        problem, random, catalogue = self._problem, Random(self._seed), self._problem.catalogue()
        for case in self._each(self._small[::3]):
            others = [problem.nearby(case, random) for _ in range(_CHANGES)]
            others += islice(catalogue.mirrors(case), _CHANGES) if catalogue else ()
            yield from self._illegal([other for other in others if is_legal(problem, other)])

    def steps(self) -> Iterator[Text]:
        problem = self._problem
        for case in self._each(self._small):
            text, game = problem.write(case), problem.rules(case)
            steps = [(step, json.dumps(step)) for step in game.steps(0)]
            if any(list(step) != json.loads(written) for step, written in steps):
                yield texts.STEP_NOT_PLAIN
            if problem.write(case) != text or problem.write_answer(game.answer()) != problem.expected(case):
                yield texts.PLAY_NOT_REPEATABLE

    def replay(self) -> Iterator[Text]:
        problem = self._problem
        _say([problem.title, problem.statement])
        for case in self._each([*map(problem.read, problem.samples), *self._small]):
            view = problem.view(game := problem.rules(case))
            _say([problem.summary(case), problem.rarity(case), *(meaning for _, meaning in view.legend)])
            for step in islice(game.steps(0), _STEPS_SHOWN):
                scene = view.draw(step)
                _say([view.heading(step.step), *view.tell(step), scene.tally])
                _say(tile.note for row in scene.tiles for tile in row)
                if len(set(map(len, scene.tiles))) > 1:
                    yield texts.RAGGED_SCENE(step=step.step)

    def example(self) -> Iterable[Text]:
        if self._problem.example:
            solution = Original(self._problem, self._problem.example)
            for trial in legal_trials(
                self._problem, [*map(self._problem.read, self._problem.samples), *self._generated]
            ):
                solution.prove(trial)
        return ()

    def mistakes(self) -> Iterator[Text]:
        if (catalogue := self._problem.catalogue()) is None:
            return
        _say([*catalogue.rules.values(), *(situation.when for situation in catalogue.situations)])
        _say([*(mistake.says for mistake in catalogue.mistakes), *(variant.does for variant in catalogue.variants)])
        seen = set()
        for variant in catalogue.variants:
            if variant.id in seen:
                yield texts.REPEATED_VARIANT(id=variant.id)
            if variant.rule not in catalogue.rules:
                yield texts.UNKNOWN_RULE(id=variant.id, rule=variant.rule)
            seen.add(variant.id)

    def suite(self) -> Iterable[Text]:
        catalogue = self._problem.catalogue()
        return suite_faults(self._problem, catalogue, Random(self._seed), self._thorough) if catalogue else ()

    @cached_property
    def _generated(self) -> list[Any]:
        return list(self._generate())

    @property
    def _small(self) -> list[Any]:
        return self._generated[: len(self._generated) * 2 // 3 : 2]

    def _generate(self) -> Iterator[Any]:
        random, count = Random(self._seed), _THOROUGHLY_GENERATED if self._thorough else _GENERATED
        return (self._problem.generate(random, (at / (count - 1)) ** 2) for at in range(count))

    def _each(self, cases: Iterable[Any]) -> Iterator[Any]:
        for self.case in cases:
            yield self.case

    def _illegal(self, cases: Iterable[Any]) -> Iterator[Text]:
        problem = self._problem
        for case in self._each(cases):
            if broken := problem.broken_limit(case):
                yield broken
            elif problem.read(problem.write(case)) != case:
                yield texts.NOT_READ_BACK


def _say(sentences: Iterable[Text | None]) -> None:
    """A sentence with a gap that nothing fills raises here."""
    for sentence in filter(None, sentences):
        for locale in LOCALES:
            sentence.say(locale)
