import os
from random import Random

import pytest

import gridjudge
from gridjudge.checking.check import solution_to
from gridjudge.checking.diagnose import diagnose
from gridjudge.checking.examiner import Examiner
from gridjudge.core.mistakes import answer_by, can_combine, combine
from gridjudge.laptop.host import Laptop
from gridjudge.problems import BUILT_IN, find_problem
from gridjudge.running.workshop import Workshop
from gridjudge.runs.records import Limits
from gridjudge.runs.waiting import finish
from tests.in_process import InProcess
from tests.support import ALL_TESTS, EXAMPLES, edited

VARIANTS = [
    pytest.param(name, one, id=f"{name} {one.id}")
    for name in BUILT_IN
    for one in find_problem(name).catalogue().variants
]
VARIANT_PROGRAM = """\
import sys
from gridjudge.problems import find_problem
problem = find_problem({name!r})
rules = next(one.rules for one in problem.catalogue().variants if one.id == {id!r})
def solution(board):
    return rules(problem.from_value(board)).play_out()
if __name__ == "__main__":
    print(rules(problem.read(sys.stdin.read())).play_out())
"""


def diagnosis_of(problem, answer):
    return finish(diagnose(Examiner(problem, InProcess(problem, answer), Limits()), None))


def diagnosis_of_program(problem, path):
    async def diagnosed(laptop):
        async with laptop.built(solution_to(problem, path, path.read_text(encoding="utf-8"), Limits())) as runner:
            return await diagnose(Examiner(problem, runner, Limits()), None)

    with Workshop() as workshop:
        return finish(diagnosed(Laptop(workshop)))


def names(diagnosis):
    return sorted(named.mistake.id for named in diagnosis.named)


@pytest.mark.parametrize(("name", "variant"), VARIANTS)
def test_each_variant_is_exposed_and_gets_its_own_name_alone(name, variant, write, monkeypatch):
    problem = find_problem(name)
    catalogue = problem.catalogue()
    played = {}

    def answer(case):
        played[problem.write(case)] = answer_by(problem, variant.rules, case)
        return played[problem.write(case)]

    diagnoses = [diagnosis_of(problem, answer)]
    stored = catalogue.suite.wrong[variant.id]
    assert played == {
        text: stored.get(at, catalogue.suite.answers[at]) for at, text in enumerate(catalogue.suite.inputs)
    }, "mine again"
    if ALL_TESTS:
        # Loading the catalogue before the fork is all that makes hundreds of real programs affordable.
        preload = write("site/sitecustomize.py", f"import gridjudge.problems.{name}.mistakes")
        monkeypatch.setenv("PYTHONPATH", str(preload.parent), prepend=os.pathsep)
        diagnoses.append(diagnosis_of_program(problem, write("a.py", VARIANT_PROGRAM.format(name=name, id=variant.id))))
    for diagnosis in diagnoses:
        assert names(diagnosis) == [variant.mistake.id]
        assert [rule for rule, status in diagnosis.rules.items() if status == "wrong"] == [variant.rule]


def visible_pairs(name, count):
    """Pairs of faults in different rules, where neither hides the other."""
    problem, random = find_problem(name), Random(0)
    catalogue = problem.catalogue()
    cases = list(map(problem.read, catalogue.suite.inputs))
    while count:
        pair = sorted(random.sample(catalogue.variants, 2), key=catalogue.variants.index)
        if can_combine(*pair) and pair[0].rule != pair[1].rule and pair[0].mistake is not pair[1].mistake:
            both = [answer_by(problem, combine(pair), case) for case in cases]
            alone = [
                [catalogue.suite.wrong[one.id].get(at, right) for at, right in enumerate(catalogue.suite.answers)]
                for one in pair
            ]
            if all(
                sum(
                    got not in (None, own, right)
                    for got, own, right in zip(both, answers, catalogue.suite.answers, strict=True)
                )
                >= 6
                for answers in alone
            ):
                count -= 1
                yield pair


@pytest.mark.parametrize("name", BUILT_IN)
def test_pairs_get_both_names(name):
    problem, pairs = find_problem(name), list(visible_pairs(name, 20))
    found = [
        names(diagnosis_of(problem, lambda case, pair=pair: answer_by(problem, combine(pair), case))) for pair in pairs
    ]
    for pair, named in zip(pairs, found, strict=True):
        general = [one.mistake.special_case_of or one.mistake for one in pair]
        assert named in (sorted(one.mistake.id for one in pair), sorted(mistake.id for mistake in general))


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_right_program_gets_no_name_and_every_rule_ok(name):
    diagnosis = diagnosis_of_program(find_problem(name), EXAMPLES / name / "right.py")
    assert (diagnosis.named, set(diagnosis.rules.values())) == ([], {"ok"})


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize(
    "garble",
    [lambda right: 0, lambda right: 1, lambda right: right + 7, lambda right: right // 2, lambda right: right * 2 + 1],
)
def test_answers_that_fit_no_mistake_get_no_name(name, garble):
    problem = find_problem(name)
    diagnosis = diagnosis_of(problem, lambda case: str(garble(int(problem.expected(case)))))
    assert (names(diagnosis), "wrong" in diagnosis.rules.values()) == ([], False)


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
    ("knights", "scaffold-io", "size, n, q =", "open('sample_input.txt')\nsize, n, q ="),
    ("track", "corner-price", "+= 500", "+= 400"),
    ("track", "first-step-corner", "(0, 0, -1, 0)", "(0, 0, 0, 0)"),
    ("track", "only-right-down", ", (0, -1), (-1, 0)]", "]"),
    ("track", "small-infinity", "10**9", "99999"),
    ("track", "never-revisited", "new_cost < best[nx][ny][d]", "best[nx][ny][d] == 10**9"),
]


@pytest.mark.parametrize(("name", "mistake", "old", "new"), SLIPS, ids=[slip[1] for slip in SLIPS])
def test_a_slip_in_a_learners_own_code_is_named(write, name, mistake, old, new):
    assert gridjudge.check(name, write("a.py", edited(EXAMPLES / name / "right.py", old, new))).mistakes == [mistake]


def test_three_faults_at_once(write):
    source = edited(EXAMPLES / "turret/wrong.py", "len(turrets) == 1", "not turrets", "-(x + y), -y", "x + y, -y")
    report = gridjudge.check("turret", write("a.py", source))
    assert sorted(report.mistakes) == ["bomb-hits-attacker", "no-early-stop", "tie-break-wrong"]
    assert [rule for rule, status in report.rules.items() if status == "wrong"] == ["ties", "bomb", "ending"]
