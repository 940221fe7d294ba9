"""What solutions get wrong. Their sentences are in words.toml."""

from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Direction, Mistakes, ahead, inside, manhattan
from gridjudge.problems.commands.case import CommandsCase
from gridjudge.problems.commands.rules import CommandsRules

MISTAKES = Mistakes(CommandsRules, CommandsCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak


class SidesMixedUp(CommandsRules):
    """Which of n and m bounds the rows, and which the columns."""

    bounds = (1, 0)

    def is_inside(self, cell: Cell) -> bool:
        return inside(cell, (self.case.extent[self.bounds[0]], self.case.extent[self.bounds[1]]))


tweak("sides-mixed-up/swapped", SidesMixedUp)
tweak("columns-bounded-by-n/n-for-both", SidesMixedUp, bounds=(0, 0))
tweak("sides-mixed-up/m-for-both", SidesMixedUp, bounds=(1, 1))


class OtherEdges(CommandsRules):
    """How far the first row and column, and the last ones, are taken to lie from where they do."""

    first = last = (0, 0)

    def is_inside(self, cell: Cell) -> bool:
        ends = zip(self.first, cell, self.case.extent, self.last, strict=True)
        return all(first <= part < length + last for first, part, length, last in ends)


tweak("edge-wrong/from-0", OtherEdges, first=(-1, -1), last=(-1, -1))
tweak("edge-wrong/line-0", OtherEdges, first=(-1, -1))
tweak("edge-wrong/last-lost", OtherEdges, last=(-1, -1))
tweak("edge-wrong/first-lost", OtherEdges, first=(1, 1))
tweak("edge-wrong/beyond/both", OtherEdges, last=(1, 1))
tweak("edge-wrong/beyond/rows", OtherEdges, last=(1, 0))
tweak("edge-wrong/none", OtherEdges, first=(-9999, -9999), last=(9999, 9999))


@variant("spare-moves-wrong/none")
class ShortestRoute(CommandsRules):
    def plan(self) -> list[Direction] | None:
        return self.walk(self.case.start, manhattan(self.case.start, self.case.exit)) if self.is_possible() else None


@variant("spare-moves-wrong/at-the-exit")
class SpentAtTheExit(ShortestRoute):
    def plan(self) -> list[Direction] | None:
        route = super().plan()
        return route and route + (self.walk(self.case.exit, self.case.k - len(route)) or [])


@variant("spare-moves-wrong/ud")
class SpentUpAndDown(CommandsRules):
    """It goes down and left as the rules do, and then spends what is to spare on `ud` in place of `rl`."""

    def plan(self) -> list[Direction] | None:
        if not (route := super().plan()):
            return route
        first = next((at for at in range(len(route)) if route[at : at + 2] == [RIGHT, LEFT]), len(route))
        while route[first : first + 2] == [RIGHT, LEFT]:
            route[first : first + 2] = UP, DOWN
            first += 2
        return route


@variant("stops-at-the-exit/returns-early")
class StopsAtTheExit(CommandsRules):
    def plan(self) -> list[Direction] | None:
        cell = self.case.start
        for at, way in enumerate(route := super().plan() or [], 1):
            if (cell := ahead(cell, way)) == self.case.exit:
                return route[:at]
        return None


@variant("exact-distance-refused/needs-spare")
class NeedsMovesToSpare(CommandsRules):
    def is_possible(self) -> bool:
        return super().is_possible() and self.case.k > manhattan(self.case.start, self.case.exit)


@variant("parity-ignored/walks-anyway")
class ParityIgnored(CommandsRules):
    def plan(self) -> list[Direction] | None:
        distance = manhattan(self.case.start, self.case.exit)
        return super().plan() if self.obstacle(distance) != "odd" else self.walk(self.case.start, self.case.k - 1)


@variant("too-far-ignored/goes-straight")
class TooFarIgnored(CommandsRules):
    def plan(self) -> list[Direction] | None:
        distance = manhattan(self.case.start, self.case.exit)
        is_even_but_far = distance > self.case.k and (distance - self.case.k) % 2 == 0
        return self.walk(self.case.start, distance) if is_even_but_far else super().plan()
