"""What solutions may get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from gridjudge import kit
from gridjudge.core.texts import WAYS
from gridjudge.kit import DIRECTION_NAMES, DOWN, LEFT, RIGHT, UP, Cell, Direction, Text, ahead, clockwise, opposite
from gridjudge.problems.whale.case import HEADINGS, WhaleCase
from gridjudge.problems.whale.rules import BACK, STRAIGHT, TURN_LEFT, TURN_RIGHT, WhaleRules, way_between

MISTAKES = kit.Mistakes(WhaleRules, WhaleCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak
Ways = Sequence[Direction]

_CLOCKWISE, _ANTICLOCKWISE, _SWIMMING = (UP, RIGHT, DOWN, LEFT), (UP, LEFT, DOWN, RIGHT), (LEFT, DOWN, RIGHT, UP)


def _with_ways(id: str, base: type[WhaleRules], *tables: Ways) -> None:
    """A variant for each table of directions, which is the rules' `ways` and the sentence's."""
    for table in tables:
        names = [DIRECTION_NAMES[way] for way in table]
        worded: list[Text] = [WAYS[name] for name in names]
        variant(f"{id}/{'-'.join(names)}", ways=worded)(type(base.__name__, (base,), {"ways": table}))


class MisreadsTheHeading(WhaleRules):
    ways: Ways

    def first_heading(self) -> Direction:
        return self.ways[HEADINGS.index(self.case.heading)]


_with_ways(
    "first-heading/read",
    MisreadsTheHeading,
    _CLOCKWISE,
    _ANTICLOCKWISE,
    _SWIMMING,
    (UP, DOWN, RIGHT, LEFT),
    (DOWN, UP, LEFT, RIGHT),
    (DOWN, LEFT, RIGHT, UP),
    (RIGHT, DOWN, LEFT, UP),
    (UP, LEFT, RIGHT, DOWN),
    (UP, RIGHT, LEFT, DOWN),
)


class MisreadsOneHeading(WhaleRules):
    given: Direction
    taken: Direction

    def first_heading(self) -> Direction:
        return self.taken if self.case.heading == self.given else super().first_heading()


for given, taken in permutations(HEADINGS, 2):
    number, name = HEADINGS.index(given) + 1, DIRECTION_NAMES[taken]
    misreading = type("MisreadsOneHeading", (MisreadsOneHeading,), {"given": given, "taken": taken})
    variant(f"first-heading/one/{number}-{name}", number=number, way=WAYS[name])(misreading)

tweak("turn-order/right-first", WhaleRules, turns=(STRAIGHT, TURN_RIGHT, TURN_LEFT, BACK))
tweak("turn-order/clockwise", WhaleRules, turns=(STRAIGHT, TURN_RIGHT, BACK, TURN_LEFT))
tweak("turn-order/anticlockwise", WhaleRules, turns=(STRAIGHT, TURN_LEFT, BACK, TURN_RIGHT))
tweak("turn-order/left-first", WhaleRules, turns=(TURN_LEFT, STRAIGHT, TURN_RIGHT, BACK))
tweak("turn-order/straight-last", WhaleRules, turns=(TURN_LEFT, TURN_RIGHT, BACK, STRAIGHT))


class SwapsSidesFacingOneWay(WhaleRules):
    ways: Ways

    def preferred_ways(self) -> Ways:
        ways = super().preferred_ways()
        return [ways[0], ways[2], ways[1], *ways[3:]] if self.heading in self.ways else ways


_with_ways("turn-order/facing", SwapsSidesFacingOneWay, *([way] for way in HEADINGS), (UP, DOWN), (LEFT, RIGHT))


class TurnsByAdding(WhaleRules):
    """It turns by adding to the input's number, though up, down, left, right do not go round."""

    left = 1

    def preferred_ways(self) -> Ways:
        return [HEADINGS[(HEADINGS.index(self.heading) + more) % 4] for more in (0, self.left, -self.left, 2)]


tweak("turn-order/adds/plus", TurnsByAdding, left=1)
tweak("turn-order/adds/minus", TurnsByAdding, left=-1)


class IgnoresTheHeading(WhaleRules):
    ways: Ways

    def preferred_ways(self) -> Ways:
        return self.ways


_with_ways("heading-ignored/fixed", IgnoresTheHeading, HEADINGS, _SWIMMING, (UP, LEFT, RIGHT, DOWN))


@variant("heading-not-updated/turn")
class KeepsItsHeadingOnATurn(WhaleRules):
    def explore(self, ways: Ways) -> None:
        heading = self.heading
        super().explore(ways)
        self.heading = heading


class Measures(WhaleRules):
    """It may pick a target beyond unvisited sea, which it then swims over unseen."""

    def how_far(self, cell: Cell) -> int:
        return kit.manhattan(self.whale, cell)

    def candidates(self) -> Mapping[Cell, int]:
        return {cell: self.how_far(cell) for cell in sorted(self.unvisited)}


tweak("not-the-nearest/over-reefs", Measures)


@variant("not-the-nearest/reading-order")
class TakesTheFirstOnTheBoard(Measures):
    def how_far(self, cell: Cell) -> int:
        return 0


@variant("not-the-nearest/backtracks")
class Backtracks(WhaleRules):
    def choose_target(self) -> Cell:
        shore = (other for cell in reversed(self.log) for other in self.around[cell] if other in self.unvisited)
        return next(shore)


