"""The rules of knights, a method each. An order costs time in proportion to its group's edges."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from gridjudge.core.game import Event, Game, State
from gridjudge.core.grid import DIRECTION_NAMES, Direction, shown
from gridjudge.problems.knights.case import DIRECTIONS, WALL, KnightsCase
from gridjudge.problems.knights.hall import Hall, Roster

Group = dict[int, int]
"""Each member, with the knight that first pushed it. The ordered knight comes first, as its own pusher."""


class Outcome(NamedTuple):
    """`group` is empty for an order to a dead knight, and `blocked` is the member that cancelled the order."""

    group: Group
    blocked: int | None = None
    damage: tuple[tuple[int, int], ...] = ()


class KnightsRules(Game[KnightsCase]):
    @cached_property
    def hall(self) -> Hall:
        return Hall(self.case)

    @cached_property
    def roster(self) -> Roster:
        return self.hall

    def play(self) -> Iterator[Iterator[Event]]:
        for knight, direction in self.orders():
            outcome = self.carry_out(knight, direction) if self.obeys(knight, direction) else Outcome({})
            yield self._events(knight, direction, outcome)

    def orders(self) -> Iterator[tuple[int, Direction]]:
        return zip(self.case.ordered, map(DIRECTIONS.__getitem__, self.case.headings), strict=True)

    def obeys(self, knight: int, direction: Direction) -> bool:
        return self.roster.alive[knight]

    def carry_out(self, ordered: int, direction: Direction) -> Outcome:
        group = self.gather(ordered, direction)
        blocked = self.first_blocked(group, direction)
        if blocked is not None:
            return Outcome(group, blocked)
        self.move(list(group), direction)
        return Outcome(group, None, self.spring_traps(self.victims(ordered, group), direction))

    def gather(self, ordered: int, direction: Direction) -> Group:
        """The ordered knight and everyone that the push reaches, once each."""
        group = {ordered: ordered}
        queue = [ordered]
        for pusher in queue:
            for knight in self.in_the_way(pusher, direction):
                if knight not in group:
                    group[knight] = pusher
                    queue.append(knight)
        return group

    def in_the_way(self, knight: int, direction: Direction) -> list[int]:
        return self.hall.owners_ahead(knight, direction)

    def first_blocked(self, group: Group, direction: Direction) -> int | None:
        for knight in group:
            if self.meets_wall(knight, direction):
                return knight
        return None

    def meets_wall(self, knight: int, direction: Direction) -> bool:
        return self.hall.is_walled(knight, direction)

    def move(self, members: list[int], direction: Direction) -> None:
        self.roster.move(members, direction)

    def victims(self, ordered: int, group: Group) -> list[int]:
        return [knight for knight in group if knight != ordered]

    def trap_damage(self, knight: int, direction: Direction) -> int:
        return self.hall.traps_under[knight]

    def is_spent(self, knight: int) -> bool:
        return self.roster.health[knight] <= 0

    def spring_traps(self, victims: list[int], direction: Direction) -> tuple[tuple[int, int], ...]:
        if not victims:
            return ()
        damage = tuple([(knight, self.trap_damage(knight, direction)) for knight in victims])
        for knight, amount in damage:
            self.roster.hurt(knight, amount)
            if self.is_spent(knight):
                self.bury(knight)
        return damage

    def bury(self, knight: int) -> None:
        self.roster.remove(knight)

    def damage_taken(self, knight: int) -> int:
        return self.case.healths[knight] - self.roster.health[knight]

    def answer(self) -> int:
        return sum(self.damage_taken(knight) for knight, alive in enumerate(self.roster.alive) if alive)

    def state(self) -> State:
        roster = self.roster
        knights = [
            {
                "knight": knight + 1,
                "cell": shown(box[:2]),
                "height": box.height,
                "width": box.width,
                "health": max(0, roster.health[knight]),
                "damage": self.damage_taken(knight),
                "alive": roster.alive[knight],
            }
            for knight, box in enumerate(roster.boxes)
        ]
        return {"side": self.case.side, "knights": knights, "total": self.answer()}

    def _events(self, ordered: int, direction: Direction, outcome: Outcome) -> Iterator[Event]:
        yield {"kind": "order", "knight": ordered + 1, "direction": DIRECTION_NAMES[direction]}
        if not outcome.group:
            yield {"kind": "ignored"}
            return
        for knight, pusher in outcome.group.items():
            if knight != ordered:
                yield {"kind": "push", "knight": knight + 1, "by": pusher + 1}
        if outcome.blocked is not None:
            yield {"kind": "cancelled", "knight": outcome.blocked + 1, "wall": self._wall(outcome.blocked, direction)}
            return
        yield {"kind": "move", "knights": [knight + 1 for knight in outcome.group]}
        for knight, amount in outcome.damage:
            if amount:
                yield {"kind": "damage", "knight": knight + 1, "damage": amount, "dies": not self.roster.alive[knight]}

    def _wall(self, knight: int, direction: Direction) -> list[int] | None:
        """The first wall ahead of a blocked knight, or None where it is the board's edge."""
        edge = self.hall.edge_ahead(self.roster.boxes[knight], direction)
        if edge is None:
            return None
        at = edge.start + self.case.terrain[edge].index(WALL) * (edge.step or 1)
        return shown(divmod(at, self.case.side))
