"""A function's arguments, by way of beams. The forms of a lone board are tested with track, in tests/core."""

import pytest

import gridjudge
from gridjudge.problems.beams import PROBLEM
from tests.support import require_module

COMMANDS = [[1, 0, 0, 1], [1, 1, 1, 1]]
ANSWER = [[1, 0, 0], [1, 1, 1]]


@pytest.mark.parametrize(
    "text",
    [
        "5,[[1,0,0,1],[1,1,1,1]]",
        "n = 5\nbuild_frame = [[1, 0, 0, 1],\n [1, 1, 1, 1],\n]",
        "n=5, build_frame=[[1,0,0,1],[1,1,1,1]]",
        "int n = 5;\nint[][] frame = new int[][] {{1,0,0,1},{1,1,1,1}};",
        "print(solution(5, [[1,0,0,1],[1,1,1,1]]))",
        "solution(\n5,\n[[1,0,0,1],[1,1,1,1]])",
        "n\tbuild_frame\tresult\n5\t[[1,0,0,1],[1,1,1,1]]\t[[1,0,0],[1,1,1]]",
        f"테스트 1\n입력값 〉\t5, {COMMANDS}\n기댓값 〉\t{ANSWER * 40}\n실행 결과 〉\t테스트를 통과하였습니다.",
        "5\n1 0 0 1\n1 1 1 1\n",
    ],
)
def test_every_form_is_written_back_as_the_site_prints_it(text):
    case = PROBLEM.read(text)
    assert (PROBLEM.write(case), PROBLEM.arguments(case)) == ("5, [[1, 0, 0, 1], [1, 1, 1, 1]]\n", [5, COMMANDS])


def test_a_count_that_is_not_written_follows_from_its_rows():
    assert PROBLEM.read(f"5, {COMMANDS}").count == 2
    assert gridjudge.solve("beams", "5, []") == []
    with pytest.raises(gridjudge.InputError, match="the number of commands must be from 1 to 1,000, but is 0"):
        PROBLEM.read_within_limits("5, []")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("5", 1, "`build_frame` is missing"),
        ("[[1,0,0,1]]", 1, "`n` is missing"),
        ("5.5, [[1,0,0,1]]", 1, "'5.5' is not a whole number"),
        ("0, [[0,0,0,1]]", 1, "n must be from 1"),
        ("5000, [[0,0,0,1]]", 1, "limit is 16,777,216"),
        ("5, 7, [[1,0,0,1]]", 1, "'7' does not belong here"),
        ("5, [[1,0,0,1],\n[1,1,1]]", 2, "row 2 of build_frame: It has 3 numbers, but needs 4: x, y, a, b."),
        ("5, [[1,0,0,1],[6,0,0,1]]", 1, "row 2 of build_frame: x must be from 0 to 5, but is 6."),
        ("5, [[1,0,2,1]]", 1, "row 1 of build_frame: a must be from 0 to 1, but is 2."),
        ("5, [[1,0,x,1]]", 1, "row 1 of build_frame: 'x' is not a whole number"),
        (f"5, [[1,0,0,{'9' * 5000}]]", 1, "too large"),
        ("5,\n[[1,0,0,1],\n[1,1,1,1]", 3, "closing bracket"),
        ("5, [[1,0,0,1]],[1,1,1,1]]", 1, "']' does not belong here"),
    ],
)
def test_bad_text_names_the_place_and_the_cause(text, line, cause):
    with pytest.raises(gridjudge.InputError) as raised:
        PROBLEM.read(text)
    assert (raised.value.line, cause in str(raised.value)) == (line, True), raised.value


def test_arguments_may_be_python_values():
    assert gridjudge.solve("beams", [5, COMMANDS]) == gridjudge.solve("beams", (5.0, [*map(tuple, COMMANDS)])) == ANSWER


def test_rows_may_be_a_numpy_array():
    require_module("numpy")
    import numpy

    assert str(gridjudge.solve("beams", (numpy.int64(5), numpy.array(COMMANDS)))) == str(ANSWER)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ([5], "a list of these arguments: n, build_frame"),
        (["5", COMMANDS], "''5'' is not a whole number"),
        ([5, [1, 0, 0, 1]], "`build_frame` must be a list of rows"),
        ([5, [[1, 0, None, 1]]], "row 1 of build_frame: 'None' is not a whole number"),
        ([5, [[1, 0, 1, 1]]], "row 1 of build_frame: A beam cannot lie on the floor"),
        ([5, [[1, 0, 0, 0]]], "Command 1 deletes the pillar at (1,0)"),
    ],
)
def test_a_bad_value_names_the_place_and_the_cause(value, cause):
    with pytest.raises(gridjudge.InputError) as raised:
        gridjudge.solve("beams", value)
    assert (raised.value.line, cause in str(raised.value)) == (None, True), raised.value
