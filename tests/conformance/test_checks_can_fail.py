"""Each conformance check passes a small sound problem, and fails it once a fault is planted."""

import pytest

from gridjudge.kit import Mark, Numbers, Scene, Text, Tile, View, outside
from tests.conformance import test_cases, test_shrinking, test_telling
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


def careless_read(self, text):
    return tuple(map(int, text.split()))


FAULTS = [
    (test_cases.test_it_verifies, {"sample_answers": ("8",)}),
    (test_cases.test_damaged_input_is_read_whole_or_refused, {"read": careless_read}),
    (test_shrinking.test_a_fault_that_always_shows_shrinks_to_about_the_smallest_input, {"smaller": lambda *_: ()}),
    (test_shrinking.test_a_fault_that_always_shows_shrinks_to_about_the_smallest_input, {"size": lambda *_: (0,)}),
    (test_telling.test_every_step_is_told, drawn_with(told=Text("Added.", "{gap}"))),
    (test_telling.test_every_step_is_told, drawn_with(told=Text("Added {what}.")(what=None))),
    (test_telling.test_every_scene_stays_on_its_board, drawn_with(marks=[Mark((0, 1), "hit")])),
]


@pytest.mark.parametrize(("check", "fault"), FAULTS, ids=[f"{one.__name__[5:]}-{min(fault)}" for one, fault in FAULTS])
def test_a_planted_fault_is_caught(check, fault):
    check(Sum())
    with pytest.raises((AssertionError, KeyError, ValueError)):
        check(type("Faulty", (Sum,), fault)())
