import io

import pytest

import gridjudge
from gridjudge.core import reading
from gridjudge.core.files import decode, read_stream
from gridjudge.problems import BUILT_IN, find_problem

SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "cp949 with a heading": lambda text: f"입력 예제 1\n{text}".encode("cp949"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "commas": lambda text: text.replace(" ", ", "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "full-width": lambda text: text.replace(" ", "\u3000").replace("1", "\uff11").replace(",", "\uff0c"),
    "zero-width": lambda text: "\u200b" + text,
    "blank lines": lambda text: "\n\n" + text.replace("\n", " \n\n"),
    "one line": lambda text: text.replace("\n", " "),
    "headings": lambda text: f"## Test case 12\n예제 1\n[입력]\n{text}",
    "numbered heading": lambda text: f"1번 예제\n{text}",
    "label on the first line": lambda text: f"입력: {text}",
    "code fence": lambda text: f"```text\n{text}```\n",
    "with its answer": lambda text: f"입력 예제 1\n{text}\n출력 예제 1\n17\n",
    "ctrl-z": lambda text: text + "\x1a",
}


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_file_as_people_save_it_reads_like_a_clean_one(name):
    problem = find_problem(name)
    clean = problem.write(case := problem.read(problem.samples[-1]))
    for form, save in SAVED_AS.items():
        saved = save(clean)
        assert problem.read(decode(saved) if isinstance(saved, bytes) else saved) == case, form


@pytest.mark.parametrize(
    "text",
    [
        "[[0,0,1],[0,0,0],[1,1,0]]",
        "[\n [0, 0, 1],\n [0, 0, 0],\n [1, 1, 0],\n]\n",
        "{{0,0,1},{0,0,0},{1,1,0}};",
        "board = [[0,0,1],[0,0,0],[1,1,0]]",
        "board =\n[[0,0,1],[0,0,0],[1,1,0]]",
        "int[][] board = new int[][] {{0,0,1},\n{0,0,0},{1,1,0}};",
        "vector<vector<int>> board = {\n{0,0,1},{0,0,0},{1,1,0}};",
        "print(solution([[0,0,1],[0,0,0],[1,1,0]]))",
        "[0,0,1]\n[0,0,0]\n[1,1,0]",
        "[[0 0 1]\n [0 0 0]\n [1 1 0]]",
        "board\tresult\n[[0,0,1],[0,0,0],[1,1,0]]\t1400",
        "테스트 1\n입력값 〉\t[[0, 0, 1], [0, 0, 0], [1, 1, 0]]\n기댓값 〉\t1400\n실행 결과 〉",
        "001\n000\n110",
        "3\n001\n000\n110",
        "3\n0 0 1\n0 0 0\n1 1 0",
        "3 3\n0,0,1\n0,0,0\n1,1,0",
        "3 0 0 1 0 0 0 1 1 0",
        "0 0 1 0 0 0 1 1 0",
        "001 000 110",
    ],
)
def test_the_forms_of_a_track_board(text):
    track = find_problem("track")
    assert track.arguments(track.read(text)) == [[[0, 0, 1], [0, 0, 0], [1, 1, 0]]]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("0", 0),
        ("1\n0", 0),
        ("0\n0", 100),
        ("0 0 0", 200),
        ("00 00 00", 800),
        ("10\n" + "0000000000\n" * 10, 2300),
        ("11\n" + "00000000000\n" * 11, 2500),
    ],
)
def test_a_size_is_told_from_cells(text, answer):
    assert gridjudge.solve("track", text) == answer


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("turret", " \n", None, "empty"),
        ("turret", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff", None, "not a text file"),
        ("turret", "2 2 1\n1 2\n", 2, "lacks 2 numbers"),
        ("turret", "2 2 1\n1\n3 4\n", 2, "has 1 number, but a line of the board needs 2"),
        ("turret", "2 2 1\n1 2\n3 4\n\n5\n", 5, "goes on with 5"),
        ("turret", "2 2 1\n1 2\n3 5,000\n", 3, "has 3 numbers"),
        ("turret", "heading\n2 2 1\n1 2\n3 -4\n", 4, "is -4"),
        ("turret", "2 2 1\n1 2\n3 4.5\n", 3, "'4.5' is not a whole number"),
        ("turret", "2 2 1\n1 2\n3 1_0\n", 3, "not a whole number"),
        ("turret", "1 1 1\n" + "9" * 5000, 2, "too large"),
        ("turret", "0 2 1\n", 1, "N must be"),
        ("turret", "100000 100000 1\n", 1, "limit is 16,777,216"),
        ("turret", "1 1 10000001\n1", 1, "K must be"),
        ("knights", "5000 1 1\n", 1, "limit is 16,777,216"),
        ("knights", "2 2 0\n0 0\n0 0\n1 1 2 1 5\n2 1 1 2 5\n", 5, "Knight 2 overlaps knight 1"),
        ("knights", "2 1 0\n0 2\n0 0\n1 1 1 2 5\n", 4, "wall at (1,2)"),
        ("knights", "2 1 0\n0 0\n0 0\n2 2 2 1 5\n", 4, "sticks out"),
        ("knights", "2 1 0\n0 0\n0 3\n1 1 1 1 5\n", 3, "is 3"),
        ("knights", "2 1 1\n0 0\n0 0\n1 1 1 1 0\n1 1\n", 4, "health"),
        ("knights", "2 1 2\n0 0\n0 0\n1 1 1 1 5\n1 1\n2 1\n", 6, "knight number"),
        ("knights", "2 1 1\n0 0\n0 0\n1 1 1 1 5\n1 4\n", 5, "direction"),
        ("track", "[[0,0],\n[0]]", 2, "Row 2 has 1 cell"),
        ("track", "[[0,0],\n[2,0]]", 2, "'2'"),
        ("track", "[[0,0,0],\n[0,10]]", 2, "'10'"),
        ("track", "[[0,0],\n[0,0]", 2, "closing bracket"),
        ("track", "[[0,0],\n[0,0]] x", 2, "'x'"),
        ("track", "10\n00", 1, "start"),
        ("track", "00\n01", 2, "goal"),
        ("track", "4\n000\n000\n000", 1, "says 4x4"),
        ("track", "3 0 0 0 0", 1, "4 cells follow"),
    ],
)
def test_bad_input_names_the_line_and_the_cause(name, text, line, cause):
    with pytest.raises(gridjudge.InputError) as raised:
        gridjudge.solve(name, text)
    assert raised.value.line == line
    assert cause in str(raised.value)


def test_no_number_is_split_between_chunks(monkeypatch):
    monkeypatch.setattr(reading, "_CHUNK", 4)
    assert list(reading.Numbers("123456 22\n3333 4").table("cells", 2, 2).values) == [123456, 22, 3333, 4]


def test_an_endless_stream_is_refused():
    with pytest.raises(gridjudge.InputError, match="1 MB"):
        read_stream(io.BytesIO(bytes(3 << 20)), 1)
