"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterable, Iterator

from gridjudge import kit
from gridjudge.kit import Cell
from gridjudge.problems.crane.case import CraneCase


class CraneRules(kit.Simulation[CraneCase]):
    board = kit.Heaps(range(1, 101))
    basket = kit.Pile()
    vanished = kit.Tally()

    per_burst = kit.Amount(2, rule="count", mistake="pairs-counted", others=(1,))

    def set_up(self) -> None:
        self.board, self.basket, self.vanished = self.case.board.filled(), [], 0
        self.was_uncovered = False

    def step(self) -> Iterator[kit.Phase]:
        column = self.case.moves[self.turn - 1].column
        doll = self.grab(column)
        yield "grab"
        if doll is not None:
            self.drop(doll)
        yield "drop"

    def reach(self, column: int) -> Iterable[Cell]:
        """The cells that the crane comes down through."""
        return ((row, column - 1) for row in range(self.case.side))

    def grab(self, column: int) -> int | None:
        if cell := next(filter(self.board.__contains__, self.reach(column)), None):
            doll = self.lift(cell)
            self.note("grab", cell=cell, doll=doll, from_top=cell[0] == 0, last=cell[0] == self.case.side - 1)
            return doll
        from_the_start = not self.case.board.at((self.case.side - 1, column - 1))
        self.note("nothing", column=column, from_the_start=from_the_start)
        self.notice("empty-column")
        return None

    def lift(self, cell: Cell) -> int:
        return self.board.pop(cell)

    def is_a_pair(self, doll: int) -> bool:
        return self.basket[-1:] == [doll]

    def burst(self, doll: int) -> None:
        self.basket.pop()

    def drop(self, doll: int) -> None:
        if is_a_pair := self.is_a_pair(doll):
            self.burst(doll)
            self.vanished += self.per_burst
            self.note("burst", doll=doll, uncovered=self.was_uncovered, empties=not self.basket)
        else:
            self.note("stack", doll=doll, height=len(self.basket) + 1, twin_below=doll in self.basket)
            self.basket.append(doll)
        self.was_uncovered = is_a_pair
        if not self.basket:
            self.notice("basket-emptied")
        if doll > 9:
            self.notice("two-digits")

    def answer(self) -> int:
        return self.vanished

    def restarted(self, rest: CraneCase) -> CraneCase | None:
        return rest.replace(board=self.state()["board"])
