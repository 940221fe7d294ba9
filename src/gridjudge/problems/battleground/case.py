"""The input: `n m k`, the gun on each cell, and each player's cell, direction and base strength."""

from typing import NamedTuple

from gridjudge import kit
from gridjudge.kit import MAX_VALUE, SIDES, Cell, Direction, Flaw, Text


class Player(NamedTuple):
    cell: Cell
    direction: Direction
    strength: int


class BattlegroundCase(kit.Input):
    words = kit.Words(__file__)
    STRONGEST = 100

    side = kit.Side("n", 2, 20, accepts=(2, MAX_VALUE))  # on one cell nobody could move
    count = kit.Count("m", 1, 30)
    turns = kit.Turns("k", 1, 500)
    guns = kit.Grid(kit.Number("gun", 0, 100_000, accepts=(0, MAX_VALUE)))
    players = kit.Rows(
        count,
        Player,
        kit.Spot("xy", apart=True),
        kit.Way(*SIDES),
        kit.Number("s", 1, STRONGEST, accepts=(1, MAX_VALUE)),
    )

    def flaw(self) -> Flaw | None:
        seen = set()
        for row, player in enumerate(self.players):
            if player.strength in seen:
                return Flaw(
                    self.words["illegal.same-strength"](strength=player.strength), BattlegroundCase.players, row
                )
            seen.add(player.strength)
        return None

    def broken_guarantee(self) -> Text | None:
        for number, player in enumerate(self.players, 1):
            if self.guns.at(player.cell):
                return self.words["illegal.starts-on-gun"](player=number, cell=self.spot(player.cell))
        return None
