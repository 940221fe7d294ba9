"""Rooms that keep the rule, many of them then spoilt in one place. In a random room some pair always breaks it."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from gridjudge.kit import every_cell, runs
from gridjudge.problems.distancing.case import PARTITION, PERSON, ROOM, ROOMS, TABLE, DistancingCase, Room
from gridjudge.problems.distancing.rules import close_pairs, people_in


def draft(random: Random, scale: float) -> DistancingCase:
    return DistancingCase.of(_room(random, scale) for _ in range(ROOMS))


def _room(random: Random, scale: float) -> Room:
    cells = random.sample(every_cell(ROOM), random.randint(2, 4 + round(14 * scale)))
    room = dict.fromkeys(every_cell(ROOM), TABLE)
    for cell in cells:
        room[cell] = PERSON if room[cell] == TABLE and random.random() < 0.8 else PARTITION
        if any(not pair.between for pair in close_pairs(room)):
            room[cell] = TABLE
    shields = [cell for pair in close_pairs(room) for cell in pair.between]
    room |= dict.fromkeys(shields, PARTITION)
    for _ in range(random.choice((0, 0, 1, 1, 1, 2))):
        is_opened = shields and random.random() < 0.6
        room[random.choice(shields if is_opened else list(room))] = TABLE if is_opened else PERSON
    return room


def edge_cases() -> Iterator[DistancingCase]:
    filled = [dict.fromkeys(every_cell(ROOM), kind) for kind in (PERSON, TABLE, PARTITION)]
    yield DistancingCase.of([*filled, {(4, 4): PERSON}, {(0, 0): PERSON}])
    pairs = (dict.fromkeys(cells, PERSON) for cells in combinations(every_cell(ROOM), 2))
    close = [room for room in pairs if any(close_pairs(room))]
    yield from (DistancingCase.of((close * 2)[at : at + ROOMS]) for at in range(0, len(close), ROOMS))


def size(case: DistancingCase) -> tuple[int, ...]:
    """Last comes how far back the things stand, so that the room that matters comes first."""
    used = [at for at, kind in enumerate(case.places.flat) if kind != TABLE]
    return len(used), sum(used)


def smaller(case: DistancingCase) -> Iterator[DistancingCase]:
    rooms = list(case.rooms)
    for at, room in enumerate(rooms):
        yield DistancingCase.of([room, *[{}] * (ROOMS - 1)])
        yield DistancingCase.of([*rooms[:at], *rooms[at + 1 :], {}])
    for at, room in enumerate(rooms):
        for less in _plainer(room):
            yield DistancingCase.of([*rooms[:at], less, *rooms[at + 1 :]])


def _plainer(room: Room) -> Iterator[Room]:
    used = [cell for cell, kind in room.items() if kind != TABLE]
    yield from (room | dict.fromkeys(run, TABLE) for run in runs(used))
    for up, left in ((1, 0), (0, 1)) if people_in(room) else ():
        yield {(row - up, column - left): kind for (row, column), kind in room.items()}
