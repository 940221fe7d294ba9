"""What every registered problem must do, including those of other installed packages."""

import json
from itertools import islice
from random import Random

import pytest

from gridjudge.checking.cases import fixed_cases
from gridjudge.checking.shrink import shrink_while
from gridjudge.core.errors import InputError
from gridjudge.core.locale import LOCALES
from gridjudge.problems import find_problem, load_problems

pytestmark = pytest.mark.parametrize("problem", load_problems()[0], ids=lambda problem: problem.name)


def generated(problem, count=60, largest=1.0):
    random = Random(0)
    return [problem.generate(random, largest * at / (count - 1)) for at in range(count)]


def test_cases_are_valid_and_survive_writing(problem):
    for case in [*fixed_cases(problem), *problem.slow_cases(), *generated(problem, 200)]:
        assert problem.broken_limit(case) is None
        assert problem.read(problem.write(case)) == case


def test_a_seed_fixes_the_cases_and_they_grow(problem):
    cases = generated(problem)
    assert cases == generated(problem)
    lengths = [len(problem.write(case)) for case in cases]
    assert sum(lengths[:10]) < sum(lengths[-10:])


def test_shrunk_cases_are_valid_and_smaller(problem):
    cases = generated(problem, 8, 0.4)
    shrunk = [shrink_while(problem, case, lambda smaller: True) for case in cases]
    assert shrunk != cases
    for case, small in zip(cases, shrunk, strict=True):
        assert problem.size(small) <= problem.size(case)
        assert problem.read_within_limits(problem.write(small)) == small


def test_steps_are_plain_data_that_later_steps_leave_alone(problem):
    for case in generated(problem, 10, 0.5):
        written = [json.dumps(step) for step in problem.rules(case).steps()]
        game = problem.rules(case)
        steps = list(game.steps())
        assert [json.loads(step) for step in written] == [list(step) for step in steps]
        assert [step.step for step in steps] == list(range(1, len(steps) + 1))
        assert problem.write_answer(game.answer()) == problem.expected(case)


def test_every_step_can_be_told_and_drawn(problem):
    for case in generated(problem, 20, 0.5):
        game = problem.rules(case)
        view = problem.view(game)
        for step in islice(game.steps(0), 12):
            texts = [view.heading(step.step), *view.tell(step), problem.summary(case), problem.statement]
            assert all(text.say(language) for text in texts for language in LOCALES)
            assert len({len(row) for row in view.draw(step).tiles}) == 1


def test_it_is_found_by_each_of_its_names(problem):
    assert all(find_problem(name) is problem for name in (problem.name, problem.title.say("ko"), *problem.aliases))


@pytest.mark.parametrize("text", ["", "hello", "-1 -1 -1"])
def test_nonsense_is_refused(problem, text):
    with pytest.raises(InputError):
        problem.read(text)
