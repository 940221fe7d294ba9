"""Searching for small inputs that expose each variant, and that tell it from the variants of other mistakes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice, tee
from random import Random
from typing import Any

from gridjudge.authoring.budget import Budget
from gridjudge.authoring.ledger import EXPOSURES, Ledger
from gridjudge.authoring.trials import Trial, legal_trials, neighbour, shrunk, trial_of
from gridjudge.core.mistakes import Catalogue, Variant

_FIRST_TRIES = 60
_MOST_TRIES_IF_DERIVED = 500
_ROUNDS = 24
_MORE_PROSPECTS = 4000
_RIVALS_AT_ONCE = 4
_TRIES_PER_NEIGHBOUR = 3
_MIRRORS = 7


class Hunter:
    """`pool` has small ordinary cases. `reserve` has larger and then rare ones, for a variant that those miss."""

    def __init__(
        self, ledger: Ledger, catalogue: Catalogue[Any], pool: list[Trial], reserve: list[Trial], random: Random
    ) -> None:
        self._ledger, self._catalogue, self._random = ledger, catalogue, random
        self._problem, self._evidence, self._reserve = ledger.problem, ledger.evidence, reserve
        prospects = legal_trials(self._problem, (catalogue.prospect(random) for _ in range(_MORE_PROSPECTS)))
        more = tee((trial for trial in prospects if not trial.rare), len(ledger.variants))
        self._untried = {
            variant: chain(_from_anywhere(pool, random), rest)
            for variant, rest in zip(ledger.variants, more, strict=True)
        }
        self._finds: defaultdict[Variant, list[Trial]] = defaultdict(list)

    def hunt(self, budget: Budget) -> None:
        """What matters most comes first, so that a search cut short still leaves a usable suite."""
        first = budget.share(0.5)
        for tries in (_FIRST_TRIES, _MOST_TRIES_IF_DERIVED, 200 * _FIRST_TRIES):
            hopeful = [one for one in self._unexposed() if not one.derived or tries <= _MOST_TRIES_IF_DERIVED]
            for variant, share in first.share(0.6).split(hopeful):
                if not self._evidence.exposures[variant]:
                    self._find(variant, share.within(self._candidates(variant, tries), 20), first.share(0.04))
        for is_derived, fraction in ((False, 0.3), (True, 0.1)):
            unexposed = [one for one in self._unexposed() if one.derived == is_derived]
            for variant, share in budget.share(fraction).split(unexposed):
                self._fall_back(variant, share)
        for number in budget.within(range(_ROUNDS)):
            wanting = sorted(filter(self._wants_more, self._ledger.variants), key=self._evidence.exposures.__getitem__)
            for variant in filter(self._wants_more, budget.within(wanting)):
                candidates = self._candidates(variant, _FIRST_TRIES * (number + 1))
                self._find(variant, budget.share(0.03).within(candidates), budget.share(0.03))

    def _unexposed(self) -> list[Variant]:
        return [variant for variant in self._ledger.variants if not self._evidence.exposures[variant]]

    def _wants_more(self, variant: Variant) -> bool:
        if variant.derived and not self._evidence.exposures[variant]:
            return False
        return not self._finds[variant] or not self._evidence.is_served(variant)

    def _fall_back(self, variant: Variant, budget: Budget) -> None:
        for is_rare in (False, True):
            trials = (trial for trial in self._reserve if bool(trial.rare) == is_rare)
            if not self._evidence.exposures[variant]:
                self._find(variant, budget.share(0.5).within(trials, at_least=10), budget)

    def _candidates(self, variant: Variant, tries: int) -> Iterator[Trial]:
        """Untried cases of the pool, and then neighbours of the variant's finds, which often expose it too."""
        yield from islice(self._untried[variant], tries)
        for _ in range(tries // _TRIES_PER_NEIGHBOUR if self._finds[variant] else 0):
            start = self._random.choice(self._finds[variant])
            near = legal_trials(self._problem, [neighbour(self._problem, start.case, self._random)])
            yield from (trial for trial in near if trial.rare in ("", start.rare))

    def _find(self, variant: Variant, candidates: Iterator[Trial], shrinking: Budget) -> None:
        rivals = self._closest_rivals(variant)
        for trial in candidates:
            got = self._ledger.answer(variant, trial.case)
            if got in (None, trial.answer) or (self._finds[variant] and trial.text in self._ledger.entries):
                continue
            unlike = next((one for one in rivals if self._ledger.answer(one, trial.case) != got), None)
            if unlike or not rivals or not self._finds[variant] or self._evidence.exposures[variant] < EXPOSURES:
                self._keep(variant, unlike, trial, shrinking)
                return

    def _closest_rivals(self, variant: Variant) -> list[Variant]:
        rivals = [one for one in self._ledger.variants if one in self._evidence.rivals(variant)]
        return self._random.sample(rivals, min(len(rivals), _RIVALS_AT_ONCE))

    def _keep(self, variant: Variant, rival: Variant | None, trial: Trial, shrinking: Budget) -> None:
        def tells(case: Any) -> bool:
            got = self._ledger.answer(variant, case)
            if got is None or got == self._problem.expected(case):
                return False
            return rival is None or got != self._ledger.answer(rival, case)

        small = trial_of(self._problem, shrunk(self._problem, trial.case, tells, shrinking))
        # Many cases shrink to the same few, and one that is known already is no more evidence.
        self._ledger.enter(trial if self._finds[variant] and small.text in self._ledger.entries else small)
        self._finds[variant] += [trial, small]
        for mirror in legal_trials(self._problem, islice(self._catalogue.mirrors(small.case), _MIRRORS + 1)):
            if not self._evidence.is_served(variant) and mirror.rare in ("", small.rare) and tells(mirror.case):
                self._ledger.enter(mirror)


def _from_anywhere(pool: Sequence[Trial], random: Random) -> Iterator[Trial]:
    start = random.randrange(len(pool) or 1)
    return chain(islice(pool, start, None), islice(pool, start))
