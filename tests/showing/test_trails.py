import pytest

from gridjudge.kit import Scene, Tile, Trail
from gridjudge.showing.boards import draw
from gridjudge.showing.trails import legs

EMPTY = Scene([[Tile()] * 5] * 4)


@pytest.mark.parametrize(
    ("start", "end", "direction", "wraps"),
    [
        ((1, 1), (1, 2), (0, 1), False),
        ((1, 1), (2, 0), (1, -1), False),
        ((0, 0), (0, 3), (0, 1), False),
        ((3, 1), (0, 4), (-1, 1), False),
        ((1, 4), (1, 0), (0, 1), True),
        ((0, 2), (3, 2), (-1, 0), True),
        ((3, 4), (0, 0), (1, 1), True),
        ((0, 1), (3, 2), (-1, 1), True),
    ],
)
def test_only_a_step_between_opposite_edges_wraps(start, end, direction, wraps):
    assert legs(Trail([start, end], "hit"), EMPTY) == [(start, end, direction, wraps)]


def test_a_flight_across_the_whole_board_can_say_that_it_does_not():
    assert legs(Trail([(1, 4), (1, 0)], "hit", wraps=False), EMPTY) == [((1, 4), (1, 0), (0, -1), False)]


def test_the_terminal_shows_each_direction():
    trail = Trail([(0, 0), (1, 1), (2, 0), (2, 4), (2, 3), (0, 3)], "hit")
    assert [line.plain.split()[1:] for line in draw(EMPTY._replace(trails=[trail, Trail([], "hit")]), 80)[1:4]] == [
        ["\\", ".", ".", "o", "."],
        [".", "/", ".", ".", "."],
        ["<", ".", ".", "^", "<"],
    ]
