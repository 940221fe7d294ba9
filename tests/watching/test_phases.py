"""Steps and phases on problems that declare their state and write no code for watching."""

import pytest

import gridjudge
from gridjudge.problems import find_problem
from gridjudge.watching import truth
from tests.support import EXAMPLES, edited, line_of, quick_if, thorough
from tests.watching.watchers import example_of, sight, watcher_of

# For three turns Rudolph runs right along row 1, Santa 1 comes to meet him, and Santa 2 walks up column 1.
RUDOLPH = "12 4 2 1 1\n1 1\n1 1 10\n2 12 1\n"
# Person 1 enters at (1,1) and arrives in minute 4. Person 2 enters at (4,1) and arrives in minute 5.
BREAD = "4 2\n1 0 0 0\n0 0 0 0\n0 0 0 0\n1 0 0 0\n1 4\n4 4\n"
TURRET = "4 5 6\n1 0 900 0 0\n0 860 0 870 0\n0 880 0 0 890\n0 0 0 0 500\n"


def where(found):
    return found.step.step, found.phase and found.phase.name, found.field, found.subject, found.expected, found.got


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        quick_if(
            True,
            "rx, ry = rx + dx, ry + dy",
            "rx, ry = rx + dx + (turn == 3), ry + dy",
            (3, "rudolph", "rudolph_row", {}, 1, 2),
            id="two plain integers",
        ),
        quick_if(
            False,
            "if not alive[i] or turn < wake[i]:",
            "if not alive[i] or turn < wake[i] or (turn, i) == (3, 2):",
            (3, "santa", "row", {"piece": 2}, 9, 10),
            id="a move left out",
        ),
        quick_if(
            False,
            "score[i] += 1\n",
            "score[i] += 1 + (turn == 2 and i == 2)\n",
            (2, "survival", "scores", {"piece": 2}, 2, 3),
            id="a score",
        ),
    ],
)
def test_the_phase_of_a_fault(write, old, new, expected):
    source = edited(example_of("rudolph"), old, new)
    assert where(sight("rudolph", write("a.py", source), RUDOLPH).departure) == expected


@thorough
def test_the_report_says_whose_move_it_was(cli, write):
    step = "x, y = x + way[0], y + way[1]"
    source = edited(example_of("rudolph"), step, f"{step}; score[i] += 5 * ((turn, i) == (3, 2))")
    out = " ".join(cli("check", "rudolph", write("a.py", source), "--input", write("in.txt", RUDOLPH)).out.split())
    assert "urn 3, when Santa 2 moves" in out
    assert "the score of Santa 2 should be" in out


def test_a_fault_at_the_end_of_a_move_is_not_laid_on_the_next_phase(write):
    late = "    if turn == 3:\n        pos[2] = (7, 7)\n    for i in range(1, p + 1):\n        if alive[i]:"
    source = edited(example_of("rudolph"), "    for i in range(1, p + 1):\n        if alive[i]:", late)
    assert where(sight("rudolph", write("a.py", source), RUDOLPH).departure)[:3] == (3, None, "row")


@thorough
def test_a_program_that_plays_on_after_the_end_has_the_right_state(write):
    source = edited(example_of("rudolph"), "not targets:\n        break", "not targets:\n        continue")
    assert sight("rudolph", write("a.py", source), "3 900 1 3 3\n1 1\n1 1 2\n").state_is_right


def test_a_game_with_no_count_of_turns(write):
    source = edited(example_of("bread"), "people[i] = best", "people[i] = people[i] if (time, i) == (4, 1) else best")
    found = sight("bread", write("a.py", source), BREAD).departure
    assert where(found) == (4, "walk", "column", {"piece": 2}, 3, 2)
    assert (found.variable, found.stored, found.lines) == ("people[1][1]", 1, [])


