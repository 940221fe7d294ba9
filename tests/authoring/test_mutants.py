"""Mutants are judged by the problem's own answer shape, and a weak suite gets a low score."""

import ast

import pytest

from gridjudge.authoring import score
from gridjudge.authoring.mutants import mutants_of
from gridjudge.core.errors import CannotCheck
from gridjudge.kit import Printed, Returned
from tests.support import Double, DoubleFunction, Doubling, posix_only

pytestmark = posix_only
NAME = "gridjudge_courier:PROBLEM"


class Listing(Doubling):
    def answer(self):
        return [self.case, 2 * self.case]


class ListPrinted(Double):
    rules, shape, samples = Listing, Printed("line"), ("1",)


class ListReturned(DoubleFunction):
    rules, shape, samples = Listing, Returned(list[int]), ("1",)


@pytest.mark.parametrize(
    ("problem", "source"),
    [
        (ListPrinted(), "n = int(input())\nspare = 5\nprint(n, n * n + n - n * (n - 1))\n"),
        (ListPrinted(), "n = int(open(0).read())\nspare = 5\nprint(n, n * n + n - n * (n - 1))\n"),
        (ListReturned(), "def solution(b):\n n = b[0][0]\n spare = 5\n return n, n * n + n - n * (n - 1)\n"),
    ],
)
def test_mutants_are_failed_missed_or_set_apart(problem, source, write):
    result = score(problem, write("right.py", source), seconds=0.1)
    assert any(change.endswith("n - n * (n - 1) -> n * n + n + n * (n - 1)") for change in result.missed)
    assert any(change.endswith("5 -> 6") for change in result.unexposed)
    assert 0 < result.failed < result.wrong


@pytest.mark.parametrize("returned", ["[n, 2 * n + 1]", "[[n, 2 * n]]", "f'{n} {2 * n}'", "1 // 0"])
def test_a_wrong_solution_gets_no_score(returned, write):
    with pytest.raises(ValueError, match="disagrees with the rules"):
        score(ListReturned(), write("wrong.py", f"def solution(b):\n n = b[0][0]\n return {returned}\n"))


def test_a_mutant_that_never_ends_is_failed(write):
    source = "n = int(input())\nleft = n\nwhile left:\n    left -= 1\nprint(n, 2 * n)\n"
    result = score(ListPrinted(), write("right.py", source), seconds=0.1)
    assert not any("left -= 1" in change for change in result.missed + result.unexposed)


def test_a_sample_alone_falls_short(courier, authoring):
    status, out, err = authoring("score", NAME, "--seconds", 0.2)
    assert (status, "Missed: " in out, "no suite file" in err) == (1, True, True)


def test_a_change_keeps_the_rest_of_the_source():
    source = "a = 2 - 0  # 주석\nif a and (a < 3 or a > 5):\n    b = '한' * (a + 1) * 2\nelif a:\n    b = 1\nprint(b)\n"
    tree = ast.parse(source)
    for mutant in mutants_of(tree):
        changed = mutant.applied_to(source)
        assert compile(changed, "mutant", "exec").co_names == mutant.code.co_names, mutant.summary
        assert (changed != source, "# 주석" in changed, changed.count("\n")) == (True, True, 6), mutant.summary
    assert ast.dump(tree) == ast.dump(ast.parse(source))


def test_planted_faults_are_wrong_and_overwrite_nothing(courier, authoring, tmp_path):
    right, folder = tmp_path / "example.py", tmp_path / "planted"
    assert authoring("plant", NAME, right, folder, "--count", 3).status == 0
    planted = {path: path.read_text() for path in folder.iterdir()}
    assert len(set(planted.values()) - {right.read_text()}) == 3
    for path in planted:
        assert "disagrees with the rules" in authoring("score", NAME, path).err
    again = authoring("plant", NAME, right, folder, "--seed", 1)
    assert (again.status, "exists already" in again.err) == (3, True)
    assert {path: path.read_text() for path in folder.iterdir()} == planted


def test_a_solution_that_never_ends_gets_no_score(write, monkeypatch):
    monkeypatch.setattr("gridjudge.authoring.original._MOST_SECONDS", 0.1)
    with pytest.raises(CannotCheck, match=r"endless\.py:"):
        score(ListPrinted(), write("endless.py", "while True:\n    n = 1\n"))


def test_a_change_that_does_not_compile_is_no_mutant():
    source = "def f():\n    a = 0\n    def g():\n        nonlocal a\n        a += 1\n"
    summaries = [mutant.summary for mutant in mutants_of(ast.parse(source))]
    assert ("2:5 a = 0 -> pass" in summaries, "5:9 a += 1 -> pass" in summaries) == (False, True)
