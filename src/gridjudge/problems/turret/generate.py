"""Random cases, and those at the limits."""

from collections.abc import Iterator
from random import Random

from gridjudge.kit import as_rows
from gridjudge.problems.turret.case import MAX_POWER, TurretCase

MIN_SIDE, MAX_SIDE, MAX_TURNS = TurretCase.rows.least, TurretCase.rows.most, TurretCase.turns.most


def draft(random: Random, scale: float) -> TurretCase:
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
    return TurretCase(turns=random.randint(1, most_turns), board=as_rows(powers, columns))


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


def edge_cases() -> Iterator[TurretCase]:
    for rows, columns in ((MIN_SIDE, MIN_SIDE), (MIN_SIDE, MAX_SIDE), (MAX_SIDE, MIN_SIDE), (MAX_SIDE, MAX_SIDE)):
        cells = rows * columns
        corners = (0, columns - 1, cells - columns, cells - 1)
        for weak, strong in zip(corners, corners[::-1], strict=True):
            for low, high, turns in ((1, MAX_POWER, 2), (MAX_POWER, MAX_POWER, 1), (1, 1, MAX_TURNS)):
                powers = [low if at == weak else high if at == strong else 0 for at in range(cells)]
                yield TurretCase(turns=turns, board=as_rows(powers, columns))
        for power in (1, MAX_POWER):
            yield TurretCase(turns=3, board=[[power] * columns] * rows)
    uneven = [1, *(MAX_POWER - at * 37 % 101 for at in range(1, MAX_SIDE**2))]
    for powers in ([MAX_POWER] * MAX_SIDE**2, uneven):
        yield TurretCase(turns=MAX_TURNS, board=as_rows(powers, MAX_SIDE))
    yield _winding()


def _winding() -> TurretCase:
    """One corridor over the whole board. Any turret on it that the laser misses is left as the strongest."""
    length, board = MAX_SIDE - 1, []
    for bend in range(MAX_SIDE // 2):
        board += [[50] * length + [0], [50 * (at == (0 if bend % 2 else length - 1)) for at in range(MAX_SIDE)]]
    board[0][0], board[-2][length - 1], board[-1][length - 1] = 1, 51, 0
    return TurretCase(turns=1, board=board)


def slow_cases() -> Iterator[TurretCase]:
    """An open board whose target is walled in, so that a search must try everything before the bomb."""
    board = [[MAX_POWER // 2] * MAX_SIDE for _ in range(MAX_SIDE)]
    board[0][0], board[5][5] = 1, MAX_POWER
    board[4][5] = board[6][5] = board[5][4] = board[5][6] = 0
    yield TurretCase(turns=100, board=board)
