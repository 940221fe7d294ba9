"""Making an extreme reach the answer. A long path proves nothing if the answer is the same without it."""

from collections.abc import Iterator
from random import Random
from typing import Any

from gridjudge.authoring.budget import Budget
from gridjudge.authoring.climbing import Climb, reading_near
from gridjudge.authoring.ledger import Ledger
from gridjudge.authoring.trials import neighbour, prolonged, shrunk

MOST_WORK = 2500
_TRIES = 200
_JURY = 12
_MORE_STEPS = 12


class Sharpener:
    def __init__(self, climb: Climb, ledger: Ledger, random: Random) -> None:
        self._quantity, self._ledger, self._problem, self._random = climb.quantity, ledger, ledger.problem, random
        peak = climb.peak.reading(climb.quantity)
        self._peak = peak if peak.work <= MOST_WORK else climb.foothold

    def cases(self, budget: Budget) -> Iterator[Any]:
        """Cases as extreme as the peak, which may break a limit. Each hides less in its own way."""
        yield (bare := self._bare(budget.share(0.5)))
        yield prolonged(bare, self._peak.steps + _MORE_STEPS)  # later steps spread a difference
        for start, share in budget.split([bare, self._peak.case]):
            yield self._exposing_most(start, share)

    def _bare(self, budget: Budget) -> Any:
        """The peak without whatever else could decide the answer. Its numbers stay, since tiny ones all tie."""
        size, barest = self._problem.size, self._peak.case

        def is_barer(case: Any) -> bool:
            nonlocal barest
            if size(case)[:-1] >= size(barest)[:-1] or not self._as_high(case):
                return False
            barest = case
            return True

        return shrunk(self._problem, barest, is_barer, budget)

    def _exposing_most(self, best: Any, budget: Budget) -> Any:
        variants = self._ledger.variants
        jury = self._random.sample(variants, min(len(variants), _JURY))

        def wrong_answers(case: Any) -> int:
            return len({self._ledger.answer(one, case) for one in jury} - {None, self._problem.expected(case)})

        most = wrong_answers(best)
        for _ in budget.within(range(_TRIES)):
            case = neighbour(self._problem, best, self._random)
            if self._as_high(case) and not self._problem.rarity(case) and (count := wrong_answers(case)) >= most:
                best, most = case, count
        return best

    def _as_high(self, case: Any) -> bool:
        reading = reading_near(self._problem, self._peak, case, self._quantity)
        return reading is not None and reading.height >= self._peak.height and reading.work <= MOST_WORK
