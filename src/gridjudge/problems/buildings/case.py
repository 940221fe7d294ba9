"""The arguments: each building's durability, and skills `[type, r1, c1, r2, c2, degree]`."""

from typing import NamedTuple

from gridjudge.kit import Arguments, Cell, Flaw, Grid, Kind, Number, Rows, Side, Spot, Turns, Words

ATTACK, HEAL = 1, 2
ACCURACY_LIMIT = 100
"""The most of every number in the accuracy tests. The limits below are those of the efficiency tests."""


class Skill(NamedTuple):
    kind: int
    first: Cell
    last: Cell
    degree: int


class BuildingsCase(Arguments):
    words = Words(__file__)
    base = 0

    rows = Side("N", 1, 1000)
    columns = Side("M", 1, 1000)
    count = Turns("skills", 1, 250_000)
    board = Grid(Number("durability", 1, 1000))
    skill = Rows(
        count,
        Skill,
        Kind("type", ATTACK, HEAL),
        Spot(("r1", "c1"), base=0),
        Spot(("r2", "c2"), base=0),
        Number("degree", 1, 500),
    )
    signature = (board, skill)

    def flaw(self) -> Flaw | None:
        for row, (_, first, last, _) in enumerate(self.skill):
            if first[0] > last[0] or first[1] > last[1]:
                cause = self.words["illegal.corners"](first=self.spot(first), last=self.spot(last))
                return Flaw(cause, BuildingsCase.skill, row)
        return None
