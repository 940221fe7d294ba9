"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from collections.abc import Iterator
from itertools import takewhile
from math import fmod

from gridjudge.kit import DOWN, LEFT, RIGHT, SIDES, UP, Cell, Direction, Mistakes, Phase, ahead, clockwise
from gridjudge.problems.forest.case import ForestCase
from gridjudge.problems.forest.rules import ForestRules, Offsets, Trace, cross

MISTAKES = Mistakes(ForestRules, ForestCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak

tweak("starts-too-low/row/0", ForestRules, start_row=-1, row=0)
tweak("starts-too-low/row/1", ForestRules, start_row=0, row=1)
tweak("starts-too-low/row/2", ForestRules, start_row=1, row=2)


class RollsLate(ForestRules):
    row: int

    def can_move(self, way: Direction) -> bool:
        return (way == DOWN or self.centre[0] + 1 >= self.row) and super().can_move(way)


tweak("starts-too-low/rolls/1", RollsLate, row=1)
tweak("starts-too-low/rolls/2", RollsLate, row=2)


@variant("passes-through/lowest-gap")
class StartsInTheLowestGap(ForestRules):
    def enter(self) -> None:
        super().enter()
        centres = ((row, self.centre[1]) for row in range(self.rows - 2, 0, -1))
        self.centre = next((centre for centre in centres if all(map(self.is_free, cross(centre)))), self.centre)


@variant("passes-through/lowest-gap-inside")
class NeedsAGapInside(StartsInTheLowestGap):
    def fall(self) -> None:
        if self.centre[0] > 0:
            super().fall()


tweak("passes-through/arms", ForestRules, south_needs=((2, 0),))


@variant("no-walls-outside/both")
class NoWallsInTheSky(ForestRules):
    def is_free(self, cell: Cell) -> bool:
        return cell[0] < 0 or super().is_free(cell)


@variant("sky-blocked/wraps")
class SkyIsTheFloor(ForestRules):
    def is_free(self, cell: Cell) -> bool:
        return super().is_free((cell[0] + self.rows * (cell[0] < 0), cell[1]))


def _unchecked(name: str, *skipped: tuple[int, int]) -> None:
    """Variants that overlook these cells of a roll to the east, their mirror images in one to the west, or both."""
    west: Offsets = [(down, right) for down, right in ForestRules.west_needs if (down, -right) not in skipped]
    east: Offsets = [offset for offset in ForestRules.east_needs if offset not in skipped]
    tweak(f"roll-unchecked/{name}", ForestRules, west_needs=west, east_needs=east)
    tweak(f"roll-unchecked/{name}-west", ForestRules, west_needs=west)
    tweak(f"roll-unchecked/{name}-east", ForestRules, east_needs=east)


_unchecked("beside", (-1, 1), (0, 2))
_unchecked("outer", (1, 2))


class KeepsOffAWall(ForestRules):
    walls: tuple[Direction, ...]

    def can_move(self, way: Direction) -> bool:
        touches = way in self.walls and self.centre[1] + 2 * way[1] in (0, self.columns - 1)
        return not touches and super().can_move(way)


tweak("roll-refused/west-wall", KeepsOffAWall, walls=(LEFT,))
tweak("roll-refused/east-wall", KeepsOffAWall, walls=(RIGHT,))
tweak("roll-refused/walls", KeepsOffAWall, walls=(LEFT, RIGHT))


@variant("roll-refused/floor")
class NeverRollsToTheFloor(ForestRules):
    def can_move(self, way: Direction) -> bool:
        return (way == DOWN or self.centre[0] + 3 < self.rows) and super().can_move(way)


class OneLoopForEachMove(ForestRules):
    def moves_in_turn(self) -> Iterator[Direction]:
        for way in (DOWN, *self.rolls):
            while self.can_move(way):
                yield way


@variant("move-order/keeps-rolling")
class KeepsRolling(OneLoopForEachMove):
    def moves(self) -> Iterator[Direction]:
        while self.next_move():
            yield from self.moves_in_turn()


@variant("move-order/by-turns")
class TriesEachMoveByTurns(ForestRules):
    def moves(self) -> Iterator[Direction]:
        while self.next_move():
            yield from filter(self.can_move, (DOWN, *self.rolls))


@variant("stops-early/one-pass")
class NeverStartsOver(OneLoopForEachMove):
    def moves(self) -> Iterator[Direction]:
        return self.moves_in_turn()


@variant("stops-early/one-roll")
class RollsOnce(ForestRules):
    def moves(self) -> Iterator[Direction]:
        yield from takewhile(DOWN.__eq__, super().moves())
        if way := self.next_move():
            yield way
        yield from takewhile(DOWN.__eq__, super().moves())


@variant("stops-early/east-untried")
class GivesUpHalfwayWest(ForestRules):
    def next_move(self) -> Direction | None:
        way = super().next_move()
        fits_west = all(map(self.is_free, cross(ahead(self.centre, LEFT))))
        return None if way == RIGHT and fits_west else way


class TurnsOtherwise(ForestRules):
    west, east = -1, 1

    def turned_exit(self, way: Direction) -> Direction:
        return clockwise(self.exit, self.west if way == LEFT else self.east)


tweak("exit-turn/never", TurnsOtherwise, west=0, east=0)
tweak("exit-turn/exchanged", TurnsOtherwise, west=1, east=-1)
tweak("exit-turn/clockwise", TurnsOtherwise, west=1)
tweak("exit-turn/anticlockwise", TurnsOtherwise, east=-1)
tweak("exit-turn/not-west", TurnsOtherwise, west=0)
tweak("exit-turn/not-east", TurnsOtherwise, east=0)


class WrapsOtherwise(ForestRules):
    """A roll this `way` makes d into `after` where it was `before`."""

    way: Direction
    before: int
    after: int

    def turned_exit(self, way: Direction) -> Direction:
        wraps = way == self.way and self.exit == SIDES[self.before]
        return SIDES[self.after] if wraps else super().turned_exit(way)


for _before, _after in ((0, 0), (0, 1), (0, 2), (1, 3)):
    tweak(f"exit-turn/west-wrap/{_before}-{_after}", WrapsOtherwise, way=LEFT, before=_before, after=_after)
for _before, _after in ((3, 1), (3, 3), (2, 0)):
    tweak(f"exit-turn/east-wrap/{_before}-{_after}", WrapsOtherwise, way=RIGHT, before=_before, after=_after)


@variant("exit-turn/negative")
class LosesTheExit(ForestRules):
    """In C++ and Java, (d - 1) % 4 can be negative, and then matches no side."""

    def enter(self) -> None:
        super().enter()
        self.side = SIDES.index(self.exit)

    def turned_exit(self, way: Direction) -> Direction:
        self.side = int(fmod(self.side + way[1], len(SIDES)))
        return super().turned_exit(way)

    def settle(self) -> None:
        super().settle()
        if self.side < 0:
            self.exits.remove(ahead(self.centre, self.exit))


tweak("overflow-line/arm", ForestRules, highest_centre=0)
tweak("overflow-line/centre", ForestRules, highest_centre=-1)
tweak("overflow-line/early", ForestRules, highest_centre=2)


class KeepsSomething(ForestRules):
    """An overflow leaves the cells that `survives` picks."""

    def survives(self, cell: Cell) -> bool:
        return True

    def clear(self) -> None:
        owners = {cell: golem for cell, golem in self.owners.items() if self.survives(cell)}
        exits = self.exits & owners.keys()
        super().clear()
        self.owners, self.taken, self.exits = owners, set(owners), exits


tweak("not-emptied/nothing", KeepsSomething)


class KeepsTheFloor(KeepsSomething):
    count: int

    def survives(self, cell: Cell) -> bool:
        return cell[0] >= self.rows - self.count


for _count in (1, 2, 3):
    tweak(f"not-emptied/rows/{_count}", KeepsTheFloor, count=_count)


@variant("not-emptied/column")
class KeepsTheLastColumn(KeepsSomething):
    def survives(self, cell: Cell) -> bool:
        return cell[1] == self.columns - 1


class KeepsTheSky(KeepsSomething):
    def survives(self, cell: Cell) -> bool:
        return cell[0] < 0


tweak("overflow-line/arm/left-behind", KeepsTheSky, highest_centre=0)


@variant("not-emptied/sky")
class KeepsWhatStuckOut(KeepsTheSky):
    def overflow(self) -> None:
        self.settle()
        super().overflow()


@variant("old-exits/kept")
class KeepsTheExits(ForestRules):
    def clear(self) -> None:
        exits = self.exits
        super().clear()
        self.exits = exits


@variant("after-overflow/again")
class FallsAgain(ForestRules):
    def step(self) -> Iterator[Phase]:
        yield from super().step()
        if not self.golems:
            yield from super().step()


@variant("after-overflow/total-lost")
class ForgetsTheTotal(ForestRules):
    def overflow(self) -> None:
        super().overflow()
        self.total = 0


@variant("after-overflow/scores")
class ScoresAnyway(ForestRules):
    def overflow(self) -> None:
        self.settle()
        self.score(self.walk())
        super().overflow()


@variant("after-overflow/ends")
class EndsAtOverflow(ForestRules):
    def is_over(self) -> bool:
        return self.turn > 0 and not self.golems


tweak("way-missing/north", ForestRules, spirit_ways=(RIGHT, DOWN, LEFT))
tweak("way-missing/west", ForestRules, spirit_ways=(UP, RIGHT, DOWN))
tweak("way-missing/east", ForestRules, spirit_ways=(UP, DOWN, LEFT))


class OnlyDownhill(ForestRules):
    descent: int

    def may_step(self, cell: Cell, step: Cell) -> bool:
        here, there = self.owners[cell], self.owners[step]
        rows = [self.golems.get(golem, cell)[0] for golem in (here, there)]
        return super().may_step(cell, step) and (here == there or rows[1] - rows[0] >= self.descent)


tweak("way-missing/higher", OnlyDownhill, descent=0)
tweak("way-missing/level", OnlyDownhill, descent=1)


@variant("exit-ignored/anywhere")
class CrossesAnywhere(ForestRules):
    def may_step(self, cell: Cell, step: Cell) -> bool:
        return True


@variant("exit-ignored/after-first")
class NeedsOnlyItsOwnExit(ForestRules):
    def may_step(self, cell: Cell, step: Cell) -> bool:
        return self.owners[cell] != self.turn or super().may_step(cell, step)


@variant("exit-ignored/inwards")
class EntersByExits(ForestRules):
    def may_step(self, cell: Cell, step: Cell) -> bool:
        return step in self.exits or super().may_step(cell, step)


@variant("walk-cut-short/one-golem")
class ChangesOnce(ForestRules):
    def may_step(self, cell: Cell, step: Cell) -> bool:
        return self.owners[cell] in (self.turn, self.owners[step]) and super().may_step(cell, step)


@variant("walk-cut-short/own-golem")
class NeverLeaves(ForestRules):
    def may_step(self, cell: Cell, step: Cell) -> bool:
        return self.owners[cell] == self.owners[step]


@variant("walk-cut-short/not-onto-exit")
class AvoidsOtherExits(ForestRules):
    def may_step(self, cell: Cell, step: Cell) -> bool:
        return (self.owners[cell] == self.owners[step] or step not in self.exits) and super().may_step(cell, step)


@variant("walk-cut-short/seen-too-soon")
class MarksWhatItCannotEnter(ForestRules):
    def explore(self) -> Trace:
        self.looked_at: set[Cell] = set()
        return super().explore()

    def may_step(self, cell: Cell, step: Cell) -> bool:
        is_new = step not in self.looked_at
        self.looked_at.add(step)
        return is_new and super().may_step(cell, step)


@variant("stale-row/remembered")
class RemembersEachGolemsRow(ForestRules):
    def set_up(self) -> None:
        super().set_up()
        self.reached: dict[int, int] = {}

    def walk(self) -> int:
        beside = (self.owners.get(cell, 0) for cell in cross(ahead(self.centre, self.exit)))
        self.reached[self.turn] = max(self.centre[0] + 1, *(self.reached.get(golem, 0) for golem in beside))
        return self.reached[self.turn]


@variant("not-the-lowest/last")
class EndsWhereTheSearchEnds(ForestRules):
    def walk(self) -> int:
        return list(self.explore())[-1][0]
