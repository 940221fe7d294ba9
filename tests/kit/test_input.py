"""What follows from a declared format: reading, errors, limits and smaller cases."""

from typing import NamedTuple

import pytest
from gridjudge_mice import Pantry

from gridjudge import kit
from gridjudge.core.errors import InputError
from gridjudge.kit import shrinking, varying

PANTRY = "3 2 2\n0 4 0\n4 0 9\n0 1 0\n1 1\n2 3\n"


class Runner(NamedTuple):
    number: int
    cell: kit.Cell


class Call(NamedTuple):
    runner: int
    way: kit.Direction


class Race(kit.Input):
    words = Pantry.words

    rows = kit.Side("R", 1, 9)
    columns = kit.Side("C", 1, 9)
    count = kit.Count("P", 1, 5)
    turns = kit.Turns("Q", 1, 9)
    stride = kit.Number("S", 1, rows)
    runners = kit.Rows(count, Runner, kit.Id("number", count), kit.Spot(base=0, apart=True))
    calls = kit.Rows(turns, Call, kit.Ref("number", count), kit.Way(*kit.SIDES, base=1))


RACE = "3 4 3 3 3\n3 0 0\n1 2 3\n2 1 1\n1 1\n3 2\n2 3\n"


def test_values_count_from_zero_and_are_written_back_as_they_came():
    race = Race.read(RACE)
    assert (race.extent, race.steps, race.runners[1], race.calls[1]) == ((3, 4), 3, (1, (2, 3)), (3, kit.RIGHT))
    assert race.write() == RACE
    assert list(Pantry.read(PANTRY).mice) == [((0, 0),), ((1, 2),)]


def test_sizes_follow_from_the_tables_that_a_generator_gives():
    made = Pantry(turns=2, cheese=[[0, 4, 0], [4, 0, 9], [0, 1, 0]], mice=[((0, 0),), ((1, 2),)])
    assert (made, hash(made)) == (Pantry.read(PANTRY), hash(Pantry.read(PANTRY)))


@pytest.mark.parametrize(
    ("form", "text", "line", "cause"),
    [
        (Pantry, PANTRY.replace("0 9", "0 100"), 3, "100"),
        (Pantry, PANTRY.replace("2 3\n", "2 4\n"), 6, "4"),
        (Pantry, PANTRY.replace("2 3\n", "1 1\n"), 6, "(1,1) is given twice"),
        (Race, RACE.replace("2 1 1", "3 1 1"), 4, "The number 3 is given twice"),
        (Race, RACE.replace("3 2\n", "4 2\n"), 6, "4"),
        (Race, RACE.replace("3 2\n", "3 5\n"), 6, "5"),
        (Race, RACE.replace("3 3 3\n", "3 3 4\n"), 1, "S"),
    ],
)
def test_an_error_names_its_line_and_cause(form, text, line, cause):
    with pytest.raises(InputError) as raised:
        form.read(text)
    assert (raised.value.line, cause in str(raised.value)) == (line, True)


def test_a_size_past_the_contest_limit_is_read_but_is_not_legal():
    assert Pantry.read(PANTRY).broken_limit() is None
    assert "51" in str(Pantry.read(PANTRY.replace("3 2 2", "3 2 51")).broken_limit())


def test_cutting_steps_cuts_the_rows_that_they_count():
    assert list(Race.read(RACE).cut(1, skipped=1).calls) == [(3, kit.RIGHT)]


def test_a_removed_piece_takes_its_orders_along_and_the_rest_are_renumbered():
    assert shrinking.without_rows(Race.read(RACE), Race.count, [1]).write() == "3 4 2 2 3\n2 0 0\n1 1 1\n2 2\n1 3\n"


def test_a_smaller_board_keeps_every_piece_and_lowers_a_limit_that_fell_with_it():
    race = Race.read("3 3 1 1 3\n1 1 1\n1 1\n")
    assert "2 2 1 1 2\n1 0 0\n1 1\n" in [case.write() for case in shrinking.plainer(race)]


def test_a_mirror_turns_cells_and_directions_alike():
    race = Race.read("2 3 1 1 1\n1 0 0\n1 2\n")
    mirrors = {case.write() for case in varying.mirrors(race)}
    assert len(mirrors) == 8
    assert {"2 3 1 1 1\n1 0 2\n1 4\n", "3 2 1 1 1\n1 0 0\n1 3\n"} < mirrors
