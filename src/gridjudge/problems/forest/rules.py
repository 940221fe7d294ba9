"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from gridjudge import kit
from gridjudge.kit import DOWN, LEFT, RIGHT, SIDES, Cell, Direction, ahead, clockwise
from gridjudge.problems.forest.case import ForestCase

SKY = 3
"""The rows above the forest that a golem takes at its start."""
Offsets = Sequence[tuple[int, int]]
Trace = dict[Cell, Cell]
"""Each cell that a spirit can reach, with the one that it comes from."""


def cross(centre: Cell) -> list[Cell]:
    return [centre, *(ahead(centre, arm) for arm in SIDES)]


class ForestRules(kit.Simulation[ForestCase]):
    """The forest's first row is 0, so the sky has negative rows. `centre` and `exit` are the falling golem's."""

    taken = kit.Marks[Cell](sky=SKY + 1)
    exits = kit.Marks[Cell](sky=SKY + 1)
    golems = kit.Places(ForestCase.turns, watched=False)
    total = kit.Tally()

    rolls = kit.Order(LEFT, RIGHT, rule="roll", mistake="move-order")
    first_row = kit.Amount(1, rule="score", mistake="row-miscounted", others=[-1, 0, 2, 3, 4])

    start_row = -2
    highest_centre = 1
    south_needs: Offsets = ((2, 0), (1, -1), (1, 1))
    west_needs: Offsets = ((0, -2), (1, -1), (1, -2), (2, -1), (-1, -1))
    east_needs: Offsets = ((0, 2), (1, 1), (1, 2), (2, 1), (-1, 1))
    spirit_ways: Sequence[Direction] = SIDES

    centre: Cell
    exit: Direction

    def set_up(self) -> None:
        self.rows, self.columns = self.case.extent
        self.taken, self.exits, self.golems, self.total = set(), set(), {}, 0
        self.owners: dict[Cell, int] = {}

    def step(self) -> Iterator[kit.Phase]:
        self.enter()
        self.fall()
        if self.sticks_out():
            self.overflow()
            yield "overflow"
        else:
            self.settle()
            yield "fall"
            self.score(self.walk())
            yield "walk"

    def answer(self) -> int:
        return self.total

    def enter(self) -> None:
        column, self.exit = self.case.golems[self.turn - 1]
        self.centre = self.start_row, column - 1
        self.note("enter", golem=self.turn, cell=self.centre, direction=self.exit)

    def fall(self) -> None:
        """Each run of like moves is one event."""
        for way, run in groupby(self.moves()):
            self.note_run(way, [self.centre, *map(self.move, run)])

    def moves(self) -> Iterator[Direction]:
        """Each is chosen once the one before it has been made."""
        while way := self.next_move():
            yield way

    def next_move(self) -> Direction | None:
        if self.can_move(DOWN):
            return DOWN
        return next(filter(self.can_move, self.rolls), None)

    def can_move(self, way: Direction) -> bool:
        row, column = self.centre
        needs = self.south_needs if way == DOWN else self.west_needs if way == LEFT else self.east_needs
        return all(map(self.is_free, [(row + down, column + right) for down, right in needs]))

    def is_free(self, cell: Cell) -> bool:
        return cell not in self.taken and cell[0] < self.rows and 0 <= cell[1] < self.columns

    def move(self, way: Direction) -> Cell:
        self.centre = self.centre[0] + 1, self.centre[1] + way[1]
        if way != DOWN:
            self.exit = self.turned_exit(way)
        return self.centre

    def turned_exit(self, way: Direction) -> Direction:
        return clockwise(self.exit, 1 if way == RIGHT else -1)

    def note_run(self, way: Direction, path: list[Cell]) -> None:
        if way == DOWN:
            self.note("drop", start=path[0], cell=path[-1])
            return
        is_outside = path[0][0] < 1
        self.note("west" if way == LEFT else "east", path=path, direction=self.exit, outside=is_outside)

    def sticks_out(self) -> bool:
        return self.centre[0] < self.highest_centre

    def overflow(self) -> None:
        self.note("overflow", cell=self.centre, direction=self.exit, removed=list(self.golems.values()))
        self.notice("overflow")
        self.clear()

    def clear(self) -> None:
        self.taken, self.exits, self.golems, self.owners = set(), set(), {}, {}

    def settle(self) -> None:
        cells, door = cross(self.centre), ahead(self.centre, self.exit)
        self.golems[self.turn] = self.centre
        self.taken.update(cells)
        self.owners.update(dict.fromkeys(cells, self.turn))
        self.exits.add(door)
        self.note("land", cell=self.centre, exit=door, direction=self.exit, at_top=self.centre[0] == 1)

    def walk(self) -> int:
        """The row on which the spirit ends."""
        trace = self.explore()
        path = [max(trace, key=lambda cell: cell[0])]
        while path[-1] != self.centre:
            path.append(trace[path[-1]])
        path.reverse()
        golems = [golem for golem, _ in groupby(self.owners[cell] for cell in path)]
        climbs = any(after[0] < before[0] for before, after in pairwise(path))
        self.note("walk" if golems[1:] else "stay", path=path, golems=golems, cell=path[-1], climbs=climbs)
        return path[-1][0]

    def explore(self) -> Trace:
        trace, queue = {self.centre: self.centre}, [self.centre]
        for cell in queue:
            for down, right in self.spirit_ways:
                step = cell[0] + down, cell[1] + right
                if step in self.owners and step not in trace and self.may_step(cell, step):
                    trace[step] = cell
                    queue.append(step)
        return trace

    def may_step(self, cell: Cell, step: Cell) -> bool:
        return self.owners[cell] == self.owners[step] or cell in self.exits

    def score(self, row: int) -> None:
        self.total += row + self.first_row

    def review(self) -> None:
        if self.rows != self.columns:
            self.notice("tall" if self.rows > self.columns else "wide")
