"""`check` with no problem, part of a title, and a study group's folder."""

import csv
import re
import unicodedata
from urllib.parse import unquote

import pytest

from gridjudge.core.errors import InputError
from gridjudge.problems import find_problem, load_problems
from gridjudge.recognising.looks import arities_in, looks_like_a_solution
from gridjudge.recognising.names import Names
from gridjudge.showing.page import SIGNATURE
from tests.support import EXAMPLES, quick_if, thorough

WRONG = (EXAMPLES / "turret/wrong.py").read_text()
CRANE = (EXAMPLES / "crane/wrong.py").read_text()
SUM = "print(sum(map(int, input().split())))"


@pytest.fixture(scope="module")
def names():
    return Names(load_problems()[0])


@pytest.mark.parametrize(
    ("path", "source", "said"),
    [
        ("240325/포탑 부수기/destroy-the-turret", "", "turret"),
        (unicodedata.normalize("NFD", "삼성23상반기오전1번_포탑부수기/code"), "", "turret"),
        ("codetree/DestroyTheTurret2", "", "turret"),
        ("프로그래머스/3/67259. ［카카오 인턴］ 경주로 건설/a", "", "track"),  # noqa: RUF001
        ("programmers/p60059", "def solution(", "lock"),
        ("메이즈 러너/복습/루돌프의 반란", "", "rudolph"),
        ("my", "// https://www.codetree.ai/ko/frequent-problems/problems/maze-runner/description", "maze"),
        ("my", '"""\n코드트리 빵\n"""', "bread"),
        ("my", "# 코드트리 - 싸움땅 (2022 하반기)", "battleground"),
        ("240101/술래잡기 체스/odd-chess", "", "another"),
        ("백준/Gold/17679. 팩맨/팩맨", "", "pacman? another"),
        ("김철수_포탑부수기", "", "turret? another"),
        ("포탑 부수기", "# https://school.programmers.co.kr/learn/courses/30/lessons/60059", "turret? lock?"),
        ("격자 숫자 놀이", "# 포탑 부수기", "turret? another"),
        ("maze", "", "maze?"),
        ("boj/p1234", "", "another"),
        ("my", "# https://www.acmicpc.net/problem/1000", "another"),
        ("my", "# https://school.programmers.co.kr/learn/courses/30/lessons/12345", "another"),
        ("마법사 상어와 파이어볼", "", "another"),
        ("1주차/김철수", "# 이동한다", ""),
        ("0325/main", "", ""),
    ],
)
def test_what_a_path_and_comments_say(names, path, source, said):
    clues = names.clues(parts := path.split("/"), len(parts), source)
    doubts = [*(f"{problem.name}?" for problem in clues.hinted), *["another"] * clues.names_another]
    assert (clues.named.name if clues.named else " ".join(doubts)) == said


@pytest.mark.parametrize(
    ("path", "owner"),
    [
        ("김철수/포탑 부수기", "김철수"),
        ("3주차/포탑부수기/minsu", "minsu"),
        ("영희_포탑_부수기", "영희"),
        ("turret/main", None),
    ],
)
def test_whose_file_it_is(names, path, owner):
    assert names.owner_in(path.split("/")) == owner


@pytest.mark.parametrize(
    ("source", "looks"),
    [
        (SUM, True),
        (CRANE, True),
        ("print(1)", False),
        ("", False),
        (f"import shutil\n{SUM}", False),
        (f"{SUM}\nos.remove(a)", False),
    ],
)
def test_what_looks_like_a_solution(source, looks):
    assert looks_like_a_solution(source) == looks


@pytest.mark.parametrize(
    "source",
    [
        "def solution(a: list[list[int]], b: dict[int, int]) -> int:",
        "int solution(vector<vector<int>> a,\n  map<int, int> b)\n{",
        "const solution = (a, b) => 1",
    ],
)
def test_parameters_are_counted(source):
    assert arities_in(source) == {2}


