"""Rover: a problem that uses all of the 0.1.0 kit."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from gridjudge.kit import (
    Catalogue,
    Event,
    Field,
    Game,
    Kernel,
    Mark,
    Mistake,
    Numbers,
    Piece,
    Problem,
    Scene,
    Situation,
    State,
    Text,
    Tile,
    Trail,
    Undefined,
    View,
    Watch,
    as_lines,
    as_rows,
    outside,
)

MAX_SIDE, MAX_ORDERS, MAX_CROP = 6, 20, 99
MOVES = ((-1, 0), (0, 1), (1, 0), (0, -1))
CROP = Text("A crop", "작물")


class Farm(NamedTuple):
    crops: tuple[tuple[int, ...], ...]
    orders: tuple[int, ...]


def farm(crops, orders) -> Farm:
    return Farm(tuple(map(tuple, crops)), tuple(orders))


class Harvest(Game[Farm]):
    ROUNDING = 1

    def __init__(self, case: Farm) -> None:
        super().__init__(case)
        self.crops = [list(row) for row in case.crops]
        self.rows, self.columns = len(self.crops), len(self.crops[0])
        self.cell, self.total = (0, 0), 0

    def play(self):
        for order in self.case.orders:
            start = self.cell
            self.cell = row, column = self.land(start[0] + MOVES[order][0], start[1] + MOVES[order][1])
            taken = self.share(self.crops[row][column])
            self.crops[row][column] -= taken
            self.total += taken
            drive: Event = {"kind": "drive", "from": [start[0] + 1, start[1] + 1], "to": [row + 1, column + 1]}
            yield iter([drive, {"kind": "reap", "taken": taken}])

    def land(self, row, column):
        return row % self.rows, column % self.columns

    def share(self, crop):
        return (crop + self.ROUNDING) // 2

    def state(self) -> State:
        return {"crops": [row[:] for row in self.crops], "rover": [at + 1 for at in self.cell], "total": self.total}

    def answer(self) -> int:
        return self.total


NO_WRAP = Mistake("no-wrap", "edges", Text("Past an edge, the rover comes back on the other side."))
WRONG_SHARE = Mistake("wrong-share", "reaping", Text("The rover takes half of the crop."), whole_algorithm=True)
ROUNDS_DOWN = Mistake("rounds-down", "reaping", Text("The half is rounded up."), special_case_of=WRONG_SHARE)
ORDER_A_LINE = Mistake("order-a-line", "reading", Text("All the orders are on one line."))

ROUNDS_DOWN.tweak("floor", Text("Your rover rounds the half down.", "절반을 내림합니다."), Harvest, ROUNDING=0)


@NO_WRAP.variant("stops", Text("Your rover stops at the edge."))
class Stops(Harvest):
    def land(self, row, column):
        return min(max(row, 0), self.rows - 1), min(max(column, 0), self.columns - 1)


@NO_WRAP.variant("falls-off", Text("Your rover starts again past the top or left, and falls off the other edges."))
class FallsOff(Harvest):
    def land(self, row, column):
        if row >= self.rows or column >= self.columns:
            raise Undefined
        return (row, column) if min(row, column) >= 0 else (0, 0)


@WRONG_SHARE.variant("all", Text("Your rover takes all of a small crop."), rule="amount")
class TakesAll(Harvest):
    def share(self, crop):
        return crop if crop < 5 else super().share(crop)


def crosses_far_edge(case: Farm) -> bool:
    game = Harvest(case)
    drives = [step.events[0] for step in game.steps()]
    return any(
        order in (1, 2) and drive["to"] < drive["from"] for order, drive in zip(case.orders, drives, strict=True)
    )


def mirrors(case: Farm) -> list[Farm]:
    return [case, farm(zip(*case.crops, strict=True), (3 - order for order in case.orders))]


class RoverView(View):
    legend = (("actor", Text("the rover")), ("hit", Text("just reaped")), ("empty", Text("bare soil")))

    def heading(self, number):
        return Text("Order {number}", "명령 {number}")(number=number)

    def tell(self, step):
        reaps = Text("The rover reaps {taken:sack|sacks}.", "{taken:을/를} 거둡니다.")
        return [reaps(taken=event["taken"]) for event in step.events if event["kind"] == "reap"]

    def draw(self, step):
        note = Text("{crop} left standing")
        tiles = [
            [Tile(str(crop), "plain" if crop else "empty", crop / MAX_CROP, note(crop=crop)) for crop in row]
            for row in step.state["crops"]
        ]
        row, column = step.state["rover"]
        rover = Piece((row - 1, column - 1), 1, 1, "R", "driving", "actor", "go")
        marks, trails = [], []
        if step.events:
            drive, reap = step.events
            marks.append(Mark(rover.corner, "hit", f"-{reap['taken']}"))
            trails.append(Trail([(r - 1, c - 1) for r, c in (drive["from"], drive["to"])], "road"))
        return Scene(tiles, [rover], marks, trails, Text("In the barn: {total}")(total=step.state["total"]))


class RoverWatch(Watch[Farm]):
    aspects = ([[Field("crop", when_gone="spent")]],)

    def lessons(self):
        random = Random(0)
        shapes = [(3, 3), (3, 4), (4, 3), (4, 4)] * 2
        return [
            farm(as_rows(random.sample(range(10, MAX_CROP), rows * columns), columns), random.choices(range(4), k=3))
            for rows, columns in shapes
        ]

    def length(self, case):
        return len(case.orders)

    def cut(self, case, steps):
        return case._replace(orders=case.orders[:steps])

    def values(self, state, field):
        return {(r, c): crop or None for r, row in enumerate(state["crops"]) for c, crop in enumerate(row)}

    def with_values(self, state, held):
        crops = [[held["crop"][r, c] or 0 for c in range(len(row))] for r, row in enumerate(state["crops"])]
        return {**state, "crops": crops}

    def subject(self, field, key):
        return {"cell": [key[0] + 1, key[1] + 1]}

    def describe(self, field, key):
        return Text("the crop at ({row},{column})")(row=key[0] + 1, column=key[1] + 1)

    def choice(self, before, step, held):
        old = self.values(before, "crop")
        reaped = [key for key in old if (held["crop"][key] or 0) != (old[key] or 0)]
        return Text("Your rover reaped {count:cell|cells}.")(count=len(reaped))


class Rover(Problem[Farm]):
    name = "rover"
    title = Text("Harvest Rover", "수확 로버")
    statement = Text(
        "Input: R C T, then R rows of C crops, then a line of T orders (0 up, 1 right, 2 down, 3 left). The rover "
        "starts at (1,1). On each order it drives one cell, wrapping round the edges, and reaps half of the crop "
        "there, rounded up. Print how much it reaps in all."
    )
    aliases = ("combine-7",)
    samples = ("2 3 3\n4 8 6\n2 0 10\n1 1 2\n",)
    rules = Harvest

    def read(self, text):
        numbers = Numbers(text)
        rows, columns, count = numbers.take("R", 1, 1000), numbers.take("C", 1, 1000), numbers.take("T", 0, 10**6)
        crops = numbers.table(Text("the field"), rows, columns).cells(CROP, 0, 10**9)
        orders = numbers.table(Text("the orders"), 1, count).cells("An order", 0, 3)
        numbers.finish()
        return farm(as_rows(crops, columns), orders)

    def from_value(self, value):
        return farm(**value) if isinstance(value, dict) else super().from_value(value)

    def write(self, case):
        return as_lines([(len(case.crops), len(case.crops[0]), len(case.orders)), *case.crops, case.orders])

    def broken_limit(self, case):
        return (
            outside("R", len(case.crops), 2, MAX_SIDE)
            or outside("C", len(case.crops[0]), 2, MAX_SIDE)
            or outside("T", len(case.orders), 1, MAX_ORDERS)
            or outside(CROP, max(map(max, case.crops)), 0, MAX_CROP)
        )

    def generate(self, random, scale):
        rows, columns = (random.randint(2, 2 + round((MAX_SIDE - 2) * scale)) for _ in range(2))
        most = random.choice((3, 9, MAX_CROP))
        crops = [[random.randint(0, most) for _ in range(columns)] for _ in range(rows)]
        return farm(crops, random.choices(range(4), k=random.randint(1, 2 + round((MAX_ORDERS - 2) * scale))))

    def write_answer(self, answer):
        return f"{answer} sacks"

    def same_answer(self, expected, got):
        return expected.lower().split() == got.lower().split()

    def edge_cases(self):
        yield farm([[MAX_CROP] * MAX_SIDE] * MAX_SIDE, [1] * MAX_ORDERS)

    def slow_cases(self):
        yield farm([[MAX_CROP - 1] * MAX_SIDE] * MAX_SIDE, [1, 3] * (MAX_ORDERS // 2))

    def smaller(self, case):
        crops, orders = case
        yield from (farm(crops, orders[:at] + orders[at + 1 :]) for at in range(len(orders)))
        yield from (farm(crops[:at] + crops[at + 1 :], orders) for at in range(len(crops)))
        yield from (farm((row[:at] + row[at + 1 :] for row in crops), orders) for at in range(len(crops[0])))
        flat = [crop for row in crops for crop in row]
        for at, crop in enumerate(flat):
            for less in sorted({0, 1, 2, crop // 2} - {crop}):
                yield farm(as_rows([*flat[:at], less, *flat[at + 1 :]], len(crops[0])), orders)

    def size(self, case):
        return len(case.orders), len(case.crops) * len(case.crops[0]), sum(map(sum, case.crops))

    def summary(self, case):
        summary = Text("{rows} by {columns} field, {count:order|orders}")
        return summary(rows=len(case.crops), columns=len(case.crops[0]), count=len(case.orders))

    def view(self, game):
        return RoverView()

    def catalogue(self):
        return CATALOGUE

    def watch(self):
        return RoverWatch()

    def kernel(self):
        # The estimate is inflated, so that a few dozen orders are enough to reach the kernel.
        return Kernel("gridjudge_rover_kernel", lambda case: 60.0 * (len(case.orders) > MAX_ORDERS))


PROBLEM = Rover()
CATALOGUE = Catalogue(
    rules={
        "reading": Text("Reading the orders"),
        "edges": Text("Wrapping round the edges"),
        "amount": Text("Taking half"),
        "reaping": Text("Rounding the half"),
    },
    mistakes=[NO_WRAP, WRONG_SHARE, ROUNDS_DOWN, ORDER_A_LINE],
    suite_file=Path(__file__).with_name("suite.json"),
    mirrors=mirrors,
    prospect=lambda random: PROBLEM.generate(random, 0.2),
    situations=[Situation(Text("the rover crosses the bottom or right edge"), crosses_far_edge, NO_WRAP)],
    by_exception={"ValueError": ORDER_A_LINE},
)
