"""Building a problem's suite, stage by stage. docs/authoring.md says what it covers."""

from collections.abc import Callable, Iterator
from itertools import islice, zip_longest
from random import Random
from typing import Any

from gridjudge.authoring import texts
from gridjudge.authoring.budget import Budget, confined, watchdog
from gridjudge.authoring.exploring import Explorer
from gridjudge.authoring.extras import Extras
from gridjudge.authoring.hunting import Hunter
from gridjudge.authoring.killing import against_mutants
from gridjudge.authoring.ledger import Entry, Ledger
from gridjudge.authoring.mined import Mined, summed_up
from gridjudge.authoring.original import Original
from gridjudge.authoring.profile import Profile, profile_of
from gridjudge.authoring.trials import Trial, given_cases, legal_trials, readable, varied_cases
from gridjudge.core.errors import InputError
from gridjudge.core.mistakes import Catalogue
from gridjudge.core.problem import Problem
from gridjudge.core.suite import Suite
from gridjudge.core.text import Text

SECONDS = 55.0
_GRACE_SECONDS = 30.0
_CASES_PER_SECOND = 150
_CLIMBS_PER_CASE = 20
_ROUNDS_OF_CLIMBING = 2
_UNSHRUNK, _OF_EACH_SITUATION = 80, 10
_ROOM_FOR_INPUTS, _ROOM_FOR_ALL = 130_000, 180_000
_SMALL_WORK, _LIGHT_WORK = 300, 1500


def mine(
    problem: Problem[Any],
    seed: int = 0,
    seconds: float = SECONDS,
    earlier: Suite | None = None,
    progress: Callable[[Text], None] = lambda _: None,
) -> Mined:
    """A suite found in about so many seconds of processor time, starting from the inputs of an `earlier` one."""
    with confined(), watchdog(2 * seconds + _GRACE_SECONDS):
        return _Miner(problem, catalogue_of(problem), seed, seconds, progress).mine(earlier or Suite([], [], {}, []))


def catalogue_of(problem: Problem[Any]) -> Catalogue[Any]:
    if (catalogue := problem.catalogue()) is None:
        raise InputError(texts.NO_CATALOGUE(name=problem.name))
    return catalogue


