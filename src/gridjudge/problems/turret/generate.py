"""Turret cases: varied random ones, the limits, and mirror images."""

from collections.abc import Iterator
from random import Random

from gridjudge.core.grid import transposed
from gridjudge.problems.turret.case import MAX_POWER, MAX_SIDE, MAX_TURNS, MIN_SIDE, TurretCase


def generate(random: Random, scale: float) -> TurretCase:
    longest = MIN_SIDE + round((MAX_SIDE - MIN_SIDE) * scale**0.7)
    shortest = max(MIN_SIDE, longest - 4) if random.random() < scale else MIN_SIDE
    rows, columns = random.randint(shortest, longest), random.randint(shortest, longest)
    cells = rows * columns
    live = max(2, round(cells * random.choice((0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0))))
    palette = _palette(random, rows + columns)
    powers = [0] * cells
    for at in random.sample(range(cells), live):
        powers[at] = random.choice(palette)
    most_turns = max(random.choice((4, 4, 12, 30)), round(MAX_TURNS ** (0.25 + 0.75 * scale**1.5)))
    return TurretCase(rows, columns, random.randint(1, most_turns), tuple(powers))


def _palette(random: Random, gain: int) -> list[int] | range:
    """Powers to draw from. Few distinct values, or values a gain apart, make ties common."""
    base = random.choice((1, 5, 30, 200, 1500, MAX_POWER - 4 * gain))
    palettes: list[list[int] | range] = [
        range(1, random.choice((3, 10, 30, 100, 1000, MAX_POWER)) + 1),
        range(1, random.choice((40, 200, MAX_POWER)) + 1),
        range(base, base + random.choice((1, 2, 4, gain))),
        [base, base + gain - 1, base + gain, base + gain + 1, base + 2 * gain],
        [MAX_POWER] * 6 + [MAX_POWER - random.randint(0, gain)],
        [1, 2, 3, *[random.randint(20, 150)] * 4],
        [random.randint(1, 20), *random.choices(range(base + gain, base + 4 * gain), k=2)],
    ]
    return random.choice(palettes)


def prospect(random: Random) -> TurretCase:
    return generate(random, random.choice((0.0, 0.05, 0.1, 0.2, 0.3, 0.45)))


def edge_cases() -> Iterator[TurretCase]:
    for rows, columns in ((MIN_SIDE, MIN_SIDE), (MIN_SIDE, MAX_SIDE), (MAX_SIDE, MIN_SIDE), (MAX_SIDE, MAX_SIDE)):
        cells = rows * columns
        corners = (0, columns - 1, cells - columns, cells - 1)
        for weak, strong in zip(corners, corners[::-1], strict=True):
            for low, high, turns in ((1, MAX_POWER, 2), (MAX_POWER, MAX_POWER, 1), (1, 1, MAX_TURNS)):
                powers = [low if at == weak else high if at == strong else 0 for at in range(cells)]
                yield TurretCase(rows, columns, turns, tuple(powers))
        for power in (1, MAX_POWER):
            yield TurretCase(rows, columns, 3, (power,) * cells)
    cells = MAX_SIDE * MAX_SIDE
    yield TurretCase(MAX_SIDE, MAX_SIDE, MAX_TURNS, (MAX_POWER,) * cells)
    yield TurretCase(MAX_SIDE, MAX_SIDE, MAX_TURNS, (1, *(MAX_POWER - at * 37 % 101 for at in range(1, cells))))


def slow_cases() -> Iterator[TurretCase]:
    """An open board whose target is walled in, so that a search must try everything before the bomb."""
    board = [[MAX_POWER // 2] * MAX_SIDE for _ in range(MAX_SIDE)]
    board[0][0], board[5][5] = 1, MAX_POWER
    board[4][5] = board[6][5] = board[5][4] = board[5][6] = 0
    yield TurretCase.of(board, 100)


def mirrors(case: TurretCase) -> Iterator[TurretCase]:
    for board in (case.board, transposed(case.board)):
        for flipped in (board, board[::-1]):
            yield TurretCase.of(flipped, case.turns)
            yield TurretCase.of([row[::-1] for row in flipped], case.turns)
