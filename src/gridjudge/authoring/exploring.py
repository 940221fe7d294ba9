"""Searching a problem's games for every feature, and for the extreme of every quantity."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from gridjudge.authoring.budget import Budget
from gridjudge.authoring.profile import Feature, Profile, Quantity, profile_of
from gridjudge.authoring.trials import is_legal, neighbour
from gridjudge.core.problem import Problem

HOLDERS = 4
_LIGHT_WORK = 300
_HITS_AT_A_LIMIT = 6
_WORK_OF_A_TRY = 30
_PATIENCE = 400_000
_CHANCE_OF_ANOTHER_CHANGE = 0.3
_REAL_GAIN = 1.03
_PRICE_OF_DOUBLED_STEPS = 0.87


@dataclass
class Climb:
    """One quantity's search. `peak` has the most of it, and `foothold` is where the search stands."""

    quantity: Quantity
    peak: Profile
    foothold: Profile
    hits: int = 0
    spent: int = 0
    spent_in_vain: int = 0
    last_gain: float = 0

    def height(self, profile: Profile) -> float:
        return profile.quantities.get(self.quantity, 0)

    def promise(self, profile: Profile) -> float:
        """A short game is worth a little height, since many more changes to it can be tried."""
        return self.height(profile) * _PRICE_OF_DOUBLED_STEPS ** profile.steps.bit_length()

    def offer(self, profile: Profile, by_chance: bool) -> None:
        height, best = self.height(profile), self.height(self.peak)
        if height >= best:
            self.hits = by_chance + (self.hits if height == best else 0)
            if height > best or profile.work < self.peak.work:
                self.peak = profile
        if self.promise(profile) > self.promise(self.foothold):
            self.foothold = profile

    @property
    def is_at_a_limit(self) -> bool:
        """A value that chance reaches again and again, and never passes, needs no search."""
        return self.hits >= _HITS_AT_A_LIMIT


class Explorer:
    def __init__(self, problem: Problem[Any], random: Random) -> None:
        self._problem, self._random = problem, random
        self.holders: dict[Feature, list[Profile]] = {}
        self.climbs: dict[Quantity, Climb] = {}
        self._sightings: Counter[Feature] = Counter()

    def survey(self, cases: Iterable[Any], by_chance: bool = True) -> list[Profile]:
        return [profile for case in cases if (profile := self._visit(case, by_chance))]

    def seek_features(self, tries: int, budget: Budget) -> None:
        """Change the cases with the scarcest features, since what has not been seen at all lies near them."""
        for _ in budget.within(range(tries // 20)):
            scarce = sorted(self.holders, key=lambda feature: (self._sightings[feature], repr(feature)))[:12]
            if not scarce:
                return
            start = self.holders[self._random.choice(scarce)][0]
            for _ in range(max(1, 20 * _LIGHT_WORK // max(start.work, _LIGHT_WORK))):
                self._visit(neighbour(self._problem, start.trial.case, self._random))

    def climb(self, tries: int, budget: Budget) -> None:
        """Give each try to the quantity that has cost least, above all since it last grew."""
        climbs = [climb for climb in self.climbs.values() if not climb.is_at_a_limit]
        for _ in budget.within(range(tries)):
            climb = min(climbs, key=lambda one: one.spent_in_vain + one.spent / 8, default=None)
            if climb is None or climb.spent_in_vain > _PATIENCE:
                return
            self._step(climb)

    def _step(self, climb: Climb) -> None:
        case = neighbour(self._problem, climb.foothold.trial.case, self._random)
        while self._random.random() < _CHANCE_OF_ANOTHER_CHANGE and is_legal(self._problem, case):
            case = neighbour(self._problem, case, self._random)
        profile = self._visit(case)
        # Level ground is crossed too: the next rise is seldom one change away.
        if profile and not profile.trial.rare and climb.promise(profile) >= climb.promise(climb.foothold):
            climb.foothold = profile
        cost = _WORK_OF_A_TRY + (profile.work if profile else 0)
        climb.spent += cost
        climb.spent_in_vain += cost
        if (reached := climb.promise(climb.foothold)) > _REAL_GAIN * climb.last_gain:
            climb.last_gain, climb.spent_in_vain = reached, 0

    def finds(self) -> list[Profile]:
        """The cases worth keeping for a feature or a quantity, the lightest first."""
        held = [profile for holders in self.holders.values() for profile in holders]
        distinct = {one.trial.text: one for one in (*held, *(climb.peak for climb in self.climbs.values()))}
        return sorted(distinct.values(), key=lambda profile: (profile.work, profile.trial.text))

    def _visit(self, case: Any, by_chance: bool = False) -> Profile | None:
        if not is_legal(self._problem, case):
            return None
        profile = profile_of(self._problem, case)
        self._hold(profile)
        for quantity in () if profile.trial.rare else profile.quantities:
            if quantity not in self.climbs:
                self.climbs[quantity] = Climb(quantity, profile, profile)
            self.climbs[quantity].offer(profile, by_chance)
        return profile

    def _hold(self, profile: Profile) -> None:
        self._sightings.update(profile.features)
        burden = _burden(profile)
        for feature in profile.features:
            holders = self.holders.setdefault(feature, [])
            is_wanted = len(holders) < HOLDERS or burden < _burden(holders[-1])
            if is_wanted and all(held.trial.text != profile.trial.text for held in holders):
                holders[:] = islice(sorted([*holders, profile], key=_burden), HOLDERS)


def _burden(profile: Profile) -> tuple[bool, int]:
    """Light cases count as equal: in the very lightest, what happens seldom reaches the answer."""
    return bool(profile.trial.rare), max(profile.work, _LIGHT_WORK)
