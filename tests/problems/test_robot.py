import pytest

import gridjudge


def board_of(rows):
    return [list(map(int, row)) for row in rows.split()]


@pytest.mark.parametrize(
    ("rows", "seconds"),
    [
        pytest.param("00000 01000 00000 00111 00000", 11, id="a turn needs the swept cell"),
        pytest.param("0000111 1100111 0000001 0011001 0000001 1100111 1100000", 15, id="two routes meet"),
        pytest.param("00000 00000 00000 00000 00000", 7, id="it moves across itself"),
        pytest.param("00000 11100 11110 11110 11110", 7, id="it may arrive upright"),
    ],
)
def test_the_least_time(rows, seconds):
    assert gridjudge.solve("robot", board_of(rows)) == seconds


def test_a_path_of_free_cells_is_not_enough():
    with pytest.raises(gridjudge.InputError, match="cannot reach"):
        gridjudge.solve("robot", board_of("00000 11110 11110 11110 11110"))
