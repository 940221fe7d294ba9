"""The robot on its map, with the way that it has come, and the cell that a turn sweeps."""

from collections.abc import Iterable, Iterator

from gridjudge import kit
from gridjudge.kit import Cell, Mark, Piece, Tile, Trail, of_kind, unshown
from gridjudge.problems.robot.case import START, WALL, RobotCase
from gridjudge.problems.robot.rules import RobotRules


class RobotStage(kit.Stage[RobotCase]):
    def __init__(self, game: kit.Simulation[RobotCase]) -> None:
        super().__init__(game)
        assert isinstance(game, RobotRules)
        self._game = game

    def tile(self, cell: Cell, state: kit.State) -> Tile:
        return Tile(
            ground="wall" if self.case.board.at(cell) == WALL else "goal" if cell == self.case.goal else "plain"
        )

    def pieces(self, step: kit.Step) -> Iterable[Piece]:
        first, second = map(unshown, step.state["cells"])
        return [Piece(first, second[0] - first[0] + 1, second[1] - first[1] + 1, "R", role="actor")]

    def marks(self, step: kit.Step) -> Iterator[Mark]:
        yield from (Mark(action.pivot, "corner") for action in self._game.route[: step.step] if action.pivot)
        yield from (Mark(unshown(event["swept"]), "moved") for event in of_kind(step, "turn"))

    def trails(self, step: kit.Step) -> Iterable[Trail]:
        """The line follows the robot's lower right cell, which is the one that ends on the goal."""
        cells = [START[1], *(action.pose[1] for action in self._game.route[: step.step])]
        return [Trail([cell for at, cell in enumerate(cells) if [cell] != cells[at + 1 : at + 2]], "road", wraps=False)]

    def parting_cells(self, right: kit.Step, other: kit.Step) -> list[Cell]:
        swept = [unshown(event["swept"]) for event in of_kind(other, "turn")]
        walls = [cell for cell in swept if self.case.board.at(cell) == WALL]
        return walls or [unshown(cell) for cell in other.state["cells"]]