@variant("not-the-nearest/shore")
class TakesTheFirstOnTheShore(WhaleRules):
    def choose_target(self) -> Cell:
        return min(cell for cell in self.unvisited if not self.unvisited >= self.case.sea & {*self.around[cell]})


class TakesTheFirstFound(WhaleRules):
    ways: Ways

    def candidates(self) -> Mapping[Cell, int]:
        around = kit.neighbours(self.case.extent, tuple(self.ways))
        first, *_ = kit.nearest(self.whale, around, self.case.sea, self.unvisited).items()
        return dict([first])


_with_ways("target-wrong/first-found", TakesTheFirstFound, HEADINGS, _CLOCKWISE, _ANTICLOCKWISE)


@variant("heading-after-swim/kept")
class KeepsItsHeadingOnASwim(WhaleRules):
    def heading_after(self, route: Sequence[Cell]) -> Direction:
        return self.heading


@variant("heading-after-swim/first-step")
class HeadsAsItSetOff(WhaleRules):
    def heading_after(self, route: Sequence[Cell]) -> Direction:
        return way_between(route[0], route[1])


@variant("heading-after-swim/reversed")
class HeadsBackwards(WhaleRules):
    def heading_after(self, route: Sequence[Cell]) -> Direction:
        return opposite(super().heading_after(route))


@variant("heading-after-swim/input")
class HeadsAsAtTheStart(WhaleRules):
    def heading_after(self, route: Sequence[Cell]) -> Direction:
        return self.first_heading()


class MixesUpTwoTables(WhaleRules):
    """The last step's index among left, down, right, up is looked up in another table."""

    ways: Ways

    def heading_after(self, route: Sequence[Cell]) -> Direction:
        return self.ways[_SWIMMING.index(super().heading_after(route))]


_with_ways(
    "heading-after-swim/table",
    MixesUpTwoTables,
    HEADINGS,
    _CLOCKWISE,
    _ANTICLOCKWISE,
    (RIGHT, DOWN, LEFT, UP),
    (LEFT, UP, RIGHT, DOWN),
)


class TracesBack(WhaleRules):
    """The order of directions is applied from the target's end."""

    ways: Ways

    def route(self, left: Mapping[Cell, int]) -> list[Cell]:
        target = next(iter(left))
        gone = kit.distances(self.whale, self.around, self.case.sea, until=target)
        return [target, *kit.Order(*self.ways, rule="swim").route(target, gone)][::-1]


tweak("swim-ways-wrong/from-target", TracesBack, ways=_SWIMMING)
tweak("swim-ways-wrong/last-step", TracesBack, ways=tuple(map(opposite, _SWIMMING)))


@variant("swim-ways-wrong/by-heading")
class SwimsAsItExplores(WhaleRules):
    def route(self, left: Mapping[Cell, int]) -> list[Cell]:
        route, heading = [self.whale], self.heading
        while left[cell := route[-1]]:
            ways = (clockwise(heading, quarters) for quarters in self.turns)
            heading = next((way for way in ways if left.get(ahead(cell, way)) == left[cell] - 1), opposite(heading))
            route.append(ahead(cell, heading))
        return route


@variant("ends-early/dead-end")
class StopsAtADeadEnd(WhaleRules):
    def is_over(self) -> bool:
        return super().is_over() or (self.turn > 0 and not self.open_ways())


@variant("ends-early/last")
class StopsOneShort(WhaleRules):
    def is_over(self) -> bool:
        return self.turn > 0 and len(self.unvisited) <= 1


@variant("start-wrong/unmarked")
class LeavesTheStartUnvisited(WhaleRules):
    def visit(self) -> None:
        super().visit()
        if self.turn == 1 and self.unvisited:
            self.unvisited.add(self.whale)


@variant("start-wrong/unprinted")
class LeavesOutTheStart(WhaleRules):
    def answer(self) -> list[list[int]]:
        if len(self.log) == 1:
            raise kit.Undefined  # no output at all has a name of its own
        return super().answer()[1:]


@variant("swim-printed/route")
class PrintsTheRoute(WhaleRules):
    def route(self, left: Mapping[Cell, int]) -> list[Cell]:
        route = super().route(left)
        self.log += route[1:-1]
        return route


@variant("swim-printed/no-target")
class LeavesOutTheTarget(WhaleRules):
    targets: frozenset[Cell] = frozenset()

    def swim(self, target: Cell) -> None:
        super().swim(target)
        self.targets |= {target}

    def visit(self) -> None:
        super().visit()
        if self.whale in self.targets:
            self.log.pop()


@variant("cell-printed-wrong/from-zero")
class PrintsFromZero(WhaleRules):
    def answer(self) -> list[list[int]]:
        return [[row - 1, column - 1] for row, column in super().answer()]


@variant("cell-printed-wrong/swapped")
class PrintsTheColumnFirst(WhaleRules):
    def answer(self) -> list[list[int]]:
        return [cell[::-1] for cell in super().answer()]


@variant("start-wrong/swapped")
class ReadsTheColumnFirst(WhaleRules):
    def set_up(self) -> None:
        super().set_up()
        self.whale = self.whale[1], self.whale[0]
        if self.whale not in self.case.sea:
            raise kit.Undefined
