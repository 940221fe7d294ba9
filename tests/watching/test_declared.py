"""What the kit derives from declared state, checked without running a program."""

from random import Random

import pytest

from gridjudge.kit import DeclaredWatch, Layer, Marks, PerPiece, Place, Places, Simulation, Step, Tally
from gridjudge.problems import BUILT_IN, find_problem
from gridjudge.problems.rudolph.case import RudolphCase
from gridjudge.showing.boards import draw

CASE = RudolphCase.read("3 2 2 1 1\n1 1\n1 1 3\n2 3 3\n")


class EveryKind(Simulation):
    """Rudolph's words.toml has no sentence for any of these."""

    total = Tally()
    king = Place()
    height = Layer()
    lit = Marks()
    pawns = Places(RudolphCase.count)
    rooks = Places(RudolphCase.count)
    fuel = PerPiece(RudolphCase.count, spent=True)
    secret = Tally(watched=False)

    def set_up(self):
        self.total, self.king, self.height, self.lit, self.secret = 5, (0, 1), {(1, 1): 7}, {(2, 0)}, 1
        self.pawns, self.rooks, self.fuel = {1: (0, 2), 2: (0, 2)}, {2: (2, 1)}, {1: -2, 2: 4}

    def step(self):
        self.total += 1
        yield "unworded"

    def answer(self):
        return self.total


@pytest.fixture
def watch():
    return DeclaredWatch(EveryKind, lambda random, scale: CASE)


def names(aspects):
    return [[[field.name for field in form] for form in forms] for forms in aspects]


def test_the_forms_of_each_kind(watch):
    assert names(watch.aspects) == [
        [["king_row", "king_column"], ["king"]],
        [["height"]],
        [["lit"]],
        [["row", "column"], ["owner"]],
        [["rooks_row", "rooks_column"], ["rooks_owner"]],
        [["fuel"]],
    ]
    assert names(watch.extras) == [[["total"]]]


def test_each_moment_keeps_its_own_state(watch):
    moments = list(watch.moments(EveryKind(CASE)))
    assert [(one.step, one.phase, watch.values(one.state, "total")[()]) for one in moments] == [
        (0, None, 5),
        (1, None, 6),
        (2, None, 7),
    ]


def test_nothing_is_asked_of_what_is_gone_or_of_pieces_that_share_a_cell(watch):
    game = EveryKind(CASE)
    assert watch.values(game, "fuel") == {(0,): None, (1,): 4}
    assert watch.values(game, "rooks_row") == {(0,): None, (1,): 3}
    assert set(watch.values(game, "owner").values()) == {None}


@pytest.mark.parametrize(
    ("held", "name", "shown"),
    [
        ({"total": {(): 9}}, "total", 9),
        ({"king_row": {(): 3}}, "king", [3, 2]),
        ({"king": {(0, 1): 0, (2, 2): 1}}, "king", [3, 3]),
        ({"lit": {(0, 0): 1, (2, 0): None}}, "lit", [[1, 1], [3, 1]]),
        ({"rooks_owner": {(0, 0): 0, (1, 0): 1, (2, 1): -1}}, "rooks", [[2, 1], None]),
        ({"row": {(0,): 2, (1,): None}, "column": {(0,): 1, (1,): None}}, "pawns", [[2, 1], [1, 3]]),
    ],
)
def test_the_state_as_a_program_holds_it(watch, held, name, shown):
    game = EveryKind(CASE)
    assert watch.with_values(game, held) == {**game.state(), name: shown}
    assert game.state() == EveryKind(CASE).state()


def test_a_value_with_no_sentence_goes_by_its_name(watch):
    said = [watch.describe(*value) for value in (("fuel", (1,)), ("height", (0, 2)), ("king_row", ()))]
    assert [text.say("en") for text in said] == ["fuel 2", "height at (1,3)", "the row of king"]


@pytest.fixture(scope="module", params=[name for name in BUILT_IN if find_problem(name).watch()])
def watched(request):
    problem = find_problem(request.param)
    return problem, problem.watch()


def test_lessons_are_legal_and_in_each_the_state_changes(watched):
    problem, watch = watched
    for case in watch.lessons():
        first, *later = (watch.shown(moment.state) for moment in watch.moments(problem.rules(case)))
        assert problem.broken_limit(case) is None
        assert any(state != first for state in later)


def test_whatever_a_program_holds_can_be_drawn(watched):
    (problem, watch), random = watched, Random(0)
    case = watch.lessons()[0]
    view, state = problem.view(problem.rules(case)), list(watch.moments(problem.rules(case)))[2].state
    true = view.draw(Step(1, [], watch.shown(state)))
    for form in [form for forms in watch.aspects for form in forms] * 5:
        choices = (None, 0, 1) if form[0].flag else (None, -1, 0, 1, 2, 2.5, 999, -(2**31))
        held = {one.name: {key: random.choice(choices) for key in watch.values(state, one.name)} for one in form}
        scene = view.draw(Step(1, [], watch.with_values(state, held)))
        assert list(map(len, scene.tiles)) == list(map(len, true.tiles))
        assert draw(scene, 200)
