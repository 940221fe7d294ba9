"""One mine of a small outside problem, and what its suite must hold."""

from random import Random

import pytest

from gridjudge.authoring import mine, score, verify
from gridjudge.authoring.budget import Budget
from gridjudge.authoring.climbing import Climb
from gridjudge.authoring.ledger import EXPOSURES, Ledger
from gridjudge.authoring.profile import profile_of
from gridjudge.authoring.sharpening import Sharpener
from gridjudge.core.suite import Suite
from gridjudge.kit import Undefined
from gridjudge.problems import find_problem
from tests.support import edited, posix_only

pytestmark = posix_only
NAME = "gridjudge_courier:PROBLEM"
LONG_WALK = 14


@pytest.fixture(scope="module")
def problem(shared_courier):
    return shared_courier.PROBLEM


@pytest.fixture(scope="module")
def mined(problem):
    mined = mine(problem, seconds=5)
    mined.suite.save(problem.catalogue().suite_file)
    return mined


def cases_of(problem, suite):
    return list(map(problem.read_within_limits, suite.inputs + suite.extra))


def events_of(problem, cases, kind):
    steps = (step for case in cases for step in problem.rules(case).steps())
    return [event for step in steps for event in step.events if event["kind"] == kind]


def longest_walk(problem, cases):
    return max(len(walk["steps"]) for walk in events_of(problem, cases, "walk"))


def test_the_suite_is_legal_and_up_to_date(problem, mined):
    assert (mined.flaws, mined.uncovered, verify(problem, thorough=True)) == ([], [], [])
    assert Suite.load(problem.catalogue().suite_file) == mined.suite


def test_only_slips_that_equal_the_rules_stay_unexposed(mined):
    # The parcels are met in reading order, so taking the first of the level ones is right.
    assert mined.as_right == ["parcel-wrong/parcel-first", "parcel-wrong/parcel-min-row-first"]
    assert [id for id, wrong in mined.suite.wrong.items() if not wrong] == mined.as_right


def test_ordinary_inputs_expose_each_variant_that_they_can(problem, mined):
    rare = {at for at, text in enumerate(mined.suite.inputs) if problem.rarity(problem.read(text))}
    wrong = {id: answers.keys() for id, answers in mined.suite.wrong.items() if answers}
    assert set() < wrong.pop("idle-fee/one") == rare
    assert [id for id, inputs in wrong.items() if len(inputs - rare) < EXPOSURES] == []


def test_each_key_decides_a_tie(problem, mined):
    choices = events_of(problem, cases_of(problem, mined.suite), "parcel")
    assert {choice["decided_by"] for choice in choices} == {"distance", "row", "column"}


def test_a_walk_is_pushed_far_beyond_what_chance_gives(problem, mined):
    random = Random(0)
    by_chance = longest_walk(problem, [problem.generate(random, 1) for _ in range(400)])
    assert by_chance < LONG_WALK <= longest_walk(problem, cases_of(problem, mined.suite))


def test_a_later_short_mine_keeps_what_was_found(problem, mined):
    again = mine(problem, seed=1, seconds=0.5, earlier=mined.suite)
    assert longest_walk(problem, cases_of(problem, again.suite)) >= LONG_WALK


def test_a_long_path_that_the_answer_hides_is_laid_bare():
    turret, random = find_problem("turret"), Random(0)
    # Laser or bomb, the answer is the untouched turret at the lower right.
    hidden = turret.read("5 5 1\n1 50 50 50 0\n0 0 0 50 0\n0 55 50 50 0\n0 0 0 0 0\n0 0 0 0 54\n")
    climb = Climb(("laser", "path", "length"), profile_of(turret, hidden))

    class GivesUp(turret.rules):
        def laser_path(self, attacker, target):
            path = super().laser_path(attacker, target)
            return path if len(path or ()) + 2 < climb.height else None

    def shows(case):
        return str(GivesUp(case).play_out()) != turret.expected(case)

    bare = next(Sharpener(climb, Ledger(turret, []), random).cases(Budget(60)))
    assert (climb.height, shows(hidden), shows(bare)) == (8, False, True)


def test_the_suite_fails_the_fresh_mutants(problem, mined):
    result = score(problem, seconds=0.2)
    assert (result.missed, result.failed > 50) == ([], True)


def test_the_command_writes_a_first_suite(courier, authoring, tmp_path):
    assert "There is no" in authoring("verify", NAME).out
    assert authoring("mine", NAME, "--seconds", 0.5).status == 0
    assert Suite.load(tmp_path / "suite.json").inputs
    assert authoring("verify", NAME)[:2] == (0, "courier passes every check.\n")


def raising(error):
    def fare(self, steps):
        raise error

    return fare


@pytest.mark.parametrize(
    ("fare", "said"),
    [
        (lambda self, steps: (steps + 3) * self.turn, "Nothing exposed these variants: flat-fare/no-turn"),
        (raising(Undefined), "Nothing exposed these variants: flat-fare/no-turn"),
        (raising(TypeError(7)), "flat-fare/no-turn must raise Undefined, but raises TypeError: 7"),
    ],
)
def test_a_useless_written_variant_is_a_flaw(courier, authoring, fare, said):
    courier.FlatFare.fare = fare
    status, out, _ = authoring("mine", NAME, "--seconds", 0.3)
    assert (status, said in out) == (1, True), out


def test_a_wrong_example_is_a_flaw_that_loses_no_suite(courier, authoring, tmp_path):
    (tmp_path / "example.py").write_text(edited(tmp_path / "example.py", "steps + 3", "steps + 4"))
    status, out, _ = authoring("mine", NAME, "--seconds", 0.3)
    assert (status, "disagrees with the rules" in out, (tmp_path / "suite.json").exists()) == (1, True, True)


def test_a_plug_in_on_the_released_kit_is_mined_from_its_first_version_suite(monkeypatch, request):
    monkeypatch.syspath_prepend(request.config.rootpath / "tests/released/rover")
    rover = __import__("gridjudge_rover").PROBLEM
    mined = mine(rover, seconds=1, earlier=rover.catalogue().suite)
    assert mined.flaws == []
    assert all(len(wrong) >= EXPOSURES for wrong in mined.suite.wrong.values())


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["mine", "nowhere"], 2, "nowhere"),
        (["mine", "no_such_module:PROBLEM"], 2, "no_such_module"),
        (["mine", "gridjudge_courier:Town"], 2, "not an instance of Problem"),
        (["mine", NAME, "--seconds", "0"], 2, "--seconds"),
        (["mine", NAME, "--seconds", "nan"], 2, "--seconds"),
        (["score", NAME, "missing.py"], 2, "Cannot read missing.py"),
    ],
)
def test_bad_usage_gets_a_sentence(courier, authoring, arguments, status, said):
    finished = authoring(*arguments)
    assert (finished.status, said in finished.err, "Traceback" in finished.err) == (status, True, False)


def test_a_problem_that_never_ends_is_stopped_and_placed(courier, authoring, monkeypatch):
    def endless(self, case, random):
        while True:
            random.random()

    courier.Courier.nearby = endless
    monkeypatch.setattr("gridjudge.authoring.mining._GRACE_SECONDS", 0)
    status, _, err = authoring("mine", NAME, "--seconds", 0.3)
    assert (status, "did not end" in err, "test_mining.py:" in err) == (3, True, True)
