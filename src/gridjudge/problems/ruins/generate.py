"""Random cases with the longest wall, which play then cuts to fit, and small changes to a case."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from gridjudge.kit import as_rows
from gridjudge.problems.ruins.case import RuinsCase
from gridjudge.problems.ruins.pieces import CELLS, EXTENT, KINDS, worth


def draft(random: Random, scale: float) -> RuinsCase:
    """Few kinds make ties, large relics and long chains. All seven make games that end early."""
    kinds = random.sample(KINDS, random.choice((3, 4, 5, 6, 7, 7, 7)))
    wall_kinds = kinds if len(kinds) > 4 and random.random() < 0.5 else KINDS
    wall = random.choices(wall_kinds, k=RuinsCase.count.most)
    if random.random() < 0.15:
        start, length = random.randrange(12), random.randint(4, 25)
        wall[start : start + length] = [wall[start]] * length
    return RuinsCase(turns=RuinsCase.turns.draw(random, scale), board=_board(random, kinds), wall=zip(wall))


def with_another_piece(case: RuinsCase, used: int) -> Iterator[RuinsCase]:
    """One piece changed: on the wall that breaks a chain, and on the board it leaves fewer twists that score."""
    for wall in _changes(case.wall.flat, used):
        yield case.with_wall(wall)
    for flat in _changes(case.board.flat, len(CELLS)):
        yield case.replace(board=as_rows(flat, EXTENT[1]))


def _changes(pieces: Sequence[int], first: int) -> Iterator[list[int]]:
    return ([*pieces[:at], kind, *pieces[at + 1 :]] for kind, at in product(KINDS, range(first)) if kind != pieces[at])


def _board(random: Random, kinds: Sequence[int]) -> list[list[int]]:
    """A board with no relic. Three kinds are enough for that, since a new piece has at most two neighbours."""
    pieces = bytearray(len(CELLS))
    for at in range(len(CELLS)):
        pieces[at] = random.choice(kinds)
        while worth(bytes(pieces)):
            pieces[at] = random.choice(kinds)
    return as_rows(pieces, EXTENT[1])
