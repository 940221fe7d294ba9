import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from gridjudge.checking.casebook import Casebook
from gridjudge.checking.cases import GENERATED, fixed_cases, generated_round
from gridjudge.problems import find_problem
from tests.support import Double


def test_checks_that_share_a_casebook_each_get_every_case():
    problem = find_problem("turret")
    casebook = Casebook(problem, 7, threading.Lock())
    begun = list(islice(casebook, 5))
    with ThreadPoolExecutor(4) as pool:
        readings = list(pool.map(list, [casebook] * 4))
    assert readings == [[*fixed_cases(problem), *generated_round(problem, 7, 0)]] * 4
    assert begun == readings[0][:5]


def test_a_fault_in_the_generator_does_not_shorten_the_next_check():
    class Faulty(Double):
        broken = True

        def generate(self, random, scale):
            if self.broken and scale > 0.5:
                raise ZeroDivisionError
            return scale

    casebook = Casebook(problem := Faulty(), 0)
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            list(casebook)
    problem.broken = False
    assert list(casebook) == list(generated_round(problem, 0, 0))


def test_a_group_makes_and_solves_each_case_once(cli, write, monkeypatch):
    calls = Counter()

    class Counted(Double):
        def generate(self, random, scale):
            calls["generate"] += 1
            return super().generate(random, scale)

        def expected(self, case):
            calls["expected"] += 1
            return super().expected(case)

    monkeypatch.setattr("gridjudge.cli.check.find_problem", lambda name: Counted())
    monkeypatch.setattr("gridjudge.laptop.check.cores", lambda: 1)
    files = [write(name, "print(2 * int(input()))") for name in ("a.py", "b.py", "c.py")]
    assert [report["cases"] for report in cli("check", "double", *files, "--json").objects] == [3, 3, 3]
    assert calls == {"generate": GENERATED, "expected": 3}
