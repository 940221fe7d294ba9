import pytest

from gridjudge import kit
from gridjudge.kit import DOWN, LEFT, RIGHT, UP

AROUND = kit.neighbours((3, 3))
PICTURE = dict(zip(kit.every_cell((3, 3)), (1, 1, 2, 3, 1, 2, 1, 3, 3), strict=True))


@pytest.mark.parametrize(("quarters", "way"), [(1, RIGHT), (2, DOWN), (-1, LEFT), (4, UP)])
def test_turning_from_up(quarters, way):
    assert kit.clockwise(UP, quarters) == way


def test_a_square_turns_about_its_own_middle():
    assert [kit.turned((1, 3), (1, 2), 3, quarters) for quarters in (1, 2, -1)] == [(2, 4), (3, 3), (2, 2)]


def test_only_a_step_off_the_board_bounces():
    assert [kit.bounced((0, 1), way, (3, 3)) for way in (UP, LEFT)] == [DOWN, LEFT]


def test_a_ray_ends_at_the_edge_or_at_its_length():
    assert [kit.ray((0, 0), (1, 1), (3, 4), length) for length in (None, 1, 0)] == [[(1, 1), (2, 2)], [(1, 1)], []]


def test_regions_do_not_join_at_corners():
    assert kit.regions(PICTURE, AROUND) == [
        [(0, 0), (0, 1), (1, 1)],
        [(0, 2), (1, 2)],
        [(1, 0)],
        [(2, 0)],
        [(2, 1), (2, 2)],
    ]


def test_each_shared_edge_counts_once():
    assert kit.borders(PICTURE, AROUND) == {(1, 2): 2, (1, 3): 5, (2, 3): 1}


@pytest.mark.parametrize(
    ("wanted", "found"),
    [({(0, 0), (0, 2)}, {(0, 0): 0}), ({(0, 2), (2, 0), (2, 2)}, {(0, 2): 2, (2, 0): 2}), ({(1, 1)}, {})],
)
def test_the_nearest_cells_are_all_those_of_the_first_ring(wanted, found):
    assert kit.nearest((0, 0), AROUND, PICTURE.keys() - {(1, 1)}, wanted) == found


@pytest.mark.parametrize(("first", "cell"), [(RIGHT, (0, 1)), (DOWN, (1, 0))])
def test_a_route_takes_the_preferred_way_of_two(first, cell):
    ways = kit.Order(first, *(way for way in kit.SIDES if way != first), rule="walk")
    assert ways.route((0, 0), kit.distances((1, 1), AROUND, PICTURE)) == [cell, (1, 1)]
