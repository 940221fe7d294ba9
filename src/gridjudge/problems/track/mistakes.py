"""What real solutions get wrong. Their sentences are in words.toml."""

from typing import Any

from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Direction, Mistakes
from gridjudge.problems.track import searches
from gridjudge.problems.track.case import START, TrackCase
from gridjudge.problems.track.rules import CORNER_PRICE, NO_HEADING, STEP_PRICE, Arrival, TrackRules
from gridjudge.problems.track.searches import Search

MISTAKES = Mistakes(TrackRules, TrackCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak
_WAYS = {"r": RIGHT, "d": DOWN, "l": LEFT, "u": UP}
_ORDERS = ("rdlu", "drul", "udlr", "lrud")


def _in_orders(id: str, base: type[Search], count: int, **constants: Any) -> None:
    """A wrong search's answer depends on its order of directions, so the commonest few get a variant each."""
    for order in _ORDERS[:count]:
        tweak(id + order, base, directions=tuple(_WAYS[way] for way in order), **constants)


_in_orders("cost-per-cell/queue-", Search, 4)
_in_orders("cost-per-cell/queue-equal-", Search, 4, tolerance=1)
_in_orders("cost-per-cell/queue-closed-equal-", Search, 2, tolerance=1, skips_outdated=True)
_in_orders("cost-per-cell/stack-", Search, 4, queue="stack")
_in_orders("cost-per-cell/stack-equal-", Search, 4, queue="stack", tolerance=1)
tweak("cost-per-cell/heap", Search, queue="heap")
tweak("cost-per-cell/heap-equal", Search, queue="heap", tolerance=1)
tweak("cost-per-cell/heap-closed", Search, queue="heap", skips_outdated=True)
tweak("cost-per-cell/heap-closed-equal", Search, queue="heap", skips_outdated=True, tolerance=1)

_in_orders("cost-per-cell-patched/two-starts/", searches.TwoStarts, 4)
_in_orders("cost-per-cell-patched/two-starts/equal-", searches.TwoStarts, 4, tolerance=1)
_in_orders("cost-per-cell-patched/both-ends/", searches.BothEnds, 2, tolerance=1)
_in_orders("cost-per-cell-patched/two-orders/", searches.TwoOrders, 2)
_in_orders("cost-per-cell-patched/tolerance/", Search, 2, tolerance=201)
_in_orders("cost-per-cell-patched/mark-per-heading/", searches.MarkPerHeading, 4, tolerance=1)
tweak("cost-per-cell-patched/mark-per-heading/heap", searches.MarkPerHeading, queue="heap")

_in_orders("wrong-heading-slot/old-heading-", searches.OldHeadingSlot, 4)
_in_orders("mixed-routes/table-cost-", searches.MixedRoutes, 2)
_in_orders("mixed-routes/table-cost-equal-", searches.MixedRoutes, 4, tolerance=1)
_in_orders("never-revisited/cell/", searches.FirstVisit, 4)
_in_orders("never-revisited/heading/", searches.FirstVisitByHeading, 2)
tweak("separate-minima/added", searches.SeparateMinima)


class FirstStepTurns(TrackRules):
    charged: tuple[Direction, ...] = ()

    def price(self, heading: Direction, direction: Direction) -> int:
        turns = heading == NO_HEADING and direction in self.charged
        return super().price((-direction[0], -direction[1]) if turns else heading, direction)


tweak("first-step-corner/both", FirstStepTurns, charged=(RIGHT, DOWN))
tweak("first-step-corner/down", FirstStepTurns, charged=(DOWN,))
tweak("first-step-corner/right", FirstStepTurns, charged=(RIGHT,))


@variant("corner-price/500-in-all")
class CheapCorner(TrackRules):
    def price(self, heading: Direction, direction: Direction) -> int:
        price = super().price(heading, direction)
        return CORNER_PRICE if price > STEP_PRICE else price


class SmallInfinity(TrackRules):
    infinity = 0

    def answer(self) -> int:
        return min(self.infinity, super().answer())


for _infinity in (9999, 10_000, 99_999, 100_000):
    tweak(f"small-infinity/{_infinity}", SmallInfinity, infinity=_infinity)


@variant("start-wall-ignored/both")
class StartWallIgnored(TrackRules):
    def moves(self, cell: Cell) -> list[Arrival]:
        return [(way, way) for way in self.directions if way in (RIGHT, DOWN)] if cell == START else super().moves(cell)


@variant("only-right-down/both")
class OnlyRightAndDown(TrackRules):
    def moves(self, cell: Cell) -> list[Arrival]:
        return [move for move in super().moves(cell) if move[1] in (RIGHT, DOWN)]
