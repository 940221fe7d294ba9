"""Random cases. Close faiths make ties, and a few high ones among low ones make spreads that go far."""

from random import Random

from gridjudge.kit import as_rows, every_cell, neighbours, regions
from gridjudge.problems.milk.case import ITEMS, MilkCase

WIDEST_QUICK, MOST_CELL_DAYS = 24, 1800
"""Some accepted solutions take time that is quadratic in the groups, so ordinary cases stay within these."""
_LETTERS = range(1, len(ITEMS) + 1)


def draft(random: Random, scale: float) -> MilkCase:
    side = MilkCase.side.draw(random, 0.45 * scale**1.5, cap=WIDEST_QUICK - 3) + random.choice((0, 1, 1, 2, 2, 3))
    days = random.randint(1, 4) + round(random.random() * scale**2 * MilkCase.days.most)
    days = min(days, MilkCase.days.most, max(1, MOST_CELL_DAYS // 2 // side**2))
    letters = _letters(random, side, random.choice((0, 0, 0.4, 0.7)))
    faiths = _level_leaders(random, letters) if random.random() < 0.25 else _faiths(random, side)
    return MilkCase(days=days, letters=letters, faiths=faiths)


def prospect(random: Random) -> MilkCase:
    """A short game. The suite keeps a line a day for each variant, so one long game would crowd out many of these."""
    side = random.choice((2, 3, 3, 4, 4, 5))
    letters = _letters(random, side, random.choice((0, 0, 0.4)))
    faiths = _level_leaders(random, letters) if random.random() < 0.4 else _faiths(random, side)
    return MilkCase(days=random.choice((1, 1, 2, 2, 3)), letters=letters, faiths=faiths)


def edge_cases() -> list[MilkCase]:
    """The widest board in patches, the longest game, and one group that fills the widest board."""
    side, random = MilkCase.side.most, Random(0)
    return [
        MilkCase(days=2, letters=_letters(random, side, 0.9), faiths=_any_faiths(random, side)),
        MilkCase(days=MilkCase.days.most, letters=_letters(random, 8, 0), faiths=_any_faiths(random, 8)),
        MilkCase(days=1, letters=[[1] * side] * side, faiths=_any_faiths(random, side)),
    ]


def largest() -> MilkCase:
    side, random = MilkCase.side.most, Random(1)
    return MilkCase(days=MilkCase.days.most, letters=_letters(random, side, 0.5), faiths=_any_faiths(random, side))


def _letters(random: Random, side: int, clumping: float) -> list[list[int]]:
    """`clumping` is the chance that a student copies the one above or to the left."""
    rows = [[0] * side for _ in range(side)]
    for row, column in every_cell((side, side)):
        earlier = [rows[row - 1][column]] * (row > 0) + [rows[row][column - 1]] * (column > 0)
        rows[row][column] = random.choice(earlier if earlier and random.random() < clumping else _LETTERS)
    return rows


def _faiths(random: Random, side: int) -> list[list[int]]:
    top = MilkCase.faiths.cell.most
    low, high = random.choice(((1, 2), (1, 4), (1, 4), (1, 9), (3, 7), (1, 25), (1, top), (top - 4, top)))
    zealous = random.choice((0, 0, 0.15))
    faiths = [random.randint(low, min(top, 5 * high) if random.random() < zealous else high) for _ in range(side**2)]
    return as_rows(faiths, side)


def _level_leaders(random: Random, letters: list[list[int]]) -> list[list[int]]:
    """Faiths with which the first day's leaders tie after lunch, and stand anywhere in their groups."""
    extent = len(letters), len(letters)
    groups = regions({(row, column): letters[row][column] for row, column in every_cell(extent)}, neighbours(extent))
    level = min(MilkCase.faiths.cell.most, max(map(len, groups)) + random.randint(2, 5))
    faiths = [[1] * len(letters) for _ in letters]
    for group in groups:
        row, column = random.choice(group)
        faiths[row][column] = max(1, level - len(group))
    return faiths


def _any_faiths(random: Random, side: int) -> list[list[int]]:
    return as_rows([random.randint(1, MilkCase.faiths.cell.most) for _ in range(side * side)], side)
