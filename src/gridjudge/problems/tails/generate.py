"""Cases that are legal by construction. Loops begin as rectangles, perhaps one inside another, and are then bent."""

from collections.abc import Sequence
from random import Random

from gridjudge.kit import Cell, ahead, every_cell, inside
from gridjudge.problems.tails.case import FEWEST_PEOPLE, TailsCase, Team, fit
from gridjudge.problems.tails.loops import DETOURS, Loop, bent, bounds, rectangle, with_margin

_TRIES = 12
_ROOM_TO_NEST = 4
"""How much wider a loop must be than one inside it: a gap and its own track on each side."""
_ROOMY = 2
"""The fewest free cells with which head and tail never meet."""


def draft(random: Random, scale: float) -> TailsCase:
    side = min(TailsCase.side.draw(random, scale) + random.choice((0, 0, 1, 2)), TailsCase.side.most)
    count = random.randint(1, min(TailsCase.count.most, side // 2 + (side > 4)))
    fewest_gaps = random.choices((0, 1, _ROOMY), (8, 1, 11))[0]  # so that a fault with full loops hides no other
    cycle = 4 * side
    longest = random.choice((side, cycle, cycle + side, 2 * cycle + 2, TailsCase.rounds.draw(random, scale**4)))
    return TailsCase.of(side, random.randint(longest // 2 + 1, longest), teams(random, side, count, fewest_gaps))


def teams(random: Random, side: int, count: int, fewest_gaps: int) -> list[Team]:
    """So many, or as many as found room. A 2 x 2 loop has at most one free cell."""
    shortest = 3 if fewest_gaps == _ROOMY else 2
    nests = count > 1 and side >= shortest + _ROOM_TO_NEST and random.random() < 0.3
    loops = _nest(random, side, shortest) if nests else []
    longest = side if count == 1 else max(3, side * 2 // 3 - 1)
    while len(loops) < count and (loop := _free_rectangle(random, side, shortest, longest, _taken(loops))):
        loops.append(loop)
    for at in range(len(loops)):
        taken = _taken(loops[:at] + loops[at + 1 :])
        for _ in range(random.choice((0, 4, _TRIES, len(loops[at]))) * (len(loops[at]) > 4)):
            loops[at] = _bent_once(random, side, loops[at], taken)
    return [_manned(random, loop, fewest_gaps) for loop in loops]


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
            changed = [_manned(random, loop, 0 if team.fills_loop else _ROOMY)]
        case 7:
            changed = []
        case _:
            added = _free_rectangle(random, side, 2, side, _taken([one.loop for one in case.teams]))
            changed += [_manned(random, added, 0)] if added else []
    return legal(side, rounds, [*others, *changed])


def legal(side: int, rounds: int, teams: Sequence[Team]) -> TailsCase | None:
    sizes = ((TailsCase.side, side), (TailsCase.rounds, rounds), (TailsCase.count, len(teams)))
    is_legal = all(part.least <= value <= part.most for part, value in sizes) and fit(side, teams)
    return TailsCase.of(side, rounds, teams) if is_legal else None


def five_rings() -> TailsCase:
    """Every size at its limit: five loops inside each other, by turns full and nearly so."""
    side = TailsCase.side.most
    rings = [rectangle((at, at), (side - 1 - at, side - 1 - at)) for at in range(0, side // 2, 2)]
    return TailsCase.of(
        side, TailsCase.rounds.most, [Team(ring, len(ring) - at % 2 * _ROOMY) for at, ring in enumerate(rings)]
    )


def long_team() -> TailsCase:
    """A comb that covers the board, with over two hundred people on it."""
    side = TailsCase.side.most
    loop = rectangle((0, 0), (side - 1, side - 2))
    for left in range(2, side - 4, 4):
        loop = bent(loop, rectangle((0, left), (side - 3, left + 2))) or loop
    return TailsCase.of(side, TailsCase.rounds.most, [Team(loop, len(loop) - _ROOMY)])


def _taken(loops: Sequence[Loop]) -> set[Cell]:
    return set().union(*map(with_margin, loops))


def _nest(random: Random, side: int, shortest: int) -> list[Loop]:
    outer = _placed(random, (0, 0), side, side, *(random.randint(shortest + _ROOM_TO_NEST, side) for _ in "hw"))
    (top, left), (bottom, right) = bounds(outer)
    height, width = bottom - top + 1 - _ROOM_TO_NEST, right - left + 1 - _ROOM_TO_NEST
    return [outer, _placed(random, (top + 2, left + 2), height, width, *_sides(random, shortest, height, width))]


def _sides(random: Random, shortest: int, most_rows: int, most_columns: int) -> tuple[int, int]:
    """Two rows or columns would run alongside each other, except in a 2 x 2 loop."""
    if min(most_rows, most_columns) < 3 or (shortest == 2 and random.random() < 0.15):
        return 2, 2
    return random.randint(3, most_rows), random.randint(3, most_columns)


def _placed(random: Random, corner: Cell, rows: int, columns: int, height: int, width: int) -> Loop:
    """A rectangle of this height and width, somewhere in so many rows and columns from the corner."""
    top, left = corner[0] + random.randint(0, rows - height), corner[1] + random.randint(0, columns - width)
    return rectangle((top, left), (top + height - 1, left + width - 1))


def _free_rectangle(random: Random, side: int, shortest: int, longest: int, taken: set[Cell]) -> Loop | None:
    for _ in range(_TRIES):
        if taken.isdisjoint(loop := _placed(random, (0, 0), side, side, *_sides(random, shortest, longest, longest))):
            return loop
    corners = every_cell((side - shortest + 1, side - shortest + 1))
    random.shuffle(corners)
    return next(filter(taken.isdisjoint, (rectangle(at, ahead(at, (1, 1), shortest - 1)) for at in corners)), None)


def _bent_once(random: Random, side: int, loop: Loop, taken: set[Cell]) -> Loop:
    corner = random.choice(loop)
    detour = rectangle(corner, ahead(corner, random.choice(DETOURS)))
    has_room = taken.isdisjoint(detour) and all(inside(cell, (side, side)) for cell in detour)
    return (bent(loop, detour) if has_room else None) or loop


def _manned(random: Random, loop: Loop, fewest_gaps: int) -> Team:
    roomy = range(FEWEST_PEOPLE, len(loop) - _ROOMY + 1)
    is_packed = not roomy or random.random() < (0.1 if fewest_gaps == _ROOMY else 0.7)
    size = max(FEWEST_PEOPLE, len(loop) - fewest_gaps) if is_packed else random.choice(roomy)
    return Team(loop[:: random.choice((1, -1))], size).advanced(random.randrange(len(loop)))