@pytest.mark.parametrize(("name", "problem"), [("루돌프", "rudolph"), ("포탑", "turret"), ("Sea Turtle", "turtles")])
def test_part_of_a_title_names_a_problem(name, problem):
    assert find_problem(name).name == problem


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("탈출", "several problems: escape .*, commands"),
        ("술래잡기 체스", "not supported yet.*nearest names: seeker"),
        ("turet", "nearest names: turret"),
        ("6005", "not supported yet"),
    ],
)
def test_any_other_name_is_refused(name, said):
    with pytest.raises(InputError, match=said):
        find_problem(name)


def test_problems_are_listed_by_company_and_newest_first(cli):
    rows = re.findall(r"(?m)^\w+ +(Samsung|Kakao) (\d+(?: H\d)?)", cli("problems").out)
    assert (len(rows), rows[0], rows[-1]) == (30, ("Samsung", "2026 H1"), ("Kakao", "2018"))
    assert rows == sorted(rows, reverse=True)


@pytest.mark.parametrize(
    ("file", "source", "problem", "by"),
    [
        ("포탑 부수기.py", "print(input())", "turret", "path"),
        ("my.py", CRANE, "crane", "answers"),
        quick_if(False, "maze.py", WRONG, "turret", "answers"),
    ],
    ids=range(3),
)
def test_one_file_is_told_its_problem(cli, write, file, source, problem, by):
    finished = cli("check", write(file, source).name, "--json")
    assert (finished.status, finished.objects[0]["problem"]) == (1, problem)
    assert f"({problem}), going by its {by}" in finished.err


@pytest.mark.parametrize(
    "source", ["input()\nprint(0)", quick_if(False, "def solution(a, b): return True"), "def solution(:"]
)
def test_doubt_is_never_a_guess(cli, write, source):
    finished = cli("check", write("my.py", source).name)
    assert (finished.status, finished.out, "Name it first" in finished.err) == (2, "", True)


def test_a_missing_toolchain_is_told_as_that_and_not_as_doubt(cli, write):
    finished = cli("check", write("my.py", SUM).name, "--python", "no-such-python")
    assert (finished.status, "was not found" in finished.err) == (3, True)


def test_a_problems_name_beats_a_folder(cli, write):
    write("crane/a.py", CRANE)
    assert "write ./crane" in cli("check", "crane").err
    assert cli("check", "./crane", "--json").objects[0]["problem"] == "crane"


def test_a_folder_of_a_study_group(cli, write, tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    write("철수/크레인 인형뽑기 게임.py", CRANE)
    write("&amp;영희/포탑 부수기.py", WRONG)
    write("철수/백준/1000.py", trap + SUM)
    write("철수/tidy.py", f"import shutil\n{trap}{SUM}")
    write("철수/sum.py", SUM)
    status, out, err = cli("check", ".", "--html", "group.html", "--csv", "all.csv", "--lang", "ko")
    assert (status, (tmp_path / "ran").exists()) == (1, False)
    assert re.findall(r"(\d)개", err.splitlines()[0]) == ["2", "1", "1", "1"]
    assert re.search(r"포탑 부수기\.py +포탑 부수기 +오답 +[가-힣]", out)
    with open(tmp_path / "all.csv", encoding="utf-8-sig", newline="") as sheet:
        header, *rows = csv.reader(sheet)
    assert header[8:] == ["reason", "problem", "cause", "line"]
    assert {row[9]: (row[2], row[11]) for row in rows} == {
        "turret": ("bomb-hits-attacker", "63"),
        "crane": ("wrong-doll-bursts", "11"),
    }
    page = (tmp_path / "group.html").read_text(encoding="utf-8")
    assert re.findall('<th scope="row">(.*?)<', page) == ["&amp;amp;영희", "철수"]
    reports = [(tmp_path / unquote(link)).read_text(encoding="utf-8") for link in re.findall('href="(.*?)"', page)]
    assert [report.startswith(SIGNATURE) for report in reports] == [True, True]


@thorough
def test_a_folder_with_no_supported_problem(cli, write):
    write("a/sum.py", SUM)
    assert cli("check", "a").status == 2
    write("a/sum.py", "# notes")
    assert "No file here" in cli("check", "a").err


def test_an_editor_gets_a_place_to_click(cli, write):
    write("my.py", CRANE)
    assert cli("check", "crane", "my.py").out.splitlines()[-1] == "my.py:11: error: The wrong dolls burst"
