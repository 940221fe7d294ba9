"""The rules. A step judges one room, by every pair of people who are at most 2 apart."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gridjudge import kit
from gridjudge.kit import Cell
from gridjudge.problems.distancing.case import PARTITION, PERSON, DistancingCase, Room

LAYOUTS = {
    (0, 1): "beside",
    (1, 0): "above",
    (0, 2): "in-a-row",
    (2, 0): "in-a-column",
    (1, 1): "falling",
    (1, -1): "rising",
}


class Pair(NamedTuple):
    """Two people in reading order, and the cell between them on each shortest path."""

    first: Cell
    second: Cell
    layout: str
    between: list[Cell]


def close_pairs(room: Room) -> Iterator[Pair]:
    for first in people_in(room):
        for (down, across), layout in LAYOUTS.items():
            if room.get(second := (first[0] + down, first[1] + across)) == PERSON:
                if down and across:
                    yield Pair(first, second, layout, [(first[0], second[1]), (second[0], first[1])])
                else:
                    middle = first[0] + down // 2, first[1] + across // 2
                    yield Pair(first, second, layout, [middle] if down + across == 2 else [])


def people_in(room: Room) -> list[Cell]:
    return [cell for cell, kind in room.items() if kind == PERSON]


class DistancingRules(kit.Simulation[DistancingCase]):
    def set_up(self) -> None:
        self.rooms = self.case.rooms
        self.results: list[int] = []

    def is_over(self) -> bool:
        return self.turn == len(self.rooms)

    def step(self) -> Iterator[kit.Phase]:
        self.room = self.rooms[self.turn - 1]
        paths = self.breaches()
        self.results.append(self.result(paths))
        for path in paths:
            layout = LAYOUTS.get((path[-1][0] - path[0][0], path[-1][1] - path[0][1]), "far")
            self.note("breach", first=path[0], second=path[-1], path=path, layout=layout, alone=len(paths) == 1)
        for first, second, layout, between in () if paths else close_pairs(self.room):
            if between and all(self.room[cell] == PARTITION for cell in between):
                self.note("shielded", first=first, second=second, partitions=between, layout=layout)
        self.note("kept" if self.results[-1] else "broken", people=len(people_in(self.room)))
        yield "room"

    def pairs(self) -> Iterable[Pair]:
        return close_pairs(self.room)

    def open_cells(self, pair: Pair) -> list[Cell]:
        return [cell for cell in pair.between if self.room[cell] != PARTITION]

    def breaches(self) -> list[list[Cell]]:
        """A path for each pair that breaks the rule."""
        ways = ((pair, self.open_cells(pair)) for pair in self.pairs())
        return [[pair.first, *cells[:1], pair.second] for pair, cells in ways if cells or not pair.between]

    def result(self, breaches: list[list[Cell]]) -> int:
        return int(not breaches)

    def answer(self) -> list[int]:
        return self.results

    def state(self) -> kit.State:
        return {"results": list(self.results)}

    def review(self) -> None:
        if not all(map(people_in, self.rooms)):
            self.notice("empty-room")
