"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterable, Iterator

from gridjudge import kit
from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Direction, ahead, greatest, inside, least, opposite
from gridjudge.problems.rudolph.case import RudolphCase


class RudolphRules(kit.Simulation[RudolphCase]):
    rudolph = kit.Place()
    santas = kit.Places(RudolphCase.count)
    scores = kit.PerPiece(RudolphCase.count)
    stunned_until = kit.PerPiece(RudolphCase.count, watched=False)

    target = kit.Ranking(least("distance"), greatest("row"), greatest("column"), rule="target")
    santa_ways = kit.Order(UP, RIGHT, DOWN, LEFT, rule="santa-move")
    stun_after_hit = kit.Amount(1, rule="stun", mistake="stun-length", others=[-1, 0, 2])
    stun_after_bump = kit.Amount(1, rule="stun", mistake="stun-length")
    survival_points = kit.Amount(1, rule="survival", others=[0])

    def set_up(self) -> None:
        self.extent = self.case.extent
        self.rudolph = self.case.rudolph
        self.santas = dict(sorted(self.case.santas))
        self.board = {cell: santa for santa, cell in self.santas.items()}
        self.scores = dict.fromkeys(self.santas, 0)
        self.stunned_until = dict.fromkeys(self.santas, 0)

    def step(self) -> Iterator[kit.Phase]:
        self.move_rudolph()
        yield "rudolph"
        for santa in self.moving_order():
            if self.can_move(santa):
                self.move_santa(santa)
                yield "santa", santa
        self.reward()
        yield "survival"

    def is_over(self) -> bool:
        return not self.santas

    def answer(self) -> list[int]:
        return list(self.scores.values())

    def distance(self, one: Cell, other: Cell) -> int:
        return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2

    def move_rudolph(self) -> None:
        way = self.way_towards(self.choose_target())
        start, self.rudolph = self.rudolph, ahead(self.rudolph, way)
        self.note("charge", start=start, cell=self.rudolph, direction=way)
        if santa := self.board.get(self.rudolph):
            self.hit_by_rudolph(santa, way)

    def candidates(self) -> dict[int, Cell]:
        return self.santas

    def choose_target(self) -> Cell:
        measures = {santa: (self.how_far(cell), *cell) for santa, cell in self.candidates().items()}
        choice = self.target.choose(measures)
        distance, row, column = measures[choice.winner]
        self.note("target", santa=choice.winner, cell=(row, column), distance=distance, choice=choice)
        if distance >= self.case.side**2:
            self.notice("far-target")
        return row, column

    def how_far(self, target: Cell) -> int:
        return self.distance(self.rudolph, target)

    def way_towards(self, cell: Cell) -> Direction:
        (row, column), (to_row, to_column) = self.rudolph, cell
        return (to_row > row) - (to_row < row), (to_column > column) - (to_column < column)

    def moving_order(self) -> Iterable[int]:
        return self.scores

    def can_move(self, santa: int) -> bool:
        if santa in self.santas and self.is_stunned(santa):
            self.note("rest", santa=santa)
            return False
        return santa in self.santas

    def is_stunned(self, santa: int) -> bool:
        return self.turn <= self.stunned_until[santa]

    def move_santa(self, santa: int) -> None:
        start = self.santas[santa]
        if not (options := self.nearer_ways(start)):
            self.note("stay", santa=santa)
            self.notice("santa-stays")
            return
        choice = self.santa_ways.nearest(options)
        cell = ahead(start, choice.winner)
        self.note("walk", santa=santa, start=start, cell=cell, direction=choice.winner, choice=choice)
        self.walk(santa, cell)
        if cell == self.rudolph:
            self.runs_into_rudolph(santa, choice.winner)

    def nearer_ways(self, start: Cell) -> dict[Direction, int]:
        """The distance to Rudolph after each step that a Santa may take. None of them can leave the board."""
        now = self.distance(start, self.rudolph)
        steps = ((way, ahead(start, way)) for way in self.santa_ways)
        distances = ((way, self.distance(cell, self.rudolph)) for way, cell in steps if self.is_free(cell))
        return {way: distance for way, distance in distances if distance < now}

    def is_free(self, cell: Cell) -> bool:
        return cell not in self.board

    def walk(self, santa: int, cell: Cell) -> None:
        self.board.pop(self.santas[santa], None)
        self.put(santa, cell)

    def hit_by_rudolph(self, santa: int, way: Direction) -> None:
        self.stun(santa, self.stun_after_hit)
        self.collide(santa, way, self.case.rudolph_power, "hit")

    def runs_into_rudolph(self, santa: int, way: Direction) -> None:
        if self.case.santa_power == 1:
            self.notice("own-cell")
        self.stun(santa, self.stun_after_bump)
        self.collide(santa, opposite(way), self.case.santa_power, "bump")

    def collide(self, santa: int, way: Direction, power: int, kind: str) -> None:
        cell = ahead(self.rudolph, way, power)
        self.note(kind, santa=santa, start=self.rudolph, cell=cell, direction=way, points=power)
        self.scores[santa] += power
        self.board.pop(self.rudolph, None)
        self.land(santa, cell, way)

    def stun(self, santa: int, turns: int) -> None:
        self.stunned_until[santa] = self.turn + turns

    def land(self, santa: int, cell: Cell, way: Direction) -> None:
        if not inside(cell, self.extent):
            self.leave(santa, cell)
            return
        if other := self.board.get(cell):
            self.push(other, cell, way)
        self.put(santa, cell)

    def push(self, santa: int, start: Cell, way: Direction) -> None:
        self.note("push", santa=santa, start=start, cell=ahead(start, way), direction=way)
        self.notice("chain")
        if ahead(start, way) in self.board:
            self.notice("long-chain")
        if not inside(ahead(start, way), self.extent):
            self.notice("pushed-off")
        self.land(santa, ahead(start, way), way)

    def leave(self, santa: int, cell: Cell) -> None:
        self.note("out", santa=santa)
        self.santas.pop(santa, None)

    def put(self, santa: int, cell: Cell) -> None:
        self.santas[santa], self.board[cell] = cell, santa

    def reward(self) -> None:
        for santa in self.santas:
            self.scores[santa] += self.survival_points
        self.note("survival" if self.santas else "end", santas=list(self.santas))

    def review(self) -> None:
        if not self.santas:
            self.notice("all-out")
        if [santa.number for santa in self.case.santas] != list(self.scores):
            self.notice("unsorted")
        if self.case.count > self.case.side:
            self.notice("crowded")
        if 0 in self.scores.values():
            self.notice("no-points")

    def restarted(self, rest: RudolphCase) -> RudolphCase | None:
        santas = list(enumerate(self.santas.values(), 1))
        return rest.replace(rudolph=self.rudolph, santas=santas) if santas else None
