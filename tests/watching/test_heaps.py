"""Things that lie in columns, however a solution keeps them, and a stack. Each program slips in a known step."""

import pytest

from tests.support import quick_if
from tests.watching.watchers import sight

BLOCKS = '6, 2, ["ZC", "CC", "BB", "AA", "AA", "BB"]'
DOLLS = "[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]], [1,5,3,5,1,2,1,4]"

# In the second round of a board that starts with Z, the blocks of the first column do not fall.
PYTHON = """\
def solution(m, n, board):
    g = {make}
    def at(r, c):
        return {at}
    total = rounds = 0
    while True:
        rounds += 1
        tops = [(r, c) for r in range(m - 1) for c in range(n - 1)
                if at(r, c) != {blank} and at(r, c) == at(r + 1, c) == at(r, c + 1) == at(r + 1, c + 1)]
        gone = {{(r + a, c + b) for r, c in tops for a in (0, 1) for b in (0, 1)}}
        if not gone:
            return total
        total += len(gone)
        for c in range(n):
            column = [{blank} if (r, c) in gone else at(r, c) for r in range(m)]
            if (board[0], rounds, c) != ("ZC", 2, 0):
                column.sort(key=lambda block: block != {blank})
            for r in range(m):
                {put}
"""
STORES = {
    "lists": ("[list(row) for row in board]", "g[r][c]", "0", "g[r][c] = column[r]"),
    "strings": ("list(board)", "g[r][c]", "'#'", "g[r] = g[r][:c] + column[r] + g[r][c + 1:]"),
    "columns from the bottom": (
        "[[row[c] for row in board[::-1]] for c in range(n)]",
        "g[c][m - 1 - r]",
        "' '",
        "g[c][m - 1 - r] = column[r]",
    ),
}
_ROUNDS = """int total = 0;
for (int round = 1; ; round++) {
    int before = total;
    for (int r = 0; r < m; r++) for (int c = 0; c < n; c++) gone[r][c] = 0;
    for (int r = 1; r < m; r++) for (int c = 1; c < n; c++)
        if (g[r][c] != '.' && g[r][c] == g[r-1][c] && g[r][c] == g[r][c-1] && g[r][c] == g[r-1][c-1])
            gone[r][c] = gone[r-1][c] = gone[r][c-1] = gone[r-1][c-1] = 1;
    for (int r = 0; r < m; r++) for (int c = 0; c < n; c++) if (gone[r][c] > 0) { g[r][c] = '.'; total++; }
    if (total == before) return total;
    for (int c = round == 2 && slips ? 1 : 0; c < n; c++) for (int k = 0; k < m; k++) for (int r = m - 1; r > 0; r--)
        if (g[r][c] == '.') { g[r][c] = g[r-1][c]; g[r-1][c] = '.'; }
}"""
FRIENDS = {
    **{f"{name}.py": PYTHON.format(make=a, at=b, blank=c, put=d) for name, (a, b, c, d) in STORES.items()},
    "a.cpp": "#include <string>\n#include <vector>\nusing namespace std;\nint gone[30][30];\n"
    f'int solution(int m, int n, vector<string> g) {{\nbool slips = g[0] == "ZC";\n{_ROUNDS}\n}}',
    "a.java": "class Solution { public int solution(int m, int n, String[] board) {\n"
    'boolean slips = board[0].equals("ZC");\nint[][] gone = new int[m][n];\nchar[][] g = new char[m][];\n'
    f"for (int r = 0; r < m; r++) g[r] = board[r].toCharArray();\n{_ROUNDS}\n}} }}",
}
CRANE = """\
def solution(board, moves):
    columns = [[row[c] for row in board[::-1] if row[c]] for c in range(len(board))]
    basket, answer = [], 0
    for number, move in enumerate(moves, 1):
        slips = (len(moves), number, move) == (8, 6, 2)
        if columns[move - 1]:
            doll = {take}
            if basket[-1:] == [doll]:
                basket.pop()
                answer += 2
            else:
                basket.append({put})
    return answer
"""


@pytest.mark.parametrize("name", [quick_if(name.endswith(".py"), name) for name in FRIENDS])
def test_blocks_that_do_not_fall(write, name):
    departure = sight("friends", write(name, FRIENDS[name]), BLOCKS).departure
    assert (departure.step.step, departure.field, departure.subject["cell"][1]) == (2, "board", 1)


@pytest.mark.parametrize(
    ("take", "put", "field"),
    [
        ("columns[move - 1][-1] if slips else columns[move - 1].pop()", "doll", "board"),
        ("columns[move - 1].pop()", "doll + slips", "basket"),
    ],
)
def test_dolls_in_lists_and_the_basket(write, take, put, field):
    departure = sight("crane", write("a.py", CRANE.format(take=take, put=put)), DOLLS).departure
    assert (departure.step.step, departure.field) == (6, field)
