"""The input: `R C K`, and each golem's starting column and the side of its exit."""

from typing import NamedTuple

from gridjudge.kit import SIDES, Direction, Input, Lost, Number, Reshaping, Rows, Side, Turns, Way, Words


class Column(Number):
    """A column, counted from 1, that stays with its cells when the forest is cut or mirrored."""

    def reshaped(self, value: int, reshaping: Reshaping) -> int:
        if value - 1 not in reshaping.columns:
            raise Lost
        return reshaping.columns.index(value - 1) + 1


class Golem(NamedTuple):
    column: int
    exit: Direction


class ForestCase(Input):
    words = Words(__file__)

    rows = Side("R", 5, 70)
    columns = Side("C", 5, 70)
    turns = Turns("K", 1, 1000)
    golems = Rows(turns, Golem, Column("c", 2, lambda case: case.columns - 1), Way(*SIDES))
