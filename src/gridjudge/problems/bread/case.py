"""The input: `n m`, the board with a 1 for each base camp, and the store of each person in turn."""

from typing import NamedTuple

from gridjudge.kit import Cell, Count, Flaw, Grid, Input, Kind, Rows, Side, Spot, Words, shown, spot


class Person(NamedTuple):
    store: Cell


class BreadCase(Input):
    words = Words(__file__)

    side = Side("n", 2, 15)
    count = Count("m", 1, 30)
    board = Grid(Kind("cell", 0, 1))
    people = Rows(count, Person, Spot("xy", apart=True))

    @property
    def camps(self) -> list[Cell]:
        return self.board.where(1)

    @property
    def stores(self) -> dict[int, Cell]:
        return {number: person.store for number, person in enumerate(self.people, 1)}

    def flaw(self) -> Flaw | None:
        for row, (store,) in enumerate(self.people):
            if self.board.at(store):
                return Flaw(self.words["illegal.store-on-camp"](cell=spot(shown(store))), BreadCase.people, row)
        if (camps := len(self.camps)) < self.count:
            return Flaw(self.words["illegal.few-camps"](camps=camps, count=self.count), BreadCase.count)
        return None
