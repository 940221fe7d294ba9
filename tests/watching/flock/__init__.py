"""A problem whose pieces share cells and leave, with cells counted from 0."""

from typing import NamedTuple

from gridjudge import kit


class Sheep(NamedTuple):
    cell: kit.Cell


class Meadow(kit.Input):
    words = kit.Words(__file__)
    base = 0

    side = kit.Side("N", 6, 8)
    count = kit.Count("M", 5, 8)
    turns = kit.Turns("K", 5, 8)
    sheep = kit.Rows(count, Sheep, kit.Spot(base=0))


class FlockRules(kit.Simulation):
    sheep = kit.Crowd(Meadow.count)

    def set_up(self):
        self.sheep, self.total = dict(enumerate((one.cell for one in self.case.sheep), 1)), 0

    def step(self):
        moved = {one: kit.ahead(cell, kit.RIGHT if sum(cell) % 2 else kit.DOWN) for one, cell in self.sheep.items()}
        self.sheep = {one: cell for one, cell in moved.items() if kit.inside(cell, self.case.extent)}
        self.total += sum(3 * row + column for row, column in self.sheep.values())
        yield "move"

    def answer(self):
        return self.total


class Flock(kit.GridProblem):
    name = "flock"
    format = Meadow
    rules = FlockRules

    def draft(self, random, scale):
        side = random.randint(6, 8)
        sheep = [(cell,) for cell in random.choices(kit.every_cell((side, side)), k=random.randint(5, 8))]
        return Meadow(side=side, turns=random.randint(5, 8), sheep=sheep)
