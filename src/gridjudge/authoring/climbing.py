"""Pushing one quantity of a game towards its extreme, by small changes to the input."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from typing import Any

from gridjudge.authoring.notes import IN_A_STEP, LENGTH, Quantity
from gridjudge.authoring.profile import OF_STATE, Profile, Reading, reading_of
from gridjudge.authoring.trials import is_about_as_long, is_legal, most_steps_near, neighbour
from gridjudge.core.problem import Problem

_HITS_AT_A_LIMIT = 6
_WORK_OF_A_TRY = 30
_PATIENCE = 100_000
_WEIGHT_OF_A_STRUCTURE = 6
_CHANCE_OF_ANOTHER_CHANGE = 0.45
_REAL_GAIN = 1.02
_PRICE_OF_DOUBLED_STEPS = 0.87
_FIRST_CUTS = 16


class Climb:
    """One quantity's search. `peak` has the most of it, and `foothold` is where the search stands.

    One that starts from an ordinary case keeps to ordinary ones.
    """

    def __init__(self, quantity: Quantity, first: Profile) -> None:
        self.quantity, self.peak, self.foothold = quantity, first, first.reading(quantity)
        self._hits = self._spent = self._spent_in_vain = 0
        self._last_gain = 0.0
        self._cuts: Iterator[Any] | None = None

    @property
    def height(self) -> float:
        return self.peak.quantities[self.quantity]

    @property
    def is_at_a_limit(self) -> bool:
        """A value that chance reaches again and again, and never passes."""
        return self._hits >= _HITS_AT_A_LIMIT

    @property
    def is_a_structure(self) -> bool:
        """A long path or chain has to be built. A sum or an index grows with the input by itself."""
        return self.quantity[-1] in (LENGTH, IN_A_STEP) and self.quantity[0] not in OF_STATE

    @property
    def is_open(self) -> bool:
        if self.is_at_a_limit:  # a structure gets a short try, since the limit may only be the generator's
            return self.is_a_structure and self._spent_in_vain < _PATIENCE // 5
        return self._spent_in_vain < _PATIENCE * self._weight

    @property
    def cost(self) -> float:
        """What it has had of the search, above all since it last grew."""
        return (self._spent_in_vain + self._spent / 8) / self._weight

    @property
    def _weight(self) -> int:
        return _WEIGHT_OF_A_STRUCTURE if self.is_a_structure else 1

    def offer(self, profile: Profile, by_chance: bool) -> None:
        reading, best = profile.reading(self.quantity), self.height
        if reading.height >= best:
            self._hits = by_chance + (self._hits if reading.height == best else 0)
            if reading.height > best or profile.work < self.peak.work:
                self.peak = profile
        if _promise(reading) > _promise(self.foothold):
            self.foothold, self._cuts = reading, None

    def step(self, problem: Problem[Any], random: Random, visit: Callable[[Any], object]) -> None:
        """Try one change. A case that gains is visited, which makes it known to every other search."""
        here, case = self.foothold, self._change(problem, random)
        reading = reading_near(problem, here, case, self.quantity)
        # Level ground is crossed too: the next rise is seldom one change away.
        if reading and _promise(reading) >= _promise(here) and (self.peak.trial.rare or not problem.rarity(case)):
            self.foothold = reading
            if reading.steps < here.steps:
                self._cuts = None
        if reading and reading.height > self.height:
            visit(case)
        work = _WORK_OF_A_TRY + (reading.work if reading else 0)
        self._spent += work
        self._spent_in_vain += work
        if (reached := _promise(self.foothold)) > _REAL_GAIN * self._last_gain:
            self._last_gain, self._spent_in_vain = reached, 0

    def _change(self, problem: Problem[Any], random: Random) -> Any:
        """A structure stands in one step, so the big cuts of shrinking come first: they may leave only that one."""
        if self._cuts is None:
            is_worth_cutting = self.is_a_structure and self.foothold.steps > 1
            self._cuts = islice(problem.smaller(self.foothold.case), _FIRST_CUTS if is_worth_cutting else 0)
        if (cut := next(self._cuts, None)) is not None:
            return cut
        case = neighbour(problem, self.foothold.case, random)
        while random.random() < _CHANCE_OF_ANOTHER_CHANGE and _is_near(problem, self.foothold, case):
            case = neighbour(problem, case, random)
        return case


def reading_near(problem: Problem[Any], here: Reading, case: Any, quantity: Quantity) -> Reading | None:
    """None for a case that is illegal, or whose game is so much longer that it would cost many other tries."""
    return reading_of(problem, case, quantity, most_steps_near(here.steps)) if _is_near(problem, here, case) else None


def _is_near(problem: Problem[Any], here: Reading, case: Any) -> bool:
    return is_about_as_long(case, here.case) and is_legal(problem, case)


def _promise(reading: Reading) -> float:
    """A short game is worth a little height, since many more changes to it can be tried."""
    return reading.height * _PRICE_OF_DOUBLED_STEPS ** reading.steps.bit_length()
