import json

import pytest

import gridjudge
from gridjudge.problems.distancing import PROBLEM


def room_of(corner):
    return [row.ljust(5, "O") for row in [*corner.split(), *[""] * 5][:5]]


@pytest.mark.parametrize(
    ("corner", "result"),
    [
        ("", 1),
        ("PP", 0),
        ("P P", 0),
        ("PXP", 1),
        ("POP XXX", 0),
        ("POOP", 1),
        ("PX XP", 1),
        ("PX OP", 0),
        ("XP PO", 0),
        pytest.param("POOOP", 1, id="no wrapping"),
    ],
)
def test_a_rooms_result(corner, result):
    places = [room_of(""), room_of(corner), *[room_of("")] * 3]
    assert gridjudge.solve("distancing", places) == [1, result, 1, 1, 1]


def test_fewer_rooms_are_solved_but_are_no_test():
    text = json.dumps([room_of("PP")])
    assert gridjudge.solve("distancing", text) == [0]
    with pytest.raises(gridjudge.InputError):
        PROBLEM.read_within_limits(text)


def test_the_witness_is_two_people_and_the_path_between_them():
    game = PROBLEM.rules(PROBLEM.read(json.dumps([room_of("PX OP")])))
    view, (step,) = PROBLEM.view(game), game.steps()
    assert str(view.tell(step)[0]) == "The people at (1,1) and (2,2) are too close: the path by (2,1) has no partition."
    assert [list(trail.cells) for trail in view.draw(step).trails] == [[(0, 0), (1, 0), (1, 1)]]
