from random import Random

import pytest

import gridjudge
from gridjudge.problems.artistry import PROBLEM
from gridjudge.problems.artistry.case import ArtistryCase


def case_of(text):
    return PROBLEM.read(text.replace("/", "\n"))


def events(case, kind):
    return [event for step in PROBLEM.rules(case).steps(1) for event in step.events if event["kind"] == kind]


def pictures(case):
    return [step.state["picture"] for step in PROBLEM.rules(case).steps(1)]


def test_the_first_example_scores_548_and_then_442():
    assert [event["score"] for event in events(PROBLEM.read(PROBLEM.samples[0]), "score")[:2]] == [548, 442]


def test_the_cross_turns_anticlockwise_and_each_square_clockwise_in_its_own_corner():
    case = case_of("5/1 2 9 5 6/3 4 10 7 8/1 2 3 4 5/5 6 7 1 2/7 8 6 3 4")
    assert pictures(case)[0] == [[3, 1, 5, 7, 5], [4, 2, 4, 8, 6], [9, 10, 3, 7, 6], [7, 5, 2, 3, 1], [8, 6, 1, 4, 2]]


def test_with_n_of_three_only_the_cross_turns_each_time_from_the_last_result():
    assert pictures(case_of("3/1 2 3/4 5 6/7 8 9")) == [
        [[1, 6, 3], [2, 5, 8], [7, 4, 9]],
        [[1, 8, 3], [6, 5, 4], [7, 2, 9]],
        [[1, 4, 3], [8, 5, 2], [7, 6, 9]],
        [[1, 4, 3], [8, 5, 2], [7, 6, 9]],  # the fourth round only scores
    ]


def test_cells_that_meet_at_a_corner_are_separate_groups():
    # Nine single cells share twelve edges, each worth (1 + 1) * 1 * 2, in all four pictures.
    assert PROBLEM.expected(case_of("3/1 2 1/2 1 2/1 2 1")) == str(12 * 4 * 4)


def test_each_shared_edge_counts_and_each_pair_once():
    assert PROBLEM.expected(case_of("3/2 2 2/2 3 2/2 2 2")) == str((8 + 1) * 2 * 3 * 4 * 4)


def test_a_picture_of_one_colour_scores_nothing():
    assert PROBLEM.expected(case_of("3/7 7 7/7 7 7/7 7 7")) == "0"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("4" + "/1 1 1 1" * 4, "odd"), ("3/1 1 1/1 0 1/1 1 1", "colour"), ("3/1 1 1/1 11 1/1 1 1", "colour")],
)
def test_an_even_side_or_an_unknown_colour_is_refused(text, cause):
    with pytest.raises(gridjudge.InputError, match=cause):
        case_of(text)


def test_a_large_picture_of_many_groups_is_legal_but_never_timed():
    random = Random(0)
    noise = ArtistryCase(picture=[random.choices(range(1, 11), k=29) for _ in range(29)])
    assert (PROBLEM.broken_limit(noise), PROBLEM.is_heavy(noise)) == (None, True)
    assert not any(map(PROBLEM.is_heavy, [*PROBLEM.edge_cases(), *PROBLEM.slow_cases()]))


def test_the_scene_tints_each_group_and_frames_both_rotations():
    game = PROBLEM.rules(case_of("3/1 2 1/2 1 2/1 2 1"))
    scene = PROBLEM.view(game).draw(next(game.steps(1)))
    assert len({tile.tint for row in scene.tiles for tile in row}) == 9
    assert [outline.role for outline in scene.outlines] == ["moved"] * 4 + ["actor"] * 2
