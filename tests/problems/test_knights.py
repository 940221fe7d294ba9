import pytest

from gridjudge.checking.examiner import Examiner
from gridjudge.checking.fresh import is_a_coincidence
from gridjudge.core.mistakes import answer_by
from gridjudge.kit import Lost, Reshaping, mirrors
from gridjudge.problems.knights import PROBLEM
from gridjudge.problems.knights.box import Box, Rectangle
from gridjudge.runs.records import Limits
from gridjudge.runs.waiting import finish
from tests.in_process import InProcess, check_answers
from tests.support import effort, thorough

VARIANTS = {variant.id: variant.rules for variant in PROBLEM.catalogue().variants}
TRAPS = "1 1 1 1\n" * 4
FORK = "1 1 2 1 9\n1 2 1 1 9\n2 2 1 1 9\n"

ON_A_GRID = """
side, n, q = map(int, input().split())
ground = {(r, c): int(cell) for r in range(side) for c, cell in enumerate(input().split())}
body, limit, lost = {}, {}, {}
for i in range(1, n + 1):
    r, c, h, w, limit[i] = map(int, input().split())
    body[i], lost[i] = [(r + y - 1, c + x - 1) for y in range(h) for x in range(w)], 0
grid = {cell: i for i in body for cell in body[i]}

def ahead(i):
    return [(r + down, c + right) for r, c in body[i]]

def can_go(i):
    for cell in ahead(i):
        if ground.get(cell, 2) == 2:
            return False
        other = grid.get(cell, i)
        if other != i and other not in chain and not can_go(other):
            return False
    chain.append(i)
    return True

def erase(i):
    for cell in body[i]:
        grid.pop(cell, None)

def shift(i):
    erase(i)
    body[i] = ahead(i)
    grid.update(dict.fromkeys(body[i], i))
    if i != first:
        lost[i] += sum(ground.get(cell) == 1 for cell in body[i])
    if lost[i] >= limit[i]:
        erase(i)

chain = []
for _ in range(q):
    first, d = map(int, input().split())
    down, right = [(-1, 0), (0, 1), (1, 0), (0, -1)][d]
    if lost[first] < limit[first] and can_go(first):
        for i in chain:
            shift(i)
    chain.clear()
print(sum(lost[i] for i in body if lost[i] < limit[i]))
"""
BY_RECTANGLES = """
side, n, q = map(int, input().split())
ground = [input().split() for _ in range(side)]
knights = [list(map(int, input().split())) for _ in range(n)]
lost = [0] * n

def plan(chain):
    for i in chain:
        r, c, h, w, _ = knights[i]
        r, c = r + down, c + right
        if min(r, c) < 1 or max(r + h, c + w) > side + 1:
            return []
        for cell in (cell for row in ground[r - 1 : r + h - 1] for cell in row[c - 1 : c + w - 1]):
            if cell == "2":
                return []
            traps[i] += cell == "1"
        for j, (y, x, tall, wide, k) in enumerate(knights):
            if j not in chain and lost[j] < k and y < r + h and r < y + tall and x < c + w and c < x + wide:
                chain.append(j)
    return chain

traps = [0] * n
for _ in range(q):
    first, d = map(int, input().split())
    first -= 1
    down, right = [(-1, 0), (0, 1), (1, 0), (0, -1)][d]
    traps = [0] * n  # afresh
    for i in plan([first]) if lost[first] < knights[first][4] else []:
        knights[i][0] += down
        knights[i][1] += right
        lost[i] += traps[i] * (i != first)
        traps[i] = 0
print(sum(lost[i] for i in range(n) if lost[i] < knights[i][4]))
"""
FAULTS = {
    "counts kept": ("stale-marks", BY_RECTANGLES, "traps = [0] * n  # afresh", ""),
    "chain kept": ("stale-marks", ON_A_GRID, "    chain.clear()", "        chain.clear()"),
    "moved at once": ("partial-move", ON_A_GRID, "chain.append(i)", "shift(i)"),
    "hurt at once": (
        "damage-on-blocked",
        BY_RECTANGLES,
        'traps[i] += cell == "1"',
        'lost[i] += cell == "1" and i != first',
    ),
    "near end first": ("grid-overwrite", ON_A_GRID, "for i in chain:", "for i in chain[-2::-1] + [first]:"),
    "corner erased": ("dead-remains", ON_A_GRID, "        erase(i)", "        del grid[body[i][0]]"),
    "dead drawn again": ("dead-commanded", ON_A_GRID, "lost[first] < limit[first] and ", ""),
    "own width": ("overlap-test", BY_RECTANGLES, "c < x + wide", "c < x + w"),
    "one end": ("overlap-test", BY_RECTANGLES, "y < r + h and", "y <= r + h and"),
    "pushed unchecked": (
        "wall-check-slip",
        ON_A_GRID,
        "if ground.get(cell, 2) == 2",
        "if i == first and ground.get(cell, 2) == 2",
    ),
    "sum to L": ("size-mixup", BY_RECTANGLES, "for i in range(n) if", "for i in range(min(n, side)) if"),
    "N orders": ("size-mixup", BY_RECTANGLES, "range(q)", "range(min(n, q))"),
    "twice the damage": ("damage-miscounted", BY_RECTANGLES, "lost[i] += traps[i]", "lost[i] += 2 * traps[i]"),
}


def answering(source):
    code = compile(source, "solution", "exec")

    def answer(case):
        printed = []
        try:
            exec(code, {"input": iter(case.write().splitlines()).__next__, "print": printed.append})
        except RecursionError:  # two knights that a fault has left on top of each other push one another for ever
            return None
        return str(printed[0])

    return answer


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


@pytest.mark.parametrize("source", [ON_A_GRID, BY_RECTANGLES], ids=["grid", "rectangles"])
def test_the_programs_are_right_without_their_faults(source):
    suite = PROBLEM.catalogue().suite
    assert list(map(answering(source), map(PROBLEM.read, suite.inputs))) == suite.answers


@pytest.mark.parametrize("fault", list(FAULTS)[: effort(3, None)])
def test_a_fault_in_a_program_gets_its_name_alone(fault):
    mistake, source, right, wrong = FAULTS[fault]
    assert source.count(right) == 1
    assert check_answers(PROBLEM, answering(source.replace(right, wrong))).report().mistakes == [mistake]


@pytest.mark.parametrize("has_the_fault", [True, False])
def test_a_wrong_answer_that_stays_without_the_fault_is_no_evidence_of_it(has_the_fault):
    suite, rules = PROBLEM.catalogue().suite, VARIANTS["dead-remains/as-wall"]
    zeros = [PROBLEM.read(suite.inputs[at]) for at, got in suite.wrong["dead-remains/as-wall"].items() if got == "0"]
    runner = InProcess(PROBLEM, lambda case: answer_by(PROBLEM, rules, case) if has_the_fault else "0")
    examiner = Examiner(PROBLEM, runner, Limits())
    evidence = [finish(examiner.plainly(case)) for case in zeros]
    assert finish(is_a_coincidence(examiner, (rules, PROBLEM.rules), evidence)) is not has_the_fault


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
