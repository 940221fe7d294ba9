from random import Random

import pytest

import gridjudge
from gridjudge.checking.shrink import shrink_while
from gridjudge.core.mistakes import answer_by
from gridjudge.kit import distances, neighbours
from gridjudge.problems.ruins import PROBLEM
from gridjudge.problems.ruins.pieces import CELLS, EXTENT, KINDS, Twist, relics, twisted, worth
from tests.in_process import check_answers
from tests.support import EXAMPLES, edited, thorough

SAMPLE_BOARD = "7 6 7 6 7/6 7 6 7 6/6 7 1 5 4/7 6 3 2 1/5 4 3 2 7"
SAMPLE_WALL = "3 2 3 5 2 4 6 1 3 2 5 6 2 1 5 6 7"
CENTRES_TIE = "1 10/1 4 3 4 1/6 7 6 1 3/2 7 2 7 2/1 5 5 1 3/2 3 6 3 6/1 7 2 6 5 6 2 6 1 3"
ENDS_IN_TURN_2 = "3 10/1 1 7 5 2/4 2 4 6 7/5 1 3 7 4/4 6 1 6 3/6 4 5 2 7/1 4 2 7 6 3 5 2 7 1"
VARIANTS = {variant.id: variant.rules for variant in PROBLEM.catalogue().variants}


def lines(text):
    return text.replace("/", "\n")


def events(text, kind):
    return [event for step in gridjudge.replay("ruins", lines(text)) for event in step.events if event["kind"] == kind]


def test_at_90_degrees_the_top_row_becomes_the_right_column():
    turned = twisted(bytes(range(25)), Twist(row=1, column=2, angle=90))
    assert list(turned) == [0, 11, 6, 1, 4, 5, 12, 7, 2, 9, 10, 13, 8, 3, 14, *range(15, 25)]


def test_the_bit_arithmetic_finds_what_a_search_finds():
    random = Random(0)
    for _ in range(300):
        board = dict(zip(CELLS, random.choices(random.sample(KINDS, random.randint(1, 7)), k=25), strict=True))
        alike = {kind: {cell for cell in CELLS if board[cell] == kind} for kind in KINDS}
        groups = {frozenset(distances(cell, neighbours(EXTENT), alike[board[cell]])) for cell in CELLS}
        large = sorted(sorted(group) for group in groups if len(group) >= 3)
        assert sorted(map(sorted, relics(bytes(board.values())))) == large
        assert worth(bytes(board.values())) == sum(map(len, large))


def test_a_twist_scores_all_its_relics_but_not_the_chain_and_the_smaller_angle_wins():
    assert events(f"1 17/{SAMPLE_BOARD}/{SAMPLE_WALL}", "twist") == [
        {"kind": "twist", "centre": [3, 3], "angle": 90, "score": 7, "decided_by": "angle", "runner_up": [[2, 3], 180]}
    ]


def test_the_smaller_column_beats_the_smaller_row():
    (twist,) = events(CENTRES_TIE, "twist")
    assert (twist["centre"], twist["decided_by"], twist["runner_up"]) == ([3, 2], "column", [[2, 4], 90])


def test_the_holes_of_all_relics_are_filled_together_by_columns_from_the_bottom():
    first, *_ = events(f"1 17/{SAMPLE_BOARD}/{SAMPLE_WALL}", "refill")
    assert first["cells"] == [[3, 1], [2, 1], [2, 2], [1, 2], [2, 3], [1, 3], [2, 4]]


def test_a_turn_that_wins_nothing_turns_nothing_prints_nothing_and_is_the_last():
    first, last = gridjudge.replay("ruins", lines(ENDS_IN_TURN_2))
    assert (last.events, last.state["board"]) == ([{"kind": "end"}], first.state["board"])
    assert gridjudge.solve("ruins", lines(ENDS_IN_TURN_2)) == [3]


def test_the_wall_may_be_used_to_its_last_piece():
    assert PROBLEM.expected(PROBLEM.read_within_limits(lines(f"2 17/{SAMPLE_BOARD}/{SAMPLE_WALL}"))) == "17"
    assert [(PROBLEM.expected(case), case.count) for case in PROBLEM.edge_cases()] == [("300", 300)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"1 16/{SAMPLE_BOARD}/{SAMPLE_WALL[:-2]}", "turn 1 needs more than its 16 pieces"),
        (f"1 17/7 7 7{SAMPLE_BOARD[5:]}/{SAMPLE_WALL}", r"no relic, but \(1,1\), \(1,2\), \(1,3\), \(2,2\), \(3,2\)"),
        (f"1 17/3 1 5 5 2/4 2 4 6 7/7 1 2 7 4/4 6 4 6 3/6 4 5 2 7/{SAMPLE_WALL}", "first turn must win something"),
    ],
)
def test_a_broken_guarantee_is_refused_with_its_cause(text, cause):
    with pytest.raises(gridjudge.InputError, match=cause):
        PROBLEM.read_within_limits(lines(text))


def test_a_wall_on_several_lines_reaches_a_solution_on_one():
    split = PROBLEM.read(lines(f"1 17/{SAMPLE_BOARD}/{SAMPLE_WALL.replace(' ', '/')}"))
    assert PROBLEM.given(split) == lines(f"1 17/{SAMPLE_BOARD}/{SAMPLE_WALL}/")


def test_a_long_game_shrinks_to_one_short_turn_with_wall_to_spare():
    def fails(case):
        return answer_by(PROBLEM, VARIANTS["try-score/largest"], case) not in (None, PROBLEM.expected(case))

    random = Random(0)
    games = (PROBLEM.generate(random, 1) for _ in range(50))
    small = shrink_while(PROBLEM, next(case for case in games if case.turns > 5 and fails(case)), fails)
    (won,) = PROBLEM.played(small).answer
    assert won <= 9
    assert small.count == won + 20


def test_a_crash_where_nothing_can_be_won_is_named():
    def answer(case):
        return None if "nothing-found" in PROBLEM.played(case).noticed else PROBLEM.expected(case)

    assert check_answers(PROBLEM, answer).report().mistakes == ["no-stop"]


@thorough
def test_a_block_that_is_only_tried_in_place_does_not_count_as_turned(write):
    source = edited(
        EXAMPLES / "ruins" / "wrong.py",
        "                turned = board\n",
        "                before = board\n",
        "turned = rotate(turned, x, y)\n",
        "board = rotate(board, x, y)\n",
        "                score = len(find(turned))\n",
        "                score = len(find(board))\n                turned, board = board, before\n",
    )
    departure = gridjudge.check("ruins", write("a.py", source), input=lines(CENTRES_TIE)).departure
    assert departure["step"] == 1
    assert departure["phase"] in (None, "explore")
