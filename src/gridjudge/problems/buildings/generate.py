"""Accuracy tests in which many buildings end near 0, and the efficiency tests with their controls."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from random import Random

from gridjudge.kit import Board, Cell, Growth, Mistake, lower
from gridjudge.problems.buildings.case import ACCURACY_LIMIT, ATTACK, HEAL, BuildingsCase, Skill

_LARGEST_DRAWN, _MOST_SKILLS_DRAWN = 30, 40
# Python that goes cell by cell already fails the first. Vectorised code needs the second, which is at the limits.
_EFFICIENCY_SIZES = ((300, 5000), (1000, 250_000))
_DIFFERENT_SKILLS = 5000
Shape = Callable[[Random, int], tuple[Cell, Cell]]


def draft(random: Random, scale: float) -> BuildingsCase:
    rows = columns = BuildingsCase.rows.draw(random, scale / 30, cap=_LARGEST_DRAWN) + random.randint(0, 2)
    if random.random() < 0.1:
        columns = random.randint(1, rows + 3)
    most = random.choice((2, 3, 3, 5, ACCURACY_LIMIT))
    count = random.randint(1, 4 + round(scale * _MOST_SKILLS_DRAWN))
    return _accuracy_test(random, rows, columns, count, most)


def _accuracy_test(random: Random, rows: int, columns: int, count: int, most: int) -> BuildingsCase:
    def ends(length: int) -> list[int]:
        return sorted(random.choice((0, length - 1, *random.choices(range(length), k=4))) for _ in range(2))

    skills = [
        (random.choice((ATTACK, ATTACK, HEAL)), *zip(ends(rows), ends(columns), strict=True), random.randint(1, most))
        for _ in range(count)
    ]
    return BuildingsCase(board=[[random.randint(1, most) for _ in range(columns)] for _ in range(rows)], skill=skills)


def edge_cases() -> Iterator[BuildingsCase]:
    most = ACCURACY_LIMIT
    yield from (_accuracy_test(Random(0), *extent, most, most) for extent in ((most, most), (1, most), (most, 1)))
    yield BuildingsCase(board=[[1]], skill=[(ATTACK, (0, 0), (0, 0), most)] * most)


def growth(mistake: Mistake) -> Iterator[Growth]:
    for side, count in _EFFICIENCY_SIZES:
        controls = [
            (partial(_efficiency_test, side, count, shape), BuildingsCase.words[f"grows-with.{name}"])
            for name, shape in (("area", _one_line), ("size", _one_cell))
        ]
        yield Growth(_efficiency_test(side, count, _nearly_all), controls, mistake)


def _nearly_all(random: Random, side: int) -> tuple[Cell, Cell]:
    top, left, bottom, right = random.choices(range(side // 10), k=4)
    return (top, left), (side - 1 - bottom, side - 1 - right)


def _one_line(random: Random, side: int) -> tuple[Cell, Cell]:
    (top, left), (bottom, right) = _nearly_all(random, side)
    return (top, left), random.choice(((top, right), (bottom, left)))


def _one_cell(random: Random, side: int) -> tuple[Cell, Cell]:
    cell = random.randrange(side), random.randrange(side)
    return cell, cell


def _efficiency_test(side: int, count: int, shape: Shape) -> BuildingsCase:
    """Attacks and heals come in equal pairs, so that about half of the buildings stand. Making it must be quick."""
    random, numbers = Random(0), []
    for at in range(_DIFFERENT_SKILLS):
        first, last = shape(random, side)
        numbers += [(ATTACK, HEAL)[at % 2], *first, *last, 1 + at // 2 * 37 % 500]
    board = Board((side, side), random.choices(range(1, 1001), k=side * 10) * (side // 10))
    skills = BuildingsCase.skill.from_numbers(numbers * (count // _DIFFERENT_SKILLS), BuildingsCase(board=board))
    return BuildingsCase(board=board, skill=skills)


def clipped(case: BuildingsCase) -> Iterator[BuildingsCase]:
    """Smaller boards, with the skills cut down to fit."""
    table = case.board.table
    for cut in sorted({min(case.extent) - side for side in lower(min(case.extent), 1)}, reverse=True):
        for top, left in product({0, cut}, repeat=2):
            rows, columns = case.rows - cut, case.columns - cut
            skills = [_inside(skill, (top, left), (rows, columns)) for skill in case.skill]
            yield BuildingsCase(board=[row[left : left + columns] for row in table[top : top + rows]], skill=skills)


def _inside(skill: Skill, origin: Cell, extent: Cell) -> Skill:
    first, last = (
        (max(0, min(row - origin[0], extent[0] - 1)), max(0, min(column - origin[1], extent[1] - 1)))
        for row, column in (skill.first, skill.last)
    )
    return skill._replace(first=first, last=last)
