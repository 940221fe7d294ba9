"""The narrowest thing that happens in nearly all of the games on which a program fails. It needs no catalogue."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import accumulate, combinations, product
from typing import Any, NamedTuple

from gridjudge.checking import texts
from gridjudge.checking.examiner import Outcome
from gridjudge.core.game import Event
from gridjudge.core.happenings import Happening, happenings_in, value_of
from gridjudge.core.problem import Problem
from gridjudge.core.text import Text

_LEAST_FAILURES, _LEAST_ELSEWHERE = 5, 20
_MOST_STRAYS = 0.07
_MOST_SHARE = 0.65  # of all inputs: what more of them hold is true of almost any
_ODDS = 200  # against a fit by chance, among all that was tried
_PEERS = 15  # on each side, by size
_NARROWER = 0.8


class Circumstance(NamedTuple):
    """The program failed on `failed` `of` the inputs that hold it, and on `strays` of the `others`.

    `has_other_failures` if it also fails in other ways, on inputs that are not counted here.
    """

    when: Text
    failed: int
    of: int
    strays: int
    others: int
    has_other_failures: bool


class _Candidate(NamedTuple):
    when: Text
    holds: Sequence[bool]


class _Played(NamedTuple):
    outcome: Outcome
    events: list[tuple[int, Event]]


class Sample:
    """Runs on unrelated inputs that either passed, or failed in the same way as the `shown` one."""

    def __init__(self, problem: Problem[Any], outcomes: Sequence[Outcome], shown: Outcome) -> None:
        self._problem, self._shown = problem, shown
        others = (one for one in outcomes if one.text != shown.text)
        self._outcomes = [shown, *(one for one in others if not one.failed or one.way == shown.way)]
        self._left_out = any(one.failed and one.way != shown.way for one in outcomes)
        self._failures = sum(one.failed for one in self._outcomes)
        self._steps = cache(self._steps_with)

    def narrowest(self) -> Circumstance | None:
        """Two things together are only said where they tell clearly more than one."""
        if not self._is_mixed:
            return None
        happenings = list(self._happenings())
        catalogue = self._problem.catalogue()
        situations = [
            _Candidate(one.when, [one.holds(game.outcome.case) for game in self._games])
            for one in (catalogue.situations if catalogue else ())
            if one.holds(self._shown.case)
        ]
        simple = [*situations, *(self._alone(*one) for one in happenings)]
        shared = [one for one in happenings if self._is_shared(self._alone(*one))]
        compound = list(self._together(shared, list(filter(self._is_shared, situations))))
        best, surprise = self._best(simple, len(simple))
        finer, finer_surprise = self._best(compound, len(simple) ** 2)
        if finer and (not best or (finer.of <= _NARROWER * best.of and finer_surprise > surprise)):
            return finer
        return best

    def from_some_size(self, key: str) -> Circumstance | None:
        """The same for one number of one kind of event, as `KIND-FACT`."""
        thresholds = (one for one in self._happenings() if one[0].key == key) if self._is_mixed else ()
        return self._best([self._alone(*one) for one in thresholds], 1)[0]

    @property
    def _is_mixed(self) -> bool:
        return _LEAST_FAILURES <= self._failures <= _MOST_SHARE * len(self._outcomes)

    @cached_property
    def _games(self) -> list[_Played]:
        """The least eventful first."""
        games = []
        for outcome in self._outcomes:
            steps = enumerate(self._problem.rules(outcome.case).play())
            games.append(_Played(outcome, [(step, event) for step, events in steps for event in events]))
        return sorted(games, key=lambda game: (len(game.events), len(game.outcome.text)))

    def _happenings(self) -> Iterator[tuple[Happening, Text]]:
        """What happens on the shown input and has words. A number is lowered until nearly all failures reach it."""
        (shown,) = (game for game in self._games if game.outcome is self._shown)
        found = dict.fromkeys(one for _, event in shown.events for one in happenings_in(event))
        for happening in dict.fromkeys(one._replace(value=2) if one.is_a_threshold else one for one in found):
            if not (phrase := self._problem.phrase(happening)):
                continue
            if not happening.is_a_threshold:
                yield happening, phrase
                continue
            reached = sorted(_most(happening, game) for game in self._games if game.outcome.failed)
            for least in {reached[0], reached[self._most_strays]}:
                if least > 1 and (phrase := self._problem.phrase(lowered := happening._replace(value=least))):
                    yield lowered, phrase

    def _steps_with(self, happening: Happening) -> list[list[int]]:
        return [[step for step, event in game.events if happening.is_in(event)] for game in self._games]

    def _alone(self, happening: Happening, phrase: Text) -> _Candidate:
        return _Candidate(texts.HAPPENS(what=phrase), list(map(bool, self._steps(happening))))

    def _together(self, shared: list[tuple[Happening, Text]], situations: list[_Candidate]) -> Iterator[_Candidate]:
        timed = [(phrase, self._steps(happening)) for happening, phrase in shared]
        for what, steps in timed:
            yield _Candidate(texts.TWICE_IN_A_STEP(what=what), [len(set(at)) < len(at) for at in steps])
            yield _Candidate(texts.IN_TWO_STEPS(what=what), [len(set(at)) > 1 for at in steps])
        for (first, firsts), (second, seconds) in combinations(timed, 2):
            pairs = list(zip(firsts, seconds, strict=True))
            yield _Candidate(texts.IN_ONE_STEP(one=first, other=second), [not set(a).isdisjoint(b) for a, b in pairs])
            yield _Candidate(texts.LATER(one=first, other=second), [bool(a and b) and a[0] < b[-1] for a, b in pairs])
            yield _Candidate(texts.LATER(one=second, other=first), [bool(a and b) and b[0] < a[-1] for a, b in pairs])
        for situation, (what, steps) in product(situations, timed):
            holds = [inside and bool(at) for inside, at in zip(situation.holds, steps, strict=True)]
            yield _Candidate(texts.AND_HAPPENS(when=situation.when, what=what), holds)

    @property
    def _most_strays(self) -> int:
        return int(_MOST_STRAYS * self._failures)

    def _is_shared(self, candidate: _Candidate) -> bool:
        outside = [game.outcome for game, holds in zip(self._games, candidate.holds, strict=True) if not holds]
        strays = [outcome for outcome in outside if outcome.failed]
        return len(strays) <= self._most_strays and not any(outcome is self._shown for outcome in strays)

    def _best(self, candidates: Sequence[_Candidate], tried: int) -> tuple[Circumstance | None, float]:
        """With the logarithm of its odds against chance, allowing for how many were `tried`."""
        best, most = None, math.log(_ODDS)
        for candidate in filter(self._is_shared, candidates):
            within, everyone = sum(candidate.holds), len(self._games)
            if within > _MOST_SHARE * everyone or everyone - within < _LEAST_ELSEWHERE:
                continue
            failed = [at for at, game in enumerate(self._games) if game.outcome.failed and candidate.holds[at]]
            strays = self._failures - len(failed)
            surprise = _surprise(candidate.holds, failed) - math.log(tried * math.comb(self._failures, strays))
            if surprise > most:
                counts = len(failed), within, strays, everyone - within
                best, most = Circumstance(candidate.when, *counts, self._left_out), surprise
        return best, most


def _most(happening: Happening, game: _Played) -> int:
    values = (value_of(event, happening.fact) for _, event in game.events if event.get("kind") == happening.kind)
    return max((value for value in values if type(value) is int), default=0)


def _surprise(holds: Sequence[bool], failed: Sequence[int]) -> float:
    """A long game holds more of everything, and fails more often, so a failure is only set beside games of its size."""
    before = [0, *accumulate(holds)]
    spans = ((max(0, at - _PEERS), min(len(holds), at + _PEERS + 1)) for at in failed)
    return -sum(math.log((before[end] - before[start]) / (end - start)) for start, end in spans)
