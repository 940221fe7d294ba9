import pytest

import gridjudge
from gridjudge.problems.lock import PROBLEM


def text_of(key, lock):
    return ", ".join(str([list(map(int, row)) for row in table.split()]) for table in (key, lock))


@pytest.mark.parametrize(
    ("key", "lock", "opens"),
    [
        pytest.param("111 111 111", "011 111 111", True, id="an overlap of one cell is enough"),
        pytest.param("111 111 111", "111 111 110", True, id="at the far corner too"),
        pytest.param("100 100 011", "101 111 110", False, id="a spare bump clashes"),
        pytest.param("000 000 000", "011 111 111", False, id="a key with no bump"),
        pytest.param("111 111 111", "0000 0000 0000 0000", False, id="a groove that the key does not reach"),
        pytest.param("100 100 110", "11111 10001 10111 11111 11111", True, id="a quarter turn"),
        pytest.param("100 100 110", "11111 11011 11011 10011 11111", False, id="but no mirror image"),
    ],
)
def test_whether_it_opens(key, lock, opens):
    assert gridjudge.solve("lock", text_of(key, lock)) is opens


@pytest.mark.parametrize(
    ("key", "lock", "cause"),
    [("111 111 111", "111 111 111", "no groove"), ("1111 1111 1111 1111", "011 111 111", "no larger than the lock")],
)
def test_an_unfair_input_is_no_test(key, lock, cause):
    with pytest.raises(gridjudge.InputError, match=cause):
        PROBLEM.read_within_limits(text_of(key, lock))


def test_the_witness_is_a_turn_and_a_shift():
    game = PROBLEM.rules(PROBLEM.read(PROBLEM.samples[0]))
    view, (step,) = PROBLEM.view(game), game.steps()
    assert list(map(str, view.tell(step))) == [
        "The key opens the lock when turned 90 degrees clockwise, with its top left cell on (2,2)."
    ]
