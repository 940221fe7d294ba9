"""The route so far. Where an odd number of moves is to spare, a chessboard shows the cells that k moves can end on."""

from collections.abc import Iterable
from itertools import accumulate, takewhile

from gridjudge import kit
from gridjudge.kit import Cell, Piece, Text, Tile, Trail, ahead, inside, manhattan
from gridjudge.problems.commands.case import CommandsCase
from gridjudge.problems.commands.rules import WAYS

_LONGEST_SHOWN = 40


class CommandsStage(kit.Stage[CommandsCase]):
    def tell(self, step: kit.Step) -> list[Text]:
        return [self.sentence(event, f"{event['kind']}-{event['cause']}") for event in step.events]

    def draw(self, step: kit.Step) -> kit.Scene:
        self._shows_reach = bool(step.step) and step.state["route"] is None
        return super().draw(step)

    def tile(self, cell: Cell, state: kit.State) -> Tile:
        spare = self.case.k - manhattan(self.case.start, cell)
        if cell == self.case.exit:
            return Tile("E", "goal")
        is_lit = self._shows_reach and spare >= 0 and spare % 2 == 0
        return Tile("S" if cell == self.case.start else "", "lit" if is_lit else "plain")

    def pieces(self, step: kit.Step) -> Iterable[Piece]:
        return ()

    def trails(self, step: kit.Step) -> Iterable[Trail]:
        cells = self._cells(step.state["route"] or "")
        return [Trail(cells, "road", wraps=False)] if cells[1:] else []

    def tally(self, step: kit.Step) -> Text | None:
        if not (route := step.state["route"]):
            return None
        shown = route if len(route) <= _LONGEST_SHOWN else f"...{route[-_LONGEST_SHOWN:]}"
        return self.words["tally"](route=shown, made=len(route), k=self.case.k)

    def parting_cells(self, right: kit.Step, other: kit.Step) -> list[Cell]:
        """A move off the maze is marked on the cell that it leaves."""
        return self._cells(other.state["route"])[-1:] if other.state["route"] else []

    def _cells(self, route: str) -> list[Cell]:
        cells = accumulate((WAYS[letter] for letter in route), ahead, initial=self.case.start)
        return list(takewhile(lambda cell: inside(cell, self.case.extent), cells))
