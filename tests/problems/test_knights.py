import pytest

from gridjudge.core.mistakes import answer_by
from gridjudge.kit import Lost, Reshaping, mirrors
from gridjudge.problems.knights import PROBLEM
from gridjudge.problems.knights.box import Box, Rectangle
from tests.in_process import check_answers
from tests.support import thorough

VARIANTS = {variant.id: variant.rules for variant in PROBLEM.catalogue().variants}
TRAPS = "1 1 1 1\n" * 4
FORK = "1 1 2 1 9\n1 2 1 1 9\n2 2 1 1 9\n"


def checked(variant):
    return check_answers(PROBLEM, lambda case: answer_by(PROBLEM, VARIANTS[variant], case)).report()


@pytest.mark.parametrize(("last", "answer", "is_rare"), [("1 3 2 1 9", "4", True), ("1 3 1 1 9", "3", False)])
def test_a_fork_is_rare_only_where_it_joins_again(last, answer, is_rare):
    case = PROBLEM.read(f"4 4 1\n{TRAPS}{FORK}{last}\n1 1")
    assert (PROBLEM.expected(case), bool(PROBLEM.rarity(case))) == (answer, is_rare)


@thorough
def test_a_fault_that_only_a_diamond_shows_may_be_accepted():
    report = checked("pushed-twice/hurt-per-pusher")
    assert (report.verdict, report.mistakes, report.warnings) == (
        "wrong-answer",
        ["pushed-twice"],
        ["judge-may-accept"],
    )


@pytest.mark.parametrize(
    ("variant", "mistake"),
    [("pushed-twice/hurt-per-cell", "pushed-twice"), ("damage-miscounted/trap-cost-2", "damage-miscounted")],
)
def test_double_damage_is_named_by_its_cause(variant, mistake):
    report = checked(variant)
    assert (report.mistakes, report.warnings) == ([mistake], [])


def test_a_box_follows_a_cut_a_stretch_and_a_turn_of_the_board():
    box, lines = Box(row=1, column=0, height=2, width=1), range(4)
    assert Rectangle().reshaped(box, Reshaping([0, 2, 3], [0, 0, 1])) == (1, 0, 1, 2)
    assert Rectangle().reshaped(box, Reshaping(lines, lines[::-1], transposed=True)) == (3, 1, 1, 2)
    with pytest.raises(Lost):
        Rectangle().reshaped(box, Reshaping(lines, lines[1:]))


def test_all_eight_mirror_images_have_one_answer():
    images = set(mirrors(PROBLEM.read(PROBLEM.samples[0])))
    assert [PROBLEM.expected(image) for image in images] == ["3"] * 8


def test_a_game_taken_up_later_leaves_out_the_dead_and_their_orders():
    case = PROBLEM.read(f"4 3 3\n{TRAPS}1 1 2 1 9\n1 2 1 1 1\n2 2 1 1 9\n1 1\n2 0\n3 2")
    game = PROBLEM.rules(case.cut(1))
    game.play_out()
    assert game.restarted(case.cut(2, skipped=1)).write() == f"4 2 1\n{TRAPS}1 2 2 1 9\n2 3 1 1 8\n2 2\n"
