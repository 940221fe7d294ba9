"""The narrowest thing that happens in nearly all of the games on which a program fails. It needs no catalogue."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import accumulate, islice
from typing import Any, NamedTuple

from gridjudge.checking.examiner import Outcome
from gridjudge.checking.traits import Played, Trait, Worded, joined, of_happening, of_situation
from gridjudge.core.happenings import happenings_in
from gridjudge.core.problem import Problem
from gridjudge.core.text import Text

_LEAST_FAILURES, _LEAST_ELSEWHERE = 5, 20
_MOST_STRAYS = 0.07
_MOST_SHARE = 0.7  # of unrelated inputs: what more of them hold is true of almost any
_ODDS = 200  # against a fit by chance, among all that was tried
_PEERS = 15  # on each side, by size
_NARROWER = 0.8


class Circumstance(NamedTuple):
    """The program failed on `failed` `of` the inputs that hold it, and on `strays` of the `others`.

    `has_other_failures` if it also fails in other ways, on inputs that are not counted here.
    `is_local` if the inputs were all made from the reported one.
    """

    when: Text
    failed: int
    of: int
    strays: int
    others: int
    has_other_failures: bool
    is_local: bool


class Sample:
    """Runs that either passed, or failed in the same way as the `shown` one.

    Where they are all like that one, a sample of `unrelated` inputs says what is common.
    """

    def __init__(
        self, problem: Problem[Any], outcomes: Sequence[Outcome], shown: Outcome, unrelated: "Sample | None" = None
    ) -> None:
        self._problem, self._shown, self._unrelated = problem, shown, unrelated
        others = (one for one in outcomes if one.text != shown.text)
        self._outcomes = [shown, *(one for one in others if not one.failed or one.way == shown.way)]
        self._left_out = any(one.failed and one.way != shown.way for one in outcomes)
        self._failures = sum(one.failed for one in self._outcomes)
        self._holding = cache(lambda trait: list(filter(trait.holds, self._games)))

    def narrowest(self) -> Circumstance | None:
        """Two things together are only said where they tell clearly more than either."""
        if not self._is_mixed:
            return None
        happenings, catalogue = list(self._happenings()), self._problem.catalogue()
        known = catalogue.situations if catalogue else ()
        situations = [of_situation(one) for one in known if one.holds(self._shown.case)]
        simple = [*situations, *map(of_happening, happenings)]
        # Beside another happening, a power or a distance would only stand in for something that has no words.
        joinable = (one for one in happenings if not self._shown_game.is_a_measure(one[0]))
        shared = [one for one in joinable if self._is_shared(of_happening(one))]
        pairs = filter(self._is_shared, joined(shared, list(filter(self._is_shared, situations))))
        compound = [one for one in pairs if self._outdoes_its_parts(one, len(simple))]
        best, surprise = self._best(simple, len(simple))
        finer, finer_surprise = self._best(compound, len(simple) ** 2)
        if finer and (not best or (finer.of <= _NARROWER * best.of and finer_surprise > surprise)):
            return finer
        return best

    def from_some_size(self, key: str) -> Circumstance | None:
        """The same for one number of one kind of event, as `KIND-FACT`."""
        thresholds = (one for one in self._happenings() if one[0].key == key) if self._is_mixed else ()
        return self._best(list(map(of_happening, thresholds)), 1)[0]

    def is_common(self, trait: Trait) -> bool:
        return sum(map(trait.holds, self._games)) > _MOST_SHARE * len(self._games)

    @property
    def _is_mixed(self) -> bool:
        if not self._unrelated and self._failures > _MOST_SHARE * len(self._outcomes):
            return False
        return _LEAST_FAILURES <= self._failures <= len(self._outcomes) - _LEAST_ELSEWHERE

    @cached_property
    def _games(self) -> list[Played]:
        """The least eventful first."""
        games = (Played(self._problem, outcome) for outcome in self._outcomes)
        return sorted(games, key=lambda game: (len(game.events), len(game.outcome.text)))

    @cached_property
    def _shown_game(self) -> Played:
        return next(game for game in self._games if game.outcome is self._shown)

    def _happenings(self) -> Iterator[Worded]:
        """What happens on the shown input and has words. A number is lowered until nearly all failures reach it."""
        found = dict.fromkeys(one for _, event in self._shown_game.events for one in happenings_in(event))
        for happening in dict.fromkeys(one._replace(value=2) if one.is_a_threshold else one for one in found):
            if not (phrase := self._problem.phrase(happening)):
                continue
            if not happening.is_a_threshold:
                yield happening, phrase
                continue
            reached = sorted(game.most(happening) for game in self._games if game.outcome.failed)
            for least in {reached[0], reached[self._most_strays]}:
                if least > 1 and (phrase := self._problem.phrase(lowered := happening._replace(value=least))):
                    yield lowered, phrase

    @property
    def _most_strays(self) -> int:
        return int(_MOST_STRAYS * self._failures)

    def _is_shared(self, trait: Trait) -> bool:
        strays = (game for game in self._games if game.outcome.failed and not trait.holds(game))
        return trait.holds(self._shown_game) and not any(islice(strays, self._most_strays, None))

    def _outdoes_its_parts(self, trait: Trait, tried: int) -> bool:
        """Whether, among the games that hold either part, the failures still keep to the whole."""
        return all(_surprise(trait, self._holding(part)) > math.log(_ODDS * tried) for part in trait.parts)

    def _best(self, traits: Sequence[Trait], tried: int) -> tuple[Circumstance | None, float]:
        """With the logarithm of its odds against chance, allowing for how many were `tried`."""
        best, most = None, math.log(_ODDS)
        for trait in filter(self._is_shared, traits):
            within = list(filter(trait.holds, self._games))
            others, surprise = len(self._games) - len(within), _surprise(trait, self._games) - math.log(tried)
            if others >= _LEAST_ELSEWHERE and surprise > most and not (self._unrelated or self).is_common(trait):
                failed = sum(game.outcome.failed for game in within)
                counts = failed, len(within), self._failures - failed, others
                best, most = Circumstance(trait.when, *counts, self._left_out, bool(self._unrelated)), surprise
        return best, most


def _surprise(trait: Trait, games: Sequence[Played]) -> float:
    """A long game holds more of everything, and fails more often, so a failure is only set beside games of its size."""
    holds = list(map(trait.holds, games))
    before, failed = [0, *accumulate(holds)], [at for at, game in enumerate(games) if game.outcome.failed]
    spans = [(max(0, at - _PEERS), min(len(games), at + _PEERS + 1)) for at in failed if holds[at]]
    chance = sum(math.log((before[end] - before[start]) / (end - start)) for start, end in spans)
    return -chance - math.log(math.comb(len(failed), len(spans)))
