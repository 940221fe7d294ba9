"""Real programs with a planted slip. tests/conformance tries every variant of every problem."""

import pytest

import gridjudge
from tests.support import EXAMPLES, edited, quick_if, thorough

SLIPS = [
    ("turret", "no-early-stop", "len(turrets) == 1", "not turrets"),
    ("turret", "no-early-stop", "if len(turrets) == 1:\n        break", "turrets[1]"),
    ("turret", "n-m-mixup", "[[0] * m for _ in range(n)]", "[[0] * n for _ in range(m)]"),
    ("turret", "tie-break-wrong", "-(x + y), -y", "-(x + y), -x"),
    ("turret", "attack-time-wrong", "range(1, k + 1)", "range(k)"),
    ("turret", "laser-path-priority", "(0, -1), (-1, 0)]", "(-1, 0), (0, -1)]"),
    ("turret", "laser-or-bomb-choice", "if victims is None:", "if not victims:"),
    ("turret", "repair-wrong-set", "(x, y) != attacker and (x, y) != target", "(x, y) != attacker"),
    (
        "turret",
        "bomb-area-wrong",
        "cell != target and cell != attacker",
        "cell != target and cell[0] != attacker[0] and cell[1] != attacker[1]",
    ),
    (
        "turret",
        "edge-wrap-wrong",
        "if cell != target and",
        "if 0 <= target[0] + dx < n and 0 <= target[1] + dy < m and cell != target and",
    ),
    ("turret", "name-or-syntax-error", "from collections import deque", ""),
    ("turret", "extra-output", "    ax, ay = attacker", "    ax, ay = attacker\n    print(attacker, target)"),
    ("knights", "dead-remains", "j in group or k2 <= 0", "j in group"),
    ("knights", "commander-damaged", "if i != start:", "if True:"),
    ("knights", "sum-includes-dead", " if knights[i][4] > 0))", "))"),
    ("knights", "border-check", "r + h > size or c + w > size", "r + h >= size or c + w >= size"),
    (
        "knights",
        "overlap-test",
        "r < r2 + h2 and r2 < r + h and c < c2 + w2",
        "r <= r2 + h2 and r2 < r + h and c <= c2 + w2",
    ),
    ("knights", "direction-slip", "DC = [0, 1, 0, -1]", "DC = [0, -1, 0, 1]"),
    ("knights", "dead-commanded", "if knights[start][4] <= 0:\n        continue", "assert knights[start][4] > 0"),
    ("knights", "scaffold-io", "size, n, q =", "import os; os.open('sample_input.txt', 0)\nsize, n, q ="),
    ("track", "corner-price", "+= 500", "+= 400"),
    ("track", "first-step-corner", "(0, 0, -1, 0)", "(0, 0, 0, 0)"),
    ("track", "only-right-down", ", (0, -1), (-1, 0)]", "]"),
    ("track", "small-infinity", "10**9", "99999"),
    ("track", "never-revisited", "new_cost < best[nx][ny][d]", "best[nx][ny][d] == 10**9"),
]


@pytest.mark.parametrize(
    ("name", "mistake", "old", "new"), [quick_if(at % 12 == 0, *slip, id=slip[1]) for at, slip in enumerate(SLIPS)]
)
def test_a_slip_in_a_learners_own_code_is_named(write, name, mistake, old, new):
    assert gridjudge.check(name, write("a.py", edited(EXAMPLES / name / "right.py", old, new))).mistakes == [mistake]


@thorough
def test_three_faults_at_once(write):
    source = edited(EXAMPLES / "turret/wrong.py", "len(turrets) == 1", "not turrets", "-(x + y), -y", "x + y, -y")
    report = gridjudge.check("turret", write("a.py", source))
    assert sorted(report.mistakes) == ["bomb-hits-attacker", "no-early-stop", "tie-break-wrong"]
    assert [rule for rule, status in report.rules.items() if status == "wrong"] == ["ties", "bomb", "ending"]
