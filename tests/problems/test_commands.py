import pytest

import gridjudge
from gridjudge.problems.commands import PROBLEM


@pytest.mark.parametrize(
    ("text", "route"),
    [
        pytest.param("2, 2, 1, 1, 1, 2, 7", "drlrlru", id="spare moves"),
        pytest.param("4, 5, 1, 5, 2, 3, 3", "dll", id="a wide maze"),
        pytest.param("2, 2, 2, 2, 2, 1, 3", "lrl", id="it passes the exit"),
        pytest.param("2, 2, 1, 1, 2, 2, 3", "impossible", id="an odd move to spare"),
        pytest.param("3, 3, 1, 1, 3, 3, 2", "impossible", id="too far"),
    ],
)
def test_the_first_route(text, route):
    assert gridjudge.solve("commands", text) == route


def test_a_start_on_the_exit_is_no_test():
    with pytest.raises(gridjudge.InputError):
        PROBLEM.read_within_limits("2, 2, 1, 1, 1, 1, 2")
