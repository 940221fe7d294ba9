"""The input: `n m h k`, each runner's cell and axis, and each tree's cell."""

from math import isqrt
from typing import NamedTuple

from gridjudge.kit import DOWN, RIGHT, Cell, Count, Direction, Flaw, Input, Rows, Side, Spot, Turns, Way, Words

_STIRRED = 4
"""Runners set off from three cells away, and go one further."""


class Runner(NamedTuple):
    cell: Cell
    way: Direction


class Tree(NamedTuple):
    cell: Cell


class SeekerCase(Input):
    words = Words(__file__)

    side = Side("n", 5, 99)
    count = Count("m", 1, lambda case: case.side**2)
    tree_count = Count("h", 1, lambda case: case.side**2)
    turns = Turns("k", 1, 100)
    runners = Rows(count, Runner, Spot("xy", apart=True), Way(RIGHT, DOWN, base=1))
    trees = Rows(tree_count, Tree, Spot("xy"))

    @property
    def centre(self) -> Cell:
        return self.side // 2, self.side // 2

    @property
    def tree_cells(self) -> set[Cell]:
        return {tree.cell for tree in self.trees}

    @property
    def idle_margin(self) -> int:
        """How many lines along each edge lie too far out for anything to happen on them."""
        rings_walked = (isqrt(self.turns) + 1) // 2
        return max(0, self.side // 2 - rings_walked - _STIRRED)

    def flaw(self) -> Flaw | None:
        if self.side % 2 == 0 or self.side == 1:
            return Flaw(self.words["illegal.no-spiral"](side=self.side), SeekerCase.side)
        for row, runner in enumerate(self.runners):
            if runner.cell == self.centre:
                return Flaw(self.words["illegal.on-centre"](cell=self.spot(self.centre)), SeekerCase.runners, row)
        planted = set()
        for row, (cell,) in enumerate(self.trees):
            if cell in planted:
                return Flaw(self.words["illegal.two-trees"](cell=self.spot(cell)), SeekerCase.trees, row)
            planted.add(cell)
        return None
