"""Small mazes with a few moves to spare, where the edges decide the route."""

from collections.abc import Iterator
from itertools import product
from random import Random

from gridjudge.kit import every_cell, lower, manhattan
from gridjudge.problems.commands.case import CommandsCase

_LARGEST_DRAWN, MOST_MOVES_DRAWN = 14, 90  # accepted solutions keep a string for each cell and count of moves


def draft(random: Random, scale: float) -> CommandsCase:
    n, m = (side.draw(random, scale / 4, cap=_LARGEST_DRAWN) for side in (CommandsCase.n, CommandsCase.m))
    start, exit = random.sample(every_cell((n, m)), 2)
    spare = (
        2 * random.randint(0, 4 + round(24 * scale)) if random.random() < 0.8 else random.choice((-2, -1, 0, 1, 3, 5))
    )
    return CommandsCase(n=n, m=m, start=start, exit=exit, k=manhattan(start, exit) + spare)


def edge_cases() -> Iterator[CommandsCase]:
    for start, exit in (((0, 0), (49, 49)), ((49, 49), (0, 0))):
        yield CommandsCase(n=50, m=50, start=start, exit=exit, k=1)
    yield CommandsCase(n=50, m=2, start=(0, 1), exit=(49, 1), k=53)
    yield CommandsCase(n=2, m=50, start=(0, 49), exit=(0, 0), k=53)


def slow_cases() -> Iterator[CommandsCase]:
    yield CommandsCase(n=2, m=2, start=(0, 0), exit=(1, 1), k=2500)
    for k in (2500, 2499):
        yield CommandsCase(n=50, m=50, start=(0, 49), exit=(1, 48), k=k)


def nearer(case: CommandsCase) -> Iterator[CommandsCase]:
    """The moves change with the distance, so that as many stay to spare."""
    distance = manhattan(case.start, case.exit)
    yield from (case.replace(k=case.k - 2 * (case.k // 2 - half)) for half in lower(case.k // 2, 0))
    for top, left, bottom, right in product((0, 1), repeat=4):
        n, m = case.n - top - bottom, case.m - left - right
        start, exit = ((max(0, min(r - top, n - 1)), max(0, min(c - left, m - 1))) for r, c in (case.start, case.exit))
        yield CommandsCase(n=n, m=m, start=start, exit=exit, k=case.k - distance + manhattan(start, exit))
