import pytest

import gridjudge


def board_of(*lowest_rows):
    return [[0] * 5] * (5 - len(lowest_rows)) + list(lowest_rows)


@pytest.mark.parametrize(
    ("board", "moves", "vanished"),
    [
        pytest.param(board_of([1, 2, 2, 1, 0]), [5, 1, 2, 5, 3, 4], 4, id="an empty column, and nested pairs"),
        pytest.param(board_of([7, 7, 7, 0, 0]), [1, 2, 3], 2, id="of three alike, one stays"),
        pytest.param(board_of([1, 2, 1, 0, 0]), [1, 2, 3], 0, id="only the top of the basket pairs"),
        pytest.param(board_of([100, 0, 0, 0, 0], [3, 100, 0, 0, 0]), [1, 2], 2, id="the highest doll is taken"),
        pytest.param(board_of(), [1, 1], 0, id="nothing is no doll"),
    ],
)
def test_how_many_vanish(board, moves, vanished):
    assert gridjudge.solve("crane", [board, moves]) == vanished


def test_a_floating_doll_is_refused():
    with pytest.raises(gridjudge.InputError, match=r"row 4 of board.*\(4,1\)"):
        gridjudge.solve("crane", [board_of([1, 0, 0, 0, 0], [0, 1, 0, 0, 0]), [1]])
