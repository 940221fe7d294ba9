"""Boards on which wrong searches go wrong. Random walls make one in about a thousand, so these are bred."""

from functools import cache
from random import Random

from gridjudge.kit import transposed
from gridjudge.problems.track.case import FREE, WALL, TrackCase
from gridjudge.problems.track.generate import Board, draft, mirrors
from gridjudge.problems.track.rules import TrackRules
from gridjudge.problems.track.searches import Search

_FIRST_TRAP = ((0, 0, 0, 0, 0), (0, 1, 1, 1, 0), (0, 0, 1, 0, 0), (1, 0, 0, 0, 1), (0, 1, 1, 0, 0))
_SEED_TRAPS = 1500
_LARGEST_SEED = 9


class _Lenient(Search):
    tolerance = 1


@cache
def _seed_traps() -> list[TrackCase]:
    """A random walk among the boards on which one cost per cell fails."""
    random, found = Random(0), [TrackCase(board=_FIRST_TRAP)]
    while len(found) < _SEED_TRAPS:
        board = random.choice(found[-400:]).board.table
        if len(board) < _LARGEST_SEED and random.random() < 0.1:
            board = _stretched(random, board)
        case = TrackCase(board=_flipped(random, board, random.randint(1, 4)))
        if not case.broken_limit() and case not in found and _is_trap(case):
            found.append(case)
    return found


def _is_trap(case: TrackCase) -> bool:
    right = TrackRules(case).answer()
    return any(_Lenient(image).answer() != right for image in mirrors(case))


def _stretched(random: Random, board: Board) -> Board:
    """The board with one row and one column doubled."""
    for _ in range(2):
        at = random.randrange(len(board))
        board = transposed([*board[: at + 1], *board[at:]])
    return board


def _flipped(random: Random, board: Board, cells: int) -> Board:
    for _ in range(cells):
        board[random.randrange(len(board))][random.randrange(len(board))] ^= 1
    return board


def prospect(random: Random) -> TrackCase:
    if random.random() < 0.3:
        return draft(random, random.choice((0.0, 0.1, 0.2, 0.3, 0.5)))
    while True:
        board = _trap(random)
        if random.random() < 0.35:
            # A second trap, or a corridor, defeats a patch that only mends one end of the road.
            board = _joined(_trap(random) if random.random() < 0.6 else [[FREE, FREE], [WALL, FREE]], board)
        case = TrackCase(board=_flipped(random, board, random.randint(0, 3)))
        if not case.broken_limit():
            return case


def _trap(random: Random) -> Board:
    board = random.choice(list(mirrors(random.choice(_seed_traps())))).board.table
    return _stretched(random, board) if random.random() < 0.3 else board


def _joined(first: Board, second: Board) -> Board:
    """The second board's start on the first one's goal."""
    offset = len(first) - 1
    board = [[*row, *[WALL] * (len(second) - 1)] for row in first]
    board[offset][offset:] = second[0]
    return board + [[*[WALL] * offset, *row] for row in second[1:]]
