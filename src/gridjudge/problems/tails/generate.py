"""Cases that are legal by construction. Loops begin as rectangles, perhaps one inside another, and are then bent."""

from collections.abc import Sequence
from random import Random

from gridjudge.kit import Cell, ahead, every_cell, inside
from gridjudge.problems.tails.case import FEWEST_PEOPLE, TailsCase, Team, fit
from gridjudge.problems.tails.loops import DETOURS, Loop, bent, bounds, rectangle, with_margin

_TRIES = 12
_ROOM_TO_NEST = 6
"""A 2 x 2 loop, a gap on each side of it, and the loop round them."""


def draft(random: Random, scale: float) -> TailsCase:
    side = min(TailsCase.side.draw(random, scale) + random.choice((0, 0, 1, 2)), TailsCase.side.most)
    count = random.randint(1, min(TailsCase.count.most, side // 2 + (side > 4)))
    cycle = 4 * side
    longest = random.choice((side, cycle, cycle + side, 2 * cycle + 2, TailsCase.rounds.draw(random, scale**4)))
    return TailsCase.of(side, random.randint(longest // 2 + 1, longest), teams(random, side, count))


def teams(random: Random, side: int, count: int) -> list[Team]:
    """So many, or as many as found room."""
    loops = _nest(random, side) if count > 1 and side >= _ROOM_TO_NEST and random.random() < 0.25 else []
    longest = side if count == 1 else max(3, side * 2 // 3)
    while len(loops) < count and (loop := _free_rectangle(random, side, longest, _taken(loops))):
        loops.append(loop)
    for at in range(len(loops)):
        taken = _taken(loops[:at] + loops[at + 1 :])
        for _ in range(random.choice((0, 4, _TRIES, len(loops[at]))) * (len(loops[at]) > 4)):
            loops[at] = _bent_once(random, side, loops[at], taken)
    may_fill = random.random() < 0.4  # most cases have no full loop, so that a fault there hides no other
    return [_manned(random, loop, may_fill) for loop in loops]


def nearby(case: TailsCase, random: Random) -> TailsCase | None:
    side, rounds, others = case.side, case.rounds, list(case.teams)
    team, step = others.pop(random.randrange(len(others))), random.choice((-1, 1))
    changed = [team]
    match random.randrange(9):
        case 0:
            side += step
        case 1:
            rounds += step * random.choice((1, 1, 2, side, 4 * side))
        case 2:
            changed = [team.advanced(step)]
        case 3:
            changed = [team.turned_round()]
        case 4:
            changed = [team._replace(size=team.size + step)]
        case 5:
            changed = [team.shifted(*random.choice(((step, 0), (0, step))))]
        case 6:
            loop = _bent_once(random, side, team.loop, _taken([other.loop for other in others]))
            changed = [_manned(random, loop, team.fills_loop)]
        case 7:
            changed = []
        case _:
            added = _free_rectangle(random, side, side, _taken([one.loop for one in case.teams]))
            changed += [_manned(random, added, may_fill=True)] if added else []
    return legal(side, rounds, [*others, *changed])


def legal(side: int, rounds: int, teams: Sequence[Team]) -> TailsCase | None:
    sizes = ((TailsCase.side, side), (TailsCase.rounds, rounds), (TailsCase.count, len(teams)))
    is_legal = all(part.least <= value <= part.most for part, value in sizes) and fit(side, teams)
    return TailsCase.of(side, rounds, teams) if is_legal else None


def five_rings() -> TailsCase:
    """Every size at its limit: five loops inside each other, by turns full and one short of it."""
    side = TailsCase.side.most
    rings = [rectangle((at, at), (side - 1 - at, side - 1 - at)) for at in range(0, side // 2, 2)]
    return TailsCase.of(side, TailsCase.rounds.most, [Team(ring, len(ring) - at % 2) for at, ring in enumerate(rings)])


def long_team() -> TailsCase:
    """A comb that covers the board, with over two hundred people on it."""
    side = TailsCase.side.most
    loop = rectangle((0, 0), (side - 1, side - 2))
    for left in range(2, side - 4, 4):
        loop = bent(loop, rectangle((0, left), (side - 3, left + 2))) or loop
    return TailsCase.of(side, TailsCase.rounds.most, [Team(loop, len(loop) - 2)])


def _taken(loops: Sequence[Loop]) -> set[Cell]:
    return set().union(*map(with_margin, loops))


def _nest(random: Random, side: int) -> list[Loop]:
    outer = _placed(random, (0, 0), side, side, *(random.randint(_ROOM_TO_NEST, side) for _ in "hw"))
    (top, left), (bottom, right) = bounds(outer)
    height, width = bottom - top - 3, right - left - 3
    return [outer, _placed(random, (top + 2, left + 2), height, width, *_sides(random, height, width))]


def _sides(random: Random, most_rows: int, most_columns: int) -> tuple[int, int]:
    """Two rows or columns would run alongside each other, except in a 2 x 2 loop."""
    if min(most_rows, most_columns) < 3 or random.random() < 0.15:
        return 2, 2
    return random.randint(3, most_rows), random.randint(3, most_columns)


def _placed(random: Random, corner: Cell, rows: int, columns: int, height: int, width: int) -> Loop:
    """A rectangle of this height and width, somewhere in so many rows and columns from the corner."""
    top, left = corner[0] + random.randint(0, rows - height), corner[1] + random.randint(0, columns - width)
    return rectangle((top, left), (top + height - 1, left + width - 1))


def _free_rectangle(random: Random, side: int, longest: int, taken: set[Cell]) -> Loop | None:
    for _ in range(_TRIES):
        if taken.isdisjoint(loop := _placed(random, (0, 0), side, side, *_sides(random, longest, longest))):
            return loop
    corners = random.sample(every_cell((side - 1, side - 1)), (side - 1) ** 2)
    return next(filter(taken.isdisjoint, (rectangle(at, (at[0] + 1, at[1] + 1)) for at in corners)), None)


def _bent_once(random: Random, side: int, loop: Loop, taken: set[Cell]) -> Loop:
    corner = random.choice(loop)
    detour = rectangle(corner, ahead(corner, random.choice(DETOURS)))
    has_room = taken.isdisjoint(detour) and all(inside(cell, (side, side)) for cell in detour)
    return (bent(loop, detour) if has_room else None) or loop


def _manned(random: Random, loop: Loop, may_fill: bool) -> Team:
    most = len(loop) - 1
    size = random.choice((FEWEST_PEOPLE, most, *(random.randint(FEWEST_PEOPLE, most) for _ in range(4))))
    team = Team(loop[:: random.choice((1, -1))], len(loop) if may_fill and random.random() < 0.7 else size)
    return team.advanced(random.randrange(len(loop)))
