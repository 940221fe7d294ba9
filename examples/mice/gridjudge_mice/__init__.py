"""Mice: a whole problem on the kit. Its prose is in words.toml."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from gridjudge import kit
from gridjudge.kit import Cell


class Mouse(NamedTuple):
    cell: Cell


class Pantry(kit.Input):
    words = kit.Words(__file__)

    side = kit.Side("N", 2, 10)
    count = kit.Count("P", 1, 8)
    turns = kit.Turns("T", 1, 50)
    cheese = kit.Grid(kit.Number("cheese", 0, 99))
    mice = kit.Rows(count, Mouse, kit.Spot(apart=True))


class MiceRules(kit.Simulation[Pantry]):
    cheese = kit.Layer()
    mice = kit.Places(Pantry.count)
    eaten = kit.PerPiece(Pantry.count)

    move = kit.Ranking(kit.greatest("cheese"), kit.least("row"), kit.least("column"), rule="move")
    share = kit.Amount(2, rule="eat")

    def set_up(self) -> None:
        self.cheese = self.case.cheese.filled()
        self.mice = {number: mouse.cell for number, mouse in enumerate(self.case.mice, 1)}
        self.eaten = dict.fromkeys(self.mice, 0)

    def step(self) -> Iterator[kit.Phase]:
        for mouse in self.mice:
            self.walk(mouse)
            self.eat(mouse)
            yield "mouse", mouse

    def walk(self, mouse: int) -> None:
        free = [cell for cell in kit.neighbours(self.case.extent)[self.mice[mouse]] if self.is_free(cell)]
        if not free:
            self.notice("boxed-in")
            self.note("stay", mouse=mouse)
            return
        choice = self.move.choose({cell: (self.cheese.get(cell, 0), *cell) for cell in free})
        self.mice[mouse] = choice.winner
        self.note("move", mouse=mouse, cell=choice.winner, choice=choice)

    def is_free(self, cell: Cell) -> bool:
        return cell not in self.mice.values()

    def eat(self, mouse: int) -> None:
        cell = self.mice[mouse]
        if bite := self.bite(self.cheese.get(cell, 0)):
            self.cheese[cell] -= bite
            self.eaten[mouse] += bite
            self.note("eat", mouse=mouse, bite=bite)

    def bite(self, cheese: int) -> int:
        return -(-cheese // self.share)

    def answer(self) -> list[int]:
        return list(self.eaten.values())


MISTAKES = kit.Mistakes(MiceRules, Pantry.words)


@MISTAKES.variant("rounds-down/bite")
class RoundsDown(MiceRules):
    def bite(self, cheese: int) -> int:
        return cheese // self.share


@MISTAKES.variant("shares-a-cell/always")
class SharesACell(MiceRules):
    def is_free(self, cell: Cell) -> bool:
        return True


class Mice(kit.GridProblem[Pantry]):
    name = "mice"
    samples = ("3 2 2\n0 4 0\n4 0 9\n0 1 0\n1 1\n2 2\n",)
    sample_answers = ("2 5",)
    shape = kit.Printed("line")
    format = Pantry
    rules = MiceRules

    def draft(self, random: Random, scale: float) -> Pantry:
        side, most = Pantry.side.draw(random, scale), random.choice((2, 9, 99))
        cells = random.sample(kit.every_cell((side, side)), Pantry.count.draw(random, scale, cap=side * side))
        return Pantry(
            turns=Pantry.turns.draw(random, scale),
            cheese=[[random.randint(0, most) for _ in range(side)] for _ in range(side)],
            mice=map(Mouse, cells),
        )

    def mistakes(self) -> kit.Mistakes:
        return MISTAKES


PROBLEM = Mice()
