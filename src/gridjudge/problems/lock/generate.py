"""Locks that are cut to fit a key, and then often spoilt by a cell. A random pair would hardly ever open."""

from collections.abc import Iterator
from itertools import product
from random import Random

from gridjudge.kit import Cell, ahead, every_cell, inside, runs, turned
from gridjudge.problems.lock.case import BUMP, GROOVE, LockCase

Table = list[list[int]]
_LARGEST_DRAWN = 8  # accepted solutions copy a board of 3N x 3N for each of 16 N^2 tries


def draft(random: Random, scale: float) -> LockCase:
    side = LockCase.side.draw(random, scale, cap=_LARGEST_DRAWN)
    key_side = random.choice((3, side, random.randint(3, side)))
    share = random.choice((0.25, 0.5, 0.5, 0.75, 0.9))
    key = [[int(random.random() < share) for _ in range(key_side)] for _ in range(key_side)]
    shifts = [1 - key_side, side - 1, *range(1 - key_side, side), *range(side - key_side + 1), -1, 0]
    lock = cut_for(key, side, random.randrange(4), (random.choice(shifts), random.choice(shifts)))
    for spoilt in random.choice(([], [], [], [lock], [lock], [key], [key, lock])):
        random.choice(spoilt)[random.randrange(len(spoilt))] ^= 1
    return LockCase(key=key[::-1] if random.random() < 0.1 else key, lock=lock)


def cut_for(key: Table, side: int, quarters: int, corner: Cell) -> Table:
    lock = [[BUMP] * side for _ in range(side)]
    for cell in every_cell((len(key), len(key))):
        row, column = ahead(turned(cell, (0, 0), len(key), quarters), corner)
        if key[cell[0]][cell[1]] == BUMP and inside((row, column), (side, side)):
            lock[row][column] = GROOVE
    return lock


def edge_cases() -> Iterator[LockCase]:
    key, side = [[1, 1, 0], [0, 1, 0], [1, 0, 1]], LockCase.side.most
    yield LockCase(key=key, lock=cut_for(key, side, 0, (side - 1, side - 1)))
    yield LockCase(key=[[GROOVE] * 3] * 3, lock=cut_for(key, 3, 0, (0, 0)))
    yield from (LockCase(key=[[BUMP] * 3] * 3, lock=[[GROOVE] * size] * size) for size in (3, 4))


def slow_cases() -> Iterator[LockCase]:
    random, side = Random(0), LockCase.side.most
    key = [[random.randint(GROOVE, BUMP) for _ in range(side)] for _ in range(side)]
    for quarters, corner in ((1, (-16, -17)), (3, (17, 16))):
        yield LockCase(key=key, lock=cut_for(key, side, quarters, corner))


def size(case: LockCase) -> tuple[int, ...]:
    return case.side, case.key_side, case.lock.flat.count(GROOVE), case.key.flat.count(BUMP)


def smaller(case: LockCase) -> Iterator[LockCase]:
    """A groove can only go with the bump that fills it."""
    key, lock = case.key.table, case.lock.table
    keys, locks = list(_trimmed(key)), list(_trimmed(lock))
    yield from (LockCase(key=one, lock=other) for one, other in product([key, *keys], [*locks, lock]))
    bumps, grooves = case.key.where(BUMP), case.lock.where(GROOVE)
    yield from (LockCase(key=_with(key, run, GROOVE), lock=lock) for run in map(list, runs(bumps)))
    yield from (LockCase(key=key, lock=_with(lock, run, BUMP)) for run in map(list, runs(grooves)))
    for bump, groove in product(bumps, grooves):
        yield LockCase(key=_with(key, [bump], GROOVE), lock=_with(lock, [groove], BUMP))


def _trimmed(table: Table) -> Iterator[Table]:
    for side in sorted({3, (len(table) + 1) // 2, len(table) - 1}):
        for top, left in product((0, len(table) - side), repeat=2) if 3 <= side < len(table) else ():
            yield [row[left : left + side] for row in table[top : top + side]]


def _with(table: Table, cells: list[Cell], kind: int) -> Table:
    return [[kind if (r, c) in cells else old for c, old in enumerate(row)] for r, row in enumerate(table)]
