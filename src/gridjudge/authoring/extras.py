"""Choosing the inputs that cover the features and the extremes, within what a check can afford."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from gridjudge.authoring import sharpening
from gridjudge.authoring.budget import Budget
from gridjudge.authoring.climbing import Climb
from gridjudge.authoring.exploring import Explorer
from gridjudge.authoring.ledger import Ledger
from gridjudge.authoring.notes import Feature, Quantity
from gridjudge.authoring.profile import RARE, Profile, profile_of
from gridjudge.authoring.trials import legal_trials

_CASES_PER_FEATURE = 3
_MOST_COST = 150_000
_MOST_COST_IF_RARE = 5000
_WORK_PER_BYTE = 3
_NEAR_THE_PEAK = 0.95
_KEPT_PER_PEAK = 4


class Extras:
    """`room` is in bytes. The inputs that a check tries anyway are `known`."""

    def __init__(self, explorer: Explorer, known: Iterable[Profile], room: int) -> None:
        self._explorer, self._room, self._cost_left = explorer, room, _MOST_COST
        self.features = explorer.holders.keys()
        self.chosen: list[Profile] = []
        self.covered: Counter[Feature] = Counter()
        self.reached: dict[Quantity, float] = {}
        self._texts: set[str] = set()
        for profile in known:
            self._count(profile)

    def cover_features(self, times: int = _CASES_PER_FEATURE) -> None:
        """Greedily, by features gained for the cost. A rare case only counts for what no ordinary one has."""
        holders = self._explorer.holders
        only_rare = {feature for feature, held in holders.items() if held[0].trial.rare}

        def worth(profile: Profile) -> float:
            features = profile.features & only_rare if profile.trial.rare else profile.features
            wanted = [feature for feature in features if self.covered[feature] < times]
            gain = sum(1000 if feature[0] == RARE else 1 for feature in wanted)
            return gain / (profile.cost + _WORK_PER_BYTE * len(profile.trial.text))

        options = self._explorer.finds()
        while options := [profile for profile in options if self._fits(profile) and worth(profile)]:
            self._take(max(options, key=worth))

    def cover_peaks(self) -> None:
        for climb in sorted(self._explorer.climbs.values(), key=lambda one: one.peak.cost):
            if self.reached.get(climb.quantity, 0) < _NEAR_THE_PEAK * climb.height:
                self._take(climb.peak)

    def cover_rare_peaks(self) -> None:
        for climb in sorted(self._explorer.rare_climbs(), key=lambda one: one.peak.cost):
            if climb.peak.cost <= _MOST_COST_IF_RARE:
                self._take(climb.peak)

    def keep_near_peaks(self, earlier: list[Profile]) -> None:
        """What an earlier, perhaps longer search made of a path or a chain stays, until that is outgrown."""
        for climb in self._structures():
            near = [one for one in earlier if one.reading(climb.quantity).height >= _NEAR_THE_PEAK * climb.height]
            for profile in [one for one in near if one.work <= sharpening.MOST_WORK][-_KEPT_PER_PEAK:]:
                self._take(profile)

    def add_sharper_peaks(self, ledger: Ledger, random: Random, budget: Budget) -> None:
        light = [one for one in self._structures() if one.foothold.work <= sharpening.MOST_WORK]
        for climb, share in budget.split(light):
            for trial in legal_trials(ledger.problem, sharpening.Sharpener(climb, ledger, random).cases(share)):
                if not trial.rare:
                    self._take(profile_of(ledger.problem, trial.case))

    def _structures(self) -> list[Climb]:
        return [one for one in self._explorer.climbs.values() if one.is_a_structure and not one.is_at_a_limit]

    def _fits(self, profile: Profile) -> bool:
        is_affordable = len(profile.trial.text) <= self._room and profile.cost <= self._cost_left
        return is_affordable and profile.trial.text not in self._texts

    def _take(self, profile: Profile) -> None:
        if self._fits(profile):
            self.chosen.append(profile)
            self._room -= len(profile.trial.text) * 11 // 10
            self._cost_left -= profile.cost
            self._count(profile)

    def _count(self, profile: Profile) -> None:
        self._texts.add(profile.trial.text)
        features: Sequence[Feature] = list(profile.features)
        if profile.trial.rare:  # it is tried last and excused, so it stands in for no ordinary case
            features = [one for one in features if all(held.trial.rare for held in self._explorer.holders.get(one, ()))]
        else:
            for quantity, value in profile.quantities.items():
                self.reached[quantity] = max(value, self.reached.get(quantity, 0))
        self.covered.update(features)
