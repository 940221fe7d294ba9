"""Reading, writing, generating and playing."""

import contextlib
import json
from random import Random

import pytest

from gridjudge.checking.cases import fixed_cases
from gridjudge.core.errors import InputError, NoAnswer
from gridjudge.core.locale import LOCALES
from gridjudge.problems import BUILT_IN, find_problem
from tests.conformance.registry import each_problem, generated
from tests.support import effort, some


@each_problem(lambda problem: problem.name in BUILT_IN)
def test_a_built_in_problem_is_complete(problem):
    assert all((problem.sample_answers, problem.aliases, problem.example, problem.catalogue(), problem.title.ko))


@each_problem()
def test_it_is_found_by_each_of_its_names(problem):
    names = (problem.name, *map(problem.title.say, LOCALES), *problem.aliases)
    assert {find_problem(name) for name in names} == {problem}


@each_problem(lambda problem: problem.sample_answers)
def test_the_samples_have_the_statements_answers(problem):
    for text, answer in zip(problem.samples, problem.sample_answers, strict=True):
        assert problem.same_answer(problem.expected(problem.read_within_limits(text)), answer), text


@each_problem()
def test_cases_are_legal_and_survive_writing(problem):
    fixed = some([*fixed_cases(problem), *problem.slow_cases()], 40)
    for case in [*fixed, *generated(problem, effort(30, 300))]:
        text = problem.write(case)
        assert problem.broken_limit(case) is None, text
        assert problem.read(text) == case, text


@each_problem()
def test_a_seed_fixes_the_cases_and_they_grow(problem):
    assert generated(problem, 6, 0.5) == generated(problem, 6, 0.5)
    small, large = ([problem.generate(Random(seed), scale) for seed in range(4)] for scale in (0, 1))
    assert sum(len(problem.write(case)) for case in small) < sum(len(problem.write(case)) for case in large)


@each_problem()
def test_steps_are_plain_data_that_later_steps_leave_alone(problem):
    for case in generated(problem, effort(6, 30), 0.4):
        text, game = problem.write(case), problem.rules(case)
        written = [json.dumps(step) for step in problem.rules(case).steps()]
        steps = list(game.steps())
        assert [json.loads(step) for step in written] == [list(step) for step in steps], text
        assert [step.step for step in steps] == list(range(1, len(steps) + 1))
        assert (problem.write_answer(game.answer()), problem.write(case)) == (problem.expected(case), text)


@each_problem()
def test_nonsense_is_refused(problem):
    for text in ("", "hello", "-1 -1 -1", "9" * 30):
        with pytest.raises(InputError):
            problem.read(text)


@each_problem()
def test_damaged_input_is_read_whole_or_refused(problem):
    random, cases = Random(0), generated(problem, 4, 0.1)
    for _ in range(effort(100, 1000)):
        text = problem.write(random.choice(cases))
        start, junk = random.randrange(len(text)), random.choices("0129 \n-[]{},=x가²", k=random.randrange(4))
        damaged = text[:start] + "".join(junk) + text[start + random.choice((0, 1, 1, 2, 9)) :]
        with contextlib.suppress(InputError, NoAnswer):
            case = problem.read(damaged)
            assert problem.read(problem.write(case)) == case, damaged
            problem.expected(problem.read_within_limits(damaged))
