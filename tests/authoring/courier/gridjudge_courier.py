"""A small outside problem on the kit. Its generator makes no long walk, and many of its neighbours are illegal."""

from gridjudge.kit import (
    Amount,
    Grid,
    GridProblem,
    Input,
    Kind,
    Marks,
    Mistakes,
    Place,
    Printed,
    Ranking,
    Side,
    Simulation,
    Spot,
    Tally,
    Turns,
    Words,
    distances,
    least,
    neighbours,
)

ROAD, WALL, PARCEL = range(3)


class Town(Input):
    words = Words(__file__)

    side = Side("N", 2, 6)
    turns = Turns("T", 1, 5)
    start = Spot()
    board = Grid(Kind("cell", ROAD, PARCEL))

    def broken_guarantee(self):
        return self.words["illegal.start"] if self.board.at(self.start) != ROAD else None


class Round(Simulation[Town]):
    """Each turn, walk to the nearest parcel. The fare is the steps and a fee, times the turn's number."""

    courier, parcels, total = Place(), Marks(), Tally()
    parcel = Ranking(least("distance"), least("row"), least("column"), rule="choice")
    fee = Amount(3, rule="fare")

    def set_up(self):
        self.courier, self.parcels, self.total = self.case.start, set(self.case.board.where(PARCEL)), 0
        self.roads = {*self.case.board.where(ROAD), *self.parcels}

    def is_over(self):
        return not self.parcels

    def step(self):
        steps = distances(self.courier, neighbours(self.case.extent), self.roads)
        if not self.parcels <= steps.keys():
            self.refuse("walled-in")
        choice = self.parcel.choose({cell: (steps[cell], *cell) for cell in sorted(self.parcels)})
        self.note("parcel", cell=choice.winner, choice=choice)
        self.note("walk", steps=[*range(steps[choice.winner])])
        self.total += self.fare(steps[choice.winner])
        self.courier = choice.winner
        self.parcels.remove(choice.winner)
        yield "walk"

    def fare(self, steps):
        return (steps + self.fee) * self.turn

    def review(self):
        if self.turn == 0:
            self.notice("no-parcel")

    def answer(self):
        return self.total


MISTAKES = Mistakes(Round, Town.words)


@MISTAKES.variant("flat-fare/no-turn")
class FlatFare(Round):
    def fare(self, steps):
        return steps + self.fee


@MISTAKES.variant("idle-fee/one")
class IdleFee(Round):
    def answer(self):
        return self.total or 1


class Courier(GridProblem[Town]):
    name = "courier"
    samples, sample_answers = ("3 2 1 1\n0 1 2\n0 0 0\n2 0 0\n",), ("19",)
    shape = Printed("number")
    format, rules = Town, Round
    rare, checked_by_play = ("no-parcel",), True

    def draft(self, random, scale):
        side = Town.side.draw(random, scale)
        board = [random.choices((ROAD, WALL, PARCEL), (6, 1, 3), k=side) for _ in range(side)]
        start = random.randrange(side), random.randrange(side)
        return Town(turns=Town.turns.draw(random, scale), start=start, board=board)

    def mistakes(self):
        return MISTAKES


PROBLEM = Courier()
