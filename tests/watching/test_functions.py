"""A function's locals, and the ways of keeping a set of marks. Each program ignores its sixth command."""

import pytest

from gridjudge.problems import find_problem
from tests.support import EXAMPLES, quick_if
from tests.watching.watchers import watcher_of

COMMANDS = "5, [[1,0,0,1],[1,1,1,1],[2,1,0,1],[2,2,1,1],[5,0,0,1],[5,1,0,1],[4,2,1,1]]"

PYTHON = """\
def solution(n, build_frame):
    {make}
    def has(x, y, a):
        return 0 <= x <= n and 0 <= y <= n and bool({has})
    def put(x, y, a, b):
        {put}
    def held(x, y, a):
        if a == 0:
            return y == 0 or has(x, y - 1, 0) or has(x, y, 1) or has(x - 1, y, 1)
        return has(x, y - 1, 0) or has(x + 1, y - 1, 0) or (has(x - 1, y, 1) and has(x + 1, y, 1))
    def standing():
        return [[x, y, a] for x in range(n + 1) for y in range(n + 1) for a in (0, 1) if has(x, y, a)]
    for number, (x, y, a, b) in enumerate(build_frame, 1):
        put(x, y, a, b)
        if not all(held(*piece) for piece in standing()) or (number, x, y) == (6, 5, 1):
            put(x, y, a, 1 - b)
    return standing()
"""
PYTHON_STORES = {
    "set of tuples": ("s = set()", "(x, y, a) in s", "(s.add if b else s.discard)((x, y, a))"),
    "a set for each kind": ("s = [set(), set()]", "(x, y) in s[a]", "(s[a].add if b else s[a].discard)((x, y))"),
    "dict of flags": ("s = {}", "s.get((x, y, a))", "s[x, y, a] = b"),
    "padded, by y first": (
        "s = [[[0, 0] for _ in range(n + 3)] for _ in range(n + 3)]",
        "s[y + 1][x + 1][a]",
        "s[y + 1][x + 1][a] = b",
    ),
    "top down": ("s = [[[0, 0] for _ in range(n + 1)] for _ in range(n + 1)]", "s[n - y][x][a]", "s[n - y][x][a] = b"),
    "bits": (
        "s = [[0] * (n + 1) for _ in range(n + 1)]",
        "s[x][y] >> a & 1",
        "s[x][y] = s[x][y] & ~(1 << a) | b << a",
    ),
}

# C++ and Java share these. Their boards have a margin of one.
_HELD = """held(int x, int y, int a) {
    if (a == 0) return y == 1 || s[0][x][y - 1] || s[1][x][y] || s[1][x - 1][y];
    return s[0][x][y - 1] || s[0][x + 1][y - 1] || (s[1][x - 1][y] && s[1][x + 1][y]);
}"""
_EACH_PIECE = (
    "for (int x = 1; x < n + 2; x++) for (int y = 1; y < n + 2; y++) for (int a = 0; a < 2; a++) if (s[a][x][y])"
)
_PLAY = f"""int number = 0;
for (COMMAND c : frame) {{
    int loose = ++number == 6 && c[0] == 5 && c[1] == 1 ? 1 : 0;
    s[c[2]][c[0] + 1][c[1] + 1] = c[3] == 1;
    {_EACH_PIECE} if (!held(x, y, a)) loose++;
    if (loose > 0) s[c[2]][c[0] + 1][c[1] + 1] = c[3] != 1;
}}"""
CPP = f"""#include <vector>
using namespace std;
bool s[2][103][103];
bool {_HELD}
vector<vector<int>> solution(int n, vector<vector<int>> frame) {{
{_PLAY.replace("COMMAND", "auto&")}
vector<vector<int>> left;
{_EACH_PIECE} left.push_back({{x - 1, y - 1, a}});
return left;
}}
"""
JAVA = f"""import java.util.*;
class Solution {{
boolean[][][] s = new boolean[2][103][103];
boolean {_HELD}
public int[][] solution(int n, int[][] frame) {{
{_PLAY.replace("COMMAND", "int[]")}
List<int[]> left = new ArrayList<>();
{_EACH_PIECE} left.add(new int[] {{x - 1, y - 1, a}});
return left.toArray(new int[0][]);
}}
}}
"""


def designs():
    for name, (make, has, put) in PYTHON_STORES.items():
        yield quick_if(name == "set of tuples", ".py", PYTHON.format(make=make, has=has, put=put), id=name)
    yield quick_if(False, ".cpp", CPP, id="C++")
    yield quick_if(False, ".java", JAVA, id="Java")


@pytest.mark.parametrize(("suffix", "source"), list(designs()))
def test_each_way_of_keeping_marks(write, suffix, source):
    problem = find_problem("beams")
    case = problem.read(COMMANDS)
    with watcher_of(problem, write("a" + suffix, source)) as watcher:
        found = watcher.sight(case).departure
        assert watcher.sight(case.cut(5)).state_is_right
    assert (found.step.step, found.subject, found.expected, found.got) == (6, {"mark": [5, 1, 0]}, 1, 0)
    assert str(found.described) == "a pillar at (5,1)"
    assert [5, 1, 0] in found.step.state["pieces"]
    assert found.held["pieces"] == [piece for piece in found.step.state["pieces"] if piece != [5, 1, 0]]


def test_a_wrong_order_at_a_shared_point_is_not_blamed_on_the_list_of_pieces(write):
    problem = find_problem("beams")
    source = (EXAMPLES / "beams/wrong.py").read_text(encoding="utf-8")
    source = source.replace("near = [(x, y, 0),", "near = [(x, y, 0), (x + 1, y, 0),").replace("set()", "[]")
    source = source.replace(".add(", ".append(").replace("sorted(built)", "sorted(built, key=lambda piece: piece[:2])")
    with watcher_of(problem, write("a.py", source)) as watcher:
        sighting = watcher.sight(problem.read("5, [[0, 0, 0, 1], [0, 1, 1, 1], [0, 1, 0, 1]]"))
    assert (sighting.departure, sighting.state_is_right) == (None, True)
