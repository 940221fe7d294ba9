"""Each conformance check passes a small sound problem, and fails it once a fault is planted."""

from dataclasses import replace

import pytest

from gridjudge.core.errors import InputError
from gridjudge.core.suite import Suite
from gridjudge.kit import Catalogue, Mark, Mistake, Numbers, Scene, Text, Tile, View, outside
from tests.conformance import test_cases, test_examples, test_mistakes, test_shrinking, test_telling
from tests.support import Double, Doubling


class Adding(Doubling):
    def answer(self):
        return sum(self.case[1:])


class Drawn(View):
    told, marks = Text("Added."), ()

    def tell(self, step):
        return [self.told]

    def draw(self, step):
        return Scene([[Tile()]], marks=self.marks)


class Sum(Double):
    """A count, and so many digits to add up."""

    rules, samples, sample_answers = Adding, ("2 3 4",), ("7",)

    def read(self, text):
        numbers = Numbers(text)
        count = numbers.take("n", 0, 99)
        case = (count, *numbers.table("digits", 1, count).values)
        numbers.finish()
        return case

    def write(self, case):
        return " ".join(map(str, case))

    def broken_limit(self, case):
        return outside("n", case[0], 1, 20)

    def generate(self, random, scale):
        return (count := 1 + round(19 * scale), *random.choices(range(10), k=count))

    def smaller(self, case):
        return [(case[0] - 1, *case[2:])]

    def view(self, game):
        return Drawn()


def drawn_with(**faults):
    return {"view": lambda self, game: type("Faulty", (Drawn,), faults)()}


class Aliasing(Adding):
    def play(self):
        self.seen = []
        for number in self.case:
            self.seen.append(number)
            yield []

    def state(self):
        return {"seen": self.seen}


FAULTS = [
    (test_cases.test_the_samples_have_the_statements_answers, {"sample_answers": ("8",)}),
    (test_cases.test_cases_are_legal_and_survive_writing, {"generate": lambda self, random, scale: (0,)}),
    (test_cases.test_cases_are_legal_and_survive_writing, {"write": lambda self, case: "1 1"}),
    (test_cases.test_a_seed_fixes_the_cases_and_they_grow, {"generate": lambda self, random, scale: (1, 1)}),
    (test_cases.test_steps_are_plain_data_that_later_steps_leave_alone, {"rules": Aliasing}),
    (test_shrinking.test_a_smaller_case_that_passes_for_legal_is_one, {"smaller": lambda self, case: [case[:-1]]}),
    (test_shrinking.test_a_fault_that_always_shows_shrinks_to_about_the_smallest_input, {"smaller": lambda *_: ()}),
    (test_shrinking.test_a_fault_that_always_shows_shrinks_to_about_the_smallest_input, {"size": lambda *_: (0,)}),
    (test_telling.test_every_step_is_told, drawn_with(told=Text("Added.", "{gap}"))),
    (test_telling.test_every_step_is_told, drawn_with(told=Text("Added {what}.")(what=None))),
    (test_telling.test_every_scene_stays_on_its_board, drawn_with(marks=[Mark((0, 1), "hit")])),
]


@pytest.mark.parametrize(("check", "fault"), FAULTS, ids=[f"{one.__name__[5:]}-{min(fault)}" for one, fault in FAULTS])
def test_a_planted_fault_is_caught(check, fault):
    check(Sum())
    with pytest.raises((AssertionError, InputError, KeyError)):
        check(type("Faulty", (Sum,), fault)())


def test_an_example_that_disagrees_is_caught(write):
    problem = Sum()
    problem.example = write("a.py", "print(sum(map(int, input().split()[1:])))")
    test_examples.test_the_example_agrees_with_the_rules(problem)
    problem.example = write("b.py", "print(sum(map(int, input().split()[1:6])))")
    with pytest.raises(AssertionError):
        test_examples.test_the_example_agrees_with_the_rules(problem)


@pytest.mark.parametrize(
    ("check", "stale"),
    [
        (test_mistakes.test_the_suite_has_the_right_answers_and_exposes_every_written_variant, {"answers": ["6"]}),
        (test_mistakes.test_the_suite_has_each_variants_answers, {"wrong": {"count/too": {0: "7"}}}),
    ],
)
def test_a_stale_suite_is_caught(check, stale, tmp_path):
    mistake, suite = Mistake("count", "sum", Text("")), Suite(["1 5"], ["5"], {"count/too": {0: "6"}}, [])
    mistake.tweak("too", Text(""), Adding, answer=lambda self: sum(self.case))

    def with_suite(suite):
        suite.save(path := tmp_path / "suite.json")
        catalogue = Catalogue({"sum": Text("")}, [mistake], path, None, None)
        return type("Mined", (Sum,), {"catalogue": lambda self: catalogue})()

    check(with_suite(suite))
    with pytest.raises(AssertionError, match="mine it again"):
        check(with_suite(replace(suite, **stale)))
