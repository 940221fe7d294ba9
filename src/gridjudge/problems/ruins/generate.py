"""Random cases with the longest wall, which play then cuts to fit, and small changes to a case."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from gridjudge.kit import as_rows
from gridjudge.problems.ruins.case import RuinsCase
from gridjudge.problems.ruins.pieces import CELLS, EXTENT, KINDS, promise, worth

_LONGEST_WALL = RuinsCase.count.most


def draft(random: Random, scale: float) -> RuinsCase:
    turns = RuinsCase.turns.draw(random, scale)
    if random.random() < 0.25:  # scattered kinds make games that end early, which are otherwise scarce
        boards = (_board(random, KINDS) for _ in range(8))
        board = min(boards, key=lambda one: promise(one) or math.inf)
        wall = [kind for _ in range(_LONGEST_WALL // len(KINDS)) for kind in random.sample(KINDS, len(KINDS))]
        turns = min(turns + 2, RuinsCase.turns.most)
    else:  # few kinds make ties, large relics and long chains
        kinds = random.sample(KINDS, random.choice((3, 4, 5, 6, 7, 7)))
        board = _board(random, kinds)
        wall = random.choices(kinds if len(kinds) > 3 and random.random() < 0.5 else KINDS, k=_LONGEST_WALL)
        if random.random() < 0.15:
            start, length = random.randrange(12), random.randint(4, 2 * len(CELLS))
            wall[start : start + length] = [wall[start]] * length
    return RuinsCase(turns=turns, board=as_rows(board, EXTENT[1]), wall=zip(wall))


def longest_chain() -> RuinsCase:
    """One relic of three that the wall renews until its very last piece."""
    board = [[1, 2, 3, 4, 5], [1, 6, 7, 2, 3], [4, 5, 6, 7, 2], [3, 1, 4, 5, 6], [7, 2, 3, 4, 5]]
    return RuinsCase(turns=1, board=board, wall=zip([1] * (_LONGEST_WALL - 3) + [1, 7, 1]))


def plainer_boards(case: RuinsCase) -> Iterator[RuinsCase]:
    """One piece changed, so that the twists score less."""
    for board in map(bytes, _changes(case.pieces, len(CELLS))):
        if not worth(board) and 0 < promise(board) < promise(case.pieces):
            yield case.replace(board=as_rows(board, EXTENT[1]))


def other_walls(case: RuinsCase, used: int) -> Iterator[RuinsCase]:
    return map(case.with_wall, _changes(case.wall.flat, used))


def _changes(pieces: Sequence[int], first: int) -> Iterator[list[int]]:
    return ([*pieces[:at], kind, *pieces[at + 1 :]] for kind, at in product(KINDS, range(first)) if kind != pieces[at])


def _board(random: Random, kinds: Sequence[int]) -> bytes:
    """A board with no relic. Three kinds are enough for that, since a new piece has at most two neighbours."""
    pieces = bytearray(len(CELLS))
    for at in range(len(CELLS)):
        pieces[at] = random.choice(kinds)
        while worth(bytes(pieces)):
            pieces[at] = random.choice(kinds)
    return bytes(pieces)
