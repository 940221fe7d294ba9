from random import Random

import pytest

import gridjudge
from gridjudge.problems.beams import PROBLEM, generate
from gridjudge.showing import boards

# A command is four digits, as in [x, y, a, b].
SPAN = "0001 2001 4001 0111 1111 2111 3111 2000"


def text_of(commands, n=5):
    return f"{n}, {[list(map(int, command)) for command in commands.split()]}"


def left_by(commands):
    return " ".join("".join(map(str, piece)) for piece in gridjudge.solve("beams", text_of(commands)))


@pytest.mark.parametrize(
    ("commands", "left"),
    [
        pytest.param("0001 0111 1111", "000 011", id="one neighbouring beam is not enough"),
        pytest.param("0001 0111 1101 1111", "000 011 110", id="a pillar on a beam's end holds no beam beside it"),
        pytest.param("0001 0111 1101 0000", "000 011 110", id="nor the beam that it stands on"),
        pytest.param("1001 1111 1101", "100 110 111", id="a pillar comes before a beam at its point"),
        pytest.param(SPAN, "000 011 111 211 311 400", id="beams hold each other"),
        pytest.param(f"{SPAN} 0110 0000", "000 011 111 211 311 400", id="so the span's end cannot go"),
        pytest.param("0101 0101 0001", "000", id="an ignored command may come again, and is not retried"),
        pytest.param("5001 5101 5201 5301 5401 4511", "451 500 510 520 530 540", id="x and y reach n"),
    ],
)
def test_what_is_left(commands, left):
    assert left_by(commands) == left


def test_a_span_may_be_as_long_as_the_wall():
    builder = generate.Builder(PROBLEM.read("100, []"))
    builder.bridge(0, 100)
    left = PROBLEM.rules(builder.case()).play_out()
    assert left == [[0, 0, 0], *([x, 1, 1] for x in range(100)), [100, 0, 0]]


@pytest.mark.parametrize(
    ("commands", "cause"),
    [
        ("0001 0011", "row 2 of build_frame: A beam cannot lie on the floor"),
        ("5111", "stick out to the right"),
        ("0501", "stick out above"),
        ("0101 0100", "Command 2 deletes the pillar at (0,1), which does not stand"),
        ("0001 0111 0000 0001", "Command 4 installs the pillar at (0,0), which already stands"),
    ],
)
def test_a_broken_guarantee_is_refused(commands, cause):
    with pytest.raises(gridjudge.InputError) as raised:
        gridjudge.solve("beams", text_of(commands))
    assert cause in str(raised.value)


def pillars(count):
    return f"100, {[[at % 100, at // 100, 0, 1] for at in range(count)]}"


@pytest.mark.parametrize(
    ("text", "left", "cause"), [(text_of("0001 0000"), 0, "No piece is left"), (pillars(201), 201, "More than 200")]
)
def test_an_unfair_input_is_solved_but_is_no_test(text, left, cause):
    assert len(gridjudge.solve("beams", text)) == left
    with pytest.raises(gridjudge.InputError, match=cause):
        PROBLEM.read_within_limits(text)


def test_as_many_pieces_as_the_cap_are_fair():
    assert PROBLEM.read_within_limits(pillars(200)).count == 200


def test_a_mirrored_case_has_the_mirrored_answer():
    case = PROBLEM.generate(Random(0), 0.3)
    mirrored = sorted([case.n - x - a, y, a] for x, y, a in PROBLEM.rules(case).play_out())
    assert PROBLEM.rules(generate.mirrored(case)).play_out() == mirrored


def test_an_ignored_delete_is_told_and_drawn_with_the_piece_that_needs_it():
    game = PROBLEM.rules(PROBLEM.read(text_of(f"{SPAN} 1110")))
    view, (*_, step) = PROBLEM.view(game), game.steps()
    assert [sentence.say("en") for sentence in view.tell(step)] == [
        "Deleting the beam at (1,1) is ignored.",
        "Without it, the beam at (0,1) still rests on the pillar under its left end.",
        "Without it, the beam at (2,1) would have no support.",
    ]
    assert bottom_of(view.draw(step)) == [
        "1 +---+-@-+-*-+---+   .",
        "  |               |",
        "0 +===============+====",
        "  0   1   2   3   4   5",
    ]


def test_a_piece_too_many_and_a_missing_one_are_both_marked():
    game = PROBLEM.rules(PROBLEM.read(text_of("0001")))
    view, (step,) = PROBLEM.view(game), game.steps()
    scene = view.with_wrong_marked(view.draw(step), [{"mark": [0, 0, 0]}, {"mark": [2, 1, 1]}])
    assert bottom_of(scene)[:2] == ["1 +   .   . ! .   .   .", "  |!"]


def test_of_a_large_wall_only_the_part_in_use_is_drawn():
    game = PROBLEM.rules(PROBLEM.read("100, [[99, 0, 0, 1]]"))
    assert PROBLEM.view(game).draw(next(game.steps())).lattice[:3] == (97, 100, 2)


def bottom_of(scene):
    return [line.plain.rstrip() for line in boards.draw(scene, 80)[-4:]]
