"""Arguments other than numbers and one table: several tables, flat lists, strings and lone numbers."""

import pytest

import gridjudge
from gridjudge.problems import find_problem

KEY, LOCK = "[[0,0,0],[1,0,0],[0,1,1]]", "[[1,1,1],[1,1,0],[1,0,1]]"
DOLLS = "[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]]"
BLOCKS = '"CCBDE", "AAADE", "AAABF", "CCBBF"'
ROOMS = find_problem("distancing").samples[0]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("lock", f"key\tlock\tresult\n{KEY}\t{LOCK}\ttrue"),
        ("lock", f"key = {KEY}\nlock = {LOCK}"),
        ("lock", f"print(solution({KEY}, {LOCK}))"),
        ("lock", f"입력값 〉\t{KEY}, {LOCK}\n기댓값 〉\ttrue"),
        ("lock", "0 0 0\n1 0 0\n0 1 1\n\n1 1 1\n1 1 0\n1 0 1\n"),
        ("crane", f"board\tmoves\tresult\n{DOLLS}\t[1,5,3,5,1,2,1,4]\t4"),
        ("crane", f"int[][] board = {DOLLS};\nint[] moves = {{1,5,3,5,1,2,1,4}};"),
        ("friends", f"m\tn\tboard\tanswer\n4\t5\t[{BLOCKS}]\t14"),
        ("friends", f"solution(4, 5, [{BLOCKS}])".replace('"', "'")),
        ("friends", "4 5\nCCBDE\nAAADE\nAAABF\nCCBBF\n"),
        ("friends", "4, 5, [“CCBDE”, “AAADE”, “AAABF”, “CCBBF”]"),
        ("distancing", f"places\tresult\n{ROOMS}\t[1, 0, 1, 1, 1]"),
        ("distancing", f"String[][] places = {ROOMS};".replace('["', '{"').replace('"]', '"}')),
        ("commands", 'n\tm\tx\ty\tr\tc\tk\tresult\n3\t4\t2\t3\t3\t1\t5\t"dllrl"'),
        ("commands", "n = 3, m = 4, x = 2, y = 3, r = 3, c = 1, k = 5"),
        ("commands", "print(solution(3, 4, 2, 3, 3, 1, 5))"),
        ("buildings", find_problem("buildings").samples[0].replace("]], [[", "]]\t[[") + "\t10"),
    ],
)
def test_every_form_reads_as_the_sample(name, text):
    problem = find_problem(name)
    assert problem.read(text) == problem.read(problem.samples[0])


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("lock", KEY, "`lock` is missing"),
        ("lock", f"[[0,0,0],[1,0,0]], {LOCK}", "square"),
        ("crane", f"{DOLLS}, [1,6]", "item 2 of moves"),
        ("crane", f"{DOLLS}, [[1],[2]]", "moves"),
        ("crane", f"{DOLLS.replace('5,0,1', '101,0,1')}, [1]", "row 3 of board"),
        ("friends", f"5, 4, [{BLOCKS}]", "5x4"),
        ("friends", '2, 2, ["AB", "A1"]', "row 2 of board"),
        ("distancing", ROOMS.replace("OXXOX", "0XXOX"), "'0'"),
        ("distancing", ROOMS.replace('"OXXOX", ', ""), "places"),
        ("commands", "3, 4, 2, 3, 3, 1", "`k` is missing"),
        ("commands", "3, 4, 2, 3, 3, 1, 5, 6", "'6'"),
        ("commands", "3, 4, 4, 3, 3, 1, 5", "x must be from 1 to 3"),
    ],
)
def test_bad_text_names_the_cause(name, text, cause):
    with pytest.raises(gridjudge.InputError) as raised:
        gridjudge.solve(name, text)
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    ("name", "value"),
    [("friends", [2, 2, [[1, 1], [1, 1]]]), ("crane", [[[0]], 1]), ("distancing", ["POOOP"]), ("commands", [3, 4])],
)
def test_python_values_of_another_kind_are_refused(name, value):
    with pytest.raises(gridjudge.InputError):
        gridjudge.solve(name, value)
