"""Searching a problem's games for every feature, and for the extreme of every quantity."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import Any

from gridjudge.authoring.budget import Budget
from gridjudge.authoring.climbing import Climb
from gridjudge.authoring.notes import Feature, Quantity
from gridjudge.authoring.profile import Profile, profile_of
from gridjudge.authoring.trials import is_about_as_long, is_legal, neighbour, prolonged
from gridjudge.core.problem import Problem

HOLDERS = 4
_LIGHT_WORK = 300
_TRIES_AT_ONCE = 5


class Explorer:
    def __init__(self, problem: Problem[Any], random: Random) -> None:
        self._problem, self._random = problem, random
        self.holders: dict[Feature, list[Profile]] = {}
        self.climbs: dict[Quantity, Climb] = {}
        self._rare_climbs: dict[Quantity, Climb] = {}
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
                if is_about_as_long(case := neighbour(self._problem, start.trial.case, self._random), start.trial.case):
                    self._visit(case)

    def climb(self, tries: int, budget: Budget) -> None:
        """Give each try to the quantity that has cost least."""
        for _ in budget.within(range(tries // _TRIES_AT_ONCE)):
            climbs = (climb for climb in (*self.climbs.values(), *self.rare_climbs()) if climb.is_open)
            if (climb := min(climbs, key=lambda one: one.cost, default=None)) is None:
                return
            for _ in range(_TRIES_AT_ONCE if climb.foothold.work <= _LIGHT_WORK else 1):
                climb.step(self._problem, self._random, self._visit)

    def prolong(self, budget: Budget) -> None:
        """Play the peaks on to the last step allowed. Sums and counts grow with the steps, which climbs add slowly."""
        peaks = {one.peak.trial.text: one.peak for one in self.climbs.values() if not one.is_at_a_limit}
        for peak in budget.within(sorted(peaks.values(), key=lambda one: -one.steps)):
            if (case := prolonged(peak.trial.case)) != peak.trial.case:
                self._visit(case)

    def rare_climbs(self) -> list[Climb]:
        """The searches among rare cases, for the quantities that get further there than in any ordinary one."""
        ordinary = {quantity: climb.height for quantity, climb in self.climbs.items()}
        return [climb for climb in self._rare_climbs.values() if climb.height > ordinary.get(climb.quantity, 0)]

    def finds(self) -> list[Profile]:
        """The cases worth keeping for a feature or a quantity, the lightest first."""
        held = [profile for holders in self.holders.values() for profile in holders]
        peaks = [climb.peak for climb in (*self.climbs.values(), *self.rare_climbs())]
        distinct = {one.trial.text: one for one in (*held, *peaks)}
        return sorted(distinct.values(), key=lambda profile: (profile.work, profile.trial.text))

    def _visit(self, case: Any, by_chance: bool = False) -> Profile | None:
        if not is_legal(self._problem, case):
            return None
        profile = profile_of(self._problem, case)
        self._hold(profile)
        climbs = self._rare_climbs if profile.trial.rare else self.climbs
        for quantity in profile.quantities:
            if quantity not in climbs:
                climbs[quantity] = Climb(quantity, profile)
            climbs[quantity].offer(profile, by_chance)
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
