"""Finding the clock: the loop of a program that goes round once for each step."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from gridjudge.watching.traces import LoopCount

Clock = tuple[int, ...]
"""A loop's number, or those of two loops that share the steps between them."""

_MOST_TRIED = 3


def likely_clocks(runs: Sequence[tuple[int, Mapping[int, LoopCount]]]) -> list[Clock]:
    """The likeliest first, given each lesson's steps and the loops that ran once on it."""
    work: Counter[int] = Counter()
    for _, loops in runs:
        work.update({number: count.work for number, count in loops.items() if count.rounds > 1})
    busiest = [number for number, _ in work.most_common()]

    def keeps_time(clock: Clock) -> bool:
        """A faulty program plays too few or too many steps on some lessons."""
        rounds = [(steps, sum(loops[one].rounds for one in clock if one in loops)) for steps, loops in runs]
        return sum(abs(steps - played) <= 1 for steps, played in rounds) >= len(runs) / 3

    alone: list[Clock] = [(number,) for number in busiest]
    pairs: list[Clock] = list(combinations(busiest[:2], 2))
    in_time = filter(keeps_time, [*alone[:1], *pairs, *alone[1:]])
    return list(dict.fromkeys([*list(in_time)[: _MOST_TRIED - 1], *alone[:1]]))
