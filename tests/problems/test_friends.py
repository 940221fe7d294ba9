import pytest

import gridjudge
from gridjudge.problems.friends import PROBLEM


def arguments_of(board):
    rows = board.split()
    return [len(rows), len(rows[0]), rows]


@pytest.mark.parametrize(
    ("board", "removed"),
    [
        pytest.param("AAB AAA BAA", 7, id="a shared block counts once"),
        pytest.param("AAA AAB", 4, id="a block that only touches a square stays"),
        pytest.param("BB AA AA BB", 8, id="blocks fall from the top row"),
        pytest.param("AA AA BC", 4, id="empty cells match nothing"),
        pytest.param("BAAB BAAB", 4, id="columns never close up"),
        pytest.param("AB CD", 0, id="no square"),
    ],
)
def test_how_many_go(board, removed):
    assert gridjudge.solve("friends", arguments_of(board)) == removed


def test_the_letter_that_solutions_use_as_a_blank_is_solved_but_is_no_test():
    text = '3, 2, ["XX", "XX", "AB"]'
    assert gridjudge.solve("friends", text) == 4
    with pytest.raises(gridjudge.InputError, match="X"):
        PROBLEM.read_within_limits(text)
