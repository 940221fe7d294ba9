"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from gridjudge.kit import DOWN, RIGHT, Amount, Cell, Direction, Event, PerPiece, Phase, Places, Simulation, State, shown
from gridjudge.problems.knights.box import Box
from gridjudge.problems.knights.case import WALL, KnightsCase
from gridjudge.problems.knights.hall import NOBODY, Hall

Group = dict[int, int]
"""Each member, with the knight that first pushed it. The ordered knight comes first, as its own pusher."""


class KnightsRules(Simulation[KnightsCase]):
    """`corners` and `damage` hold the live knights. In `boxes`, a dead one keeps its last place."""

    corners = Places(KnightsCase.count)
    health = PerPiece(KnightsCase.count, spent=True)
    damage = PerPiece(KnightsCase.count, instead_of=health)

    trap_cost = Amount(1, rule="damage", mistake="damage-miscounted", others=[2])
    fatal_health = Amount(0, rule="death", mistake="death-threshold", others=[-1])

    ordered: int
    way: Direction

    def set_up(self) -> None:
        knights = dict(enumerate(self.case.knights, 1))
        self.boxes = {number: knight.box for number, knight in knights.items()}
        self.first_health = {number: knight.health for number, knight in knights.items()}
        self.corners = {knight: box[:2] for knight, box in self.boxes.items()}
        self.health, self.damage = dict(self.first_health), dict.fromkeys(knights, 0)
        self._orders = iter(self.case.orders)

    @cached_property
    def hall(self) -> Hall:
        return Hall(self.case, self.boxes)

    def step(self) -> Iterator[Phase]:
        return self.command(*next(self._orders))

    def command(self, knight: int, way: Direction) -> Iterator[Phase]:
        self.ordered, self.way = knight, way
        self.note("order", knight=knight, direction=way)
        if not self.obeys():
            self.note("ignored")
            self.notice("dead-ordered")
            yield "move"
        elif (blocked := self.first_blocked(group := self.gather())) is not None:
            self.cancel(group, blocked)
            yield "move"
        else:
            yield from self.carry_out(group)

    def answer(self) -> int:
        return sum(map(self.damage_taken, self.corners))

    def obeys(self) -> bool:
        return self.ordered in self.corners

    def gather(self) -> Group:
        """The ordered knight and everyone that the push reaches, once each."""
        group, queue = {self.ordered: self.ordered}, [self.ordered]
        for pusher in queue:
            for knight in self.in_the_way(pusher):
                if knight in group:
                    self.notice("diamond")
                    continue
                group[knight] = pusher
                queue.append(knight)
                self.note("push", knight=knight, by=pusher)
                self.notice("push")
        return group

    def in_the_way(self, knight: int) -> list[int]:
        return self.hall.look_ahead(knight, self.way)

    def first_blocked(self, group: Group) -> int | None:
        return next(filter(self.meets_wall, group), None)

    def meets_wall(self, knight: int) -> bool:
        edge = self.hall.edges[knight]
        if edge is None and self.way in (DOWN, RIGHT):
            self.notice("far-edge")
        return edge is None or WALL in self.case.terrain[edge]

    def cancel(self, group: Group, blocked: int) -> None:
        self.note("cancelled", knight=blocked)

    def carry_out(self, group: Group) -> Iterator[Phase]:
        self.move(members := list(group))
        self.note("move", knights=members)
        yield "move"
        for knight in self.victims(group):
            self.hurt(knight, self.traps_under(knight))
        yield "damage"

    def move(self, members: list[int]) -> None:
        self.redraw(members)
        for knight in members:
            box = self.boxes[knight] = self.ahead(knight)
            if knight in self.corners:
                self.corners[knight] = box[:2]

    def ahead(self, knight: int) -> Box:
        return self.boxes[knight].moved(self.way)

    def redraw(self, members: list[int]) -> None:
        self.hall.advance(members, self.way)

    def victims(self, group: Group) -> list[int]:
        return [knight for knight in group if knight != self.ordered]

    def traps_under(self, knight: int) -> int:
        return self.hall.traps_under[knight]

    def hurt(self, knight: int, traps: int) -> None:
        self.health[knight] -= traps * self.trap_cost
        self.damage[knight] = self.first_health[knight] - self.health[knight]
        if dies := self.is_spent(knight):
            self.notice("death")
            self.rub_out(knight)
            self.corners.pop(knight, None)
            del self.damage[knight]
        if traps:
            self.note("damage", knight=knight, damage=traps * self.trap_cost, dies=dies)

    def is_spent(self, knight: int) -> bool:
        return self.health[knight] <= self.fatal_health

    def rub_out(self, knight: int) -> None:
        self.hall.paint(self.boxes[knight], NOBODY)

    def damage_taken(self, knight: int) -> int:
        return self.first_health[knight] - self.health[knight]

    def covered(self, piece: int, place: Cell) -> Iterable[Cell]:
        return Box(*place, *self.boxes[piece][2:]).cells()

    def events(self, notes: list[tuple[str, dict[str, Any]]]) -> Iterator[Event]:
        for event in super().events(notes):
            yield event | {"wall": self._wall_ahead(event["knight"])} if event["kind"] == "cancelled" else event

    def _wall_ahead(self, knight: int) -> list[int] | None:
        box = self.ahead(knight)
        cells = box.cells() if box.fits(self.case.side) else ()
        return next((shown(cell) for cell in cells if self.case.board.at(cell) == WALL), None)

    def state(self) -> State:
        knights: list[State] = [
            {
                "knight": knight,
                "cell": shown(self.corners.get(knight, box[:2])),
                "height": box.height,
                "width": box.width,
                "health": max(0, self.health[knight]),
                "damage": self.damage_taken(knight),
                "alive": knight in self.corners and self.health[knight] > 0,
            }
            for knight, box in self.boxes.items()
        ]
        total = sum(knight["damage"] for knight in knights if knight["alive"])
        return {"side": self.case.side, "knights": knights, "total": total}

    def review(self) -> None:
        if self.case.count != self.case.side:
            self.notice("more-knights" if self.case.count > self.case.side else "fewer-knights")
        if self.case.count != self.case.turns:
            self.notice("n-unlike-q")

    def restarted(self, rest: KnightsCase) -> KnightsCase:
        numbers = {knight: number for number, knight in enumerate(self.corners, 1)}
        orders = [(numbers[knight], way) for knight, way in rest.orders if knight in numbers]
        return rest.replace(knights=[(self.boxes[knight], self.health[knight]) for knight in numbers], orders=orders)
