"""Names, reading, and all that a problem's author can verify."""

import contextlib
from random import Random

from gridjudge.authoring import verify
from gridjudge.core.errors import InputError, NoAnswer
from gridjudge.core.happenings import happenings_in
from gridjudge.core.locale import LOCALES
from gridjudge.problems import BUILT_IN, find_problem
from tests.conformance.registry import each_problem, generated
from tests.support import ALL_TESTS, EXAMPLES, effort, thorough


@each_problem(lambda problem: problem.name in BUILT_IN)
def test_a_built_in_problem_is_complete(problem):
    assert all((problem.sample_answers, problem.aliases, problem.example, problem.catalogue(), problem.title.ko))
    assert [mistake.id for mistake in problem.catalogue().mistakes if not (mistake.title and mistake.title.ko)] == []
    assert {"sample.txt", "wrong.py"} <= {path.name for path in (EXAMPLES / problem.name).iterdir()}


@thorough
@each_problem(lambda problem: problem.name in BUILT_IN)
def test_each_phrase_is_for_something_that_happens(problem):
    """A key with a slip of the pen would never be used, and nothing else would tell."""
    suite = problem.catalogue().suite
    steps = (step for text in suite.inputs for step in problem.rules(problem.read(text)).steps(1, 50))
    found = {one for step in steps for event in step.events for one in happenings_in(event)}
    keys = {key for one in found for key in (one.key, f"{one.kind}-{one.value}")}
    assert {*problem.words.section("happenings"), *problem.catalogue().by_ceiling} - keys == set()
    assert all(phrase.say(locale) for phrase in filter(None, map(problem.phrase, found)) for locale in LOCALES)


@each_problem()
def test_it_is_found_by_each_of_its_names(problem):
    names = (problem.name, *map(problem.title.say, LOCALES), *problem.aliases)
    assert {find_problem(name) for name in names} == {problem}


@each_problem()
def test_it_verifies(problem):
    """Samples, the generator, legal cuts, plain steps, example.py against the rules, and a suite that is up to date."""
    assert list(map(str, verify(problem, thorough=ALL_TESTS))) == []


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
