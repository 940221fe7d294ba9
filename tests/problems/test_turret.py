import pytest

import gridjudge
from gridjudge.core.mistakes import answer_by
from gridjudge.problems.turret import PROBLEM
from gridjudge.problems.turret.rules import TurretRules
from tests.in_process import check_answers
from tests.support import quick_if, thorough

VARIANTS = {variant.id: variant.rules for variant in PROBLEM.catalogue().variants}
WINDING = """10 10 1
1 50 50 50 50 50 50 50 50 0
0 0 0 0 0 0 0 0 50 0
50 50 50 50 50 50 50 50 50 0
50 0 0 0 0 0 0 0 0 0
50 50 50 50 50 50 50 50 50 0
0 0 0 0 0 0 0 0 50 0
50 50 50 50 50 50 50 50 50 0
50 0 0 0 0 0 0 0 0 0
50 50 50 50 50 50 50 50 52 0
0 0 0 0 0 0 0 0 0 0
"""


def checked(rules):
    return check_answers(PROBLEM, lambda case: answer_by(PROBLEM, rules, case)).report()


def giving_up_after(steps):
    class GivesUp(TurretRules):
        def laser_path(self, attacker, target):
            path = super().laser_path(attacker, target)
            return path if path is None or len(path) < steps else None

    return GivesUp


def test_a_laser_follows_a_path_of_any_length():
    assert gridjudge.solve("turret", WINDING) == 40
    assert giving_up_after(20)(PROBLEM.read(WINDING)).play_out() == 51


@pytest.mark.parametrize("steps", [quick_if(steps == 20, steps) for steps in (12, 20, 30, 45)])
def test_a_solution_that_gives_up_on_long_paths_fails(steps):
    report = checked(giving_up_after(steps))
    assert (report.verdict, report.warnings) == ("wrong-answer", [])
    assert report.mistakes == ["laser-or-bomb-choice"] or (steps != 20 and not report.mistakes)


def test_a_game_is_rare_once_even_its_weakest_turret_is_past_5000():
    def is_rare(turns):
        return bool(PROBLEM.rarity(PROBLEM.read(f"4 4 {turns}\n5000 0 0 0\n0 0 0 0\n5000 0 5000 0\n0 0 0 0")))

    assert (is_rare(1), is_rare(2)) == (False, True)


@pytest.mark.parametrize(("start", "warnings"), [(5000, []), quick_if(False, 5002, ["judge-may-accept"])])
def test_a_search_for_the_weakest_from_just_above_the_limit_may_be_accepted(start, warnings):
    report = checked(VARIANTS[f"selection-scan-slip/minimum-from/{start}"])
    assert (report.verdict, report.mistakes, report.warnings) == ("wrong-answer", ["selection-scan-slip"], warnings)


@thorough
def test_a_tie_break_that_is_reversed_for_both_roles_is_named():
    class Both(
        VARIANTS["tie-break-wrong/attacker-max-recency-max-sum-min-column"],
        VARIANTS["tie-break-wrong/target-min-recency-min-sum-max-column"],
    ):
        pass

    assert checked(Both).mistakes == ["tie-break-wrong"]


def test_thousands_of_level_turrets_are_ranked():
    (step,) = gridjudge.replay("turret", "50 50 1\n" + "7 " * 2500)
    assert [(event["cell"], event["runner_up"]) for event in step.events[:2]] == [
        ([50, 50], [49, 50]),
        ([1, 1], [2, 1]),
    ]