class _Miner:
    def __init__(
        self,
        problem: Problem[Any],
        catalogue: Catalogue[Any],
        seed: int,
        seconds: float,
        progress: Callable[[Text], None],
    ) -> None:
        self._problem, self._catalogue, self._progress = problem, catalogue, progress
        self._budget, self._random = Budget(seconds), Random(seed)
        self._count = max(_UNSHRUNK, round(_CASES_PER_SECOND * seconds))
        self._explorer, self._ledger = Explorer(problem, self._random), Ledger(problem, catalogue.variants)
        self._solution = Original(problem, problem.example) if problem.example else None
        self._flaws: list[Text] = []

    def mine(self, earlier: Suite) -> Mined:
        self._progress(texts.EXPLORING)
        given = self._explorer.survey(given_cases(self._problem))
        kept = self._explorer.survey(readable(self._problem, earlier.extra), by_chance=False)
        pool = self._prospects(self._budget.share(0.05))
        seen = self._explore(pool, self._budget.share(0.22))
        self._progress(texts.HUNTING(count=len(self._catalogue.variants)))
        entries = self._inputs(earlier, pool, [*given, *seen], self._budget.share(0.6))
        self._progress(texts.CLIMBING)
        self._climb(self._budget.share(0.55))
        self._progress(texts.COVERING)
        known = [*given, *(profile_of(self._problem, entry.trial.case) for entry in entries)]
        extras = self._extras(known, kept, _ROOM_FOR_ALL - sum(entry.stored_size for entry in entries))
        others = [*_light(kept), *self._shuffled([*_light(seen), *pool])]
        extra = [profile.trial for profile in extras.chosen] + self._against_mutants([*known, *extras.chosen], others)
        extra.sort(key=lambda trial: (bool(trial.rare), self._problem.size(trial.case)))
        flaws = [*self._flaws, *self._ledger.faults.values()]
        return summed_up(self._catalogue.variants, entries, extra, extras, flaws)

    def _prospects(self, budget: Budget) -> list[Trial]:
        cases = (self._catalogue.prospect(self._random) for _ in budget.within(range(self._count), at_least=10))
        if not (pool := list({trial.text: trial for trial in legal_trials(self._problem, cases)}.values())):
            raise InputError(texts.NO_LEGAL_PROSPECT(name=self._problem.name))
        return pool

    def _explore(self, pool: list[Trial], budget: Budget) -> list[Profile]:
        """The profiles of many generated cases, the lightest first."""
        explorer, rare = self._explorer, {trial.rare: trial for trial in pool if trial.rare}
        explorer.survey(trial.case for trial in budget.share(0.15).within([*rare.values(), *pool], len(rare) + 20))
        varied = islice(varied_cases(self._problem, self._random), self._count)
        seen = explorer.survey(budget.share(0.35).within(varied, at_least=20))
        explorer.seek_features(self._count, budget.share(0.35))
        explorer.climb(_CLIMBS_PER_CASE * self._count, budget)
        return sorted(seen, key=lambda profile: profile.work)

    def _climb(self, budget: Budget) -> None:
        for _, share in budget.split([*range(_ROUNDS_OF_CLIMBING)]):
            self._explorer.prolong(share.share(0.2))
            self._explorer.climb(_CLIMBS_PER_CASE * self._count, share)

    def _inputs(self, earlier: Suite, pool: list[Trial], seen: list[Profile], budget: Budget) -> list[Entry]:
        ledger = self._ledger
        small = [*pool, *(profile.trial for profile in seen if profile.work <= _SMALL_WORK)]
        ordinary = [trial for trial in small if not trial.rare]
        for trial in budget.share(0.6).within(legal_trials(self._problem, readable(self._problem, _scarcest(earlier)))):
            ledger.enter(trial)
        # On a tiny input many faults give the same wrong answer, so some stay as they were generated.
        plain = [*self._in_situations(ordinary), *ordinary[:_UNSHRUNK]]
        unshrunk = [ledger.enter(trial) for trial in budget.share(0.2).within(plain, at_least=10)]
        larger = [profile.trial for profile in (*self._explorer.finds(), *seen)]
        reserve = [*larger, *(trial for trial in pool if trial.rare)]
        Hunter(ledger, self._catalogue, ordinary, reserve, self._random).hunt(budget)
        chosen = {entry.trial.text: entry for entry in ledger.needed(_ROOM_FOR_INPUTS * 4 // 5)}
        room = _ROOM_FOR_INPUTS - sum(entry.stored_size for entry in chosen.values())
        for entry in unshrunk:
            if entry.trial.text not in chosen and entry.stored_size <= room:
                chosen[entry.trial.text] = entry
                room -= entry.stored_size
        return ledger.by_size(chosen.values())

    def _in_situations(self, trials: list[Trial]) -> Iterator[Trial]:
        """Enough cases with each situation for a check to tie a crash or a hang to it."""
        for situation in self._catalogue.situations:
            holding = [trial for trial in trials if situation.holds(trial.case)]
            yield from sorted(holding, key=lambda trial: len(trial.text))[:_OF_EACH_SITUATION]

    def _extras(self, known: list[Profile], kept: list[Profile], room: int) -> Extras:
        extras = Extras(self._explorer, known, max(room, _ROOM_FOR_ALL - _ROOM_FOR_INPUTS))
        extras.cover_features(times=1)
        extras.add_sharper_peaks(self._ledger, self._random, self._budget.share(0.45))
        extras.cover_peaks()
        extras.keep_near_peaks([profile for profile in kept if not profile.trial.rare])
        extras.cover_rare_peaks()
        extras.cover_features()
        return extras

    def _against_mutants(self, known: list[Profile], others: list[Trial]) -> list[Trial]:
        if self._solution is None:
            return []
        self._progress(texts.MUTATING)
        suite = self._shuffled([trial for trial in _light(known) if not trial.rare])
        others = [trial for trial in others if not trial.rare]
        try:
            return against_mutants(self._problem, self._catalogue, self._solution, suite, others, self._budget)
        except InputError as disagreement:
            self._flaws.append(disagreement.text)
            return []

    def _shuffled(self, trials: list[Trial]) -> list[Trial]:
        return self._random.sample(trials, len(trials))


def _scarcest(suite: Suite) -> list[str]:
    """Its inputs: each variant's first, then each one's second, and so on, the scarcest variants' first of all."""
    exposing = sorted(([at for at, got in wrong.items() if got] for wrong in suite.wrong.values()), key=len)
    order = [at for rank in zip_longest(*exposing) for at in rank if at is not None]
    return [suite.inputs[at] for at in dict.fromkeys([*order, *range(len(suite.inputs))])]


def _light(profiles: list[Profile]) -> list[Trial]:
    return [profile.trial for profile in profiles if profile.work <= _LIGHT_WORK]