@thorough
def test_a_mark_that_is_missing(write):
    source = edited(
        example_of("bread"), "            board[x][y] = CLOSED\n", "            board[x][y] = CLOSED * (y != 3)\n"
    )
    found = sight("bread", write("a.py", source), BREAD).departure
    assert where(found)[2:] == ("closed", {"cell": [1, 4]}, 1, 0)
    assert (found.step.step, str(found.described)) == (4, "a closed cell at (1,4)")


@thorough
def test_marks_that_are_kept_on_two_boards_are_not_missing(write):
    """Its answers are often wrong, so that a board with only half of the marks would seem to be the cause."""
    source = edited(
        example_of("bread"),
        *("people = []\n", "people = []\ntaken = [[False] * n for _ in range(n)]\n"),
        *("            board[x][y] = CLOSED\n", "            taken[x][y] = True\n"),
        *("board[nx][ny] != CLOSED", "board[nx][ny] != CLOSED and not taken[nx][ny]"),
        *("print(time)", "print(time + 1)"),
    )
    assert not sight("bread", write("a.py", source), BREAD).departure


def test_work_that_is_put_off_until_the_next_step_is_no_fault(write):
    source = (EXAMPLES / "turret/right.py").read_text(encoding="utf-8")
    lazy = edited(
        source[: source.index("    for x, y in live_turrets():")],
        "for turn in range(1, k + 1):\n",
        "rested = []\nfor turn in range(1, k + 1):\n    while rested:\n        x, y = rested.pop()\n"
        "        field[x][y] += 1\n",
        *("+= n + m", "+= n + m + (turn == 3)"),
    )
    lazy += "    rested = [cell for cell in live_turrets() if cell not in (attacker, target, *victims)]\n"
    lazy += "print(max(field[x][y] + ((x, y) in rested) for x, y in live_turrets()))\n"
    problem = find_problem("turret")
    with watcher_of(problem, write("a.py", lazy)) as watcher:
        case = problem.read(TURRET)
        assert not watcher.sight(case.cut(2)).departure
        assert watcher.sight(case).departure.step.step == 3


@thorough
def test_an_answer_for_each_turn_shows_a_fault_that_leaves_the_board_right(write):
    source = edited(example_of("ruins"), "answer.append(total)", "answer.append(total + len(answer))")
    report = gridjudge.check("ruins", write("a.py", source), input=find_problem("ruins").samples[1])
    assert (report.departure["step"], report.departure["field"], report.state_is_right) == (2, "answer", True)


@thorough
def test_the_lines_of_a_board_that_is_replaced(write):
    source = edited(example_of("ruins"), "(cell[1], -cell[0])", "(cell[1], cell[0] if answer else -cell[0])")
    found = sight("ruins", write("a.py", source), find_problem("ruins").samples[1]).departure
    assert (found.step.step, found.lines[-1]) == (2, line_of(source, "wall.popleft()"))


@thorough
def test_points_from_a_later_phase_are_not_taken_for_those_of_a_move_that_was_left_out(write):
    source = edited(example_of("rudolph"), "wake[i] = turn + 2", "wake[i] = max(wake[i], turn) + 2")
    found = sight("rudolph", write("a.py", source), "6 4 1 3 1\n1 2\n1 3 1\n").departure
    assert where(found) == (4, None, "scores", {"piece": 1}, 9, 8)


def test_only_the_start_of_a_very_long_game_is_compared(monkeypatch):
    monkeypatch.setattr(truth, "_MOST_STEPS", 5)
    seen = sight("turret", EXAMPLES / "turret/right.py", TURRET)
    assert not seen.state_is_right
    assert "up to and including Turn 5. The game is too long" in str(seen.note)


def test_scores_that_are_never_right_are_found_by_being_printed(write):
    source = edited(example_of("rudolph"), "score[i] += 1", "score[i] += 100")
    found = sight("rudolph", write("a.py", source), RUDOLPH).departure
    assert (found.step.step, found.variable, found.got - found.expected) == (1, "score[1]", 99)
