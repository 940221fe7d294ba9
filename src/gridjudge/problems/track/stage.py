"""A road as a picture. Each free cell notes the least cost of arriving in it, by heading."""

from collections import defaultdict
from functools import cached_property

from gridjudge.kit import DIRECTION_NAMES, Cell, Event, Mark, Scene, Simulation, Stage, Step, Text, Tile, Trail
from gridjudge.problems.track.case import TrackCase
from gridjudge.problems.track.rules import CORNER_PRICE, STEP_PRICE, TrackRules


class TrackStage(Stage[TrackCase]):
    def __init__(self, game: Simulation[TrackCase]) -> None:
        super().__init__(game)
        assert isinstance(game, TrackRules)
        self._game = game

    def sentence(self, event: Event, key: str | None = None, **more: object) -> Text:
        return super().sentence(event, "turn" if event["corner"] else key, **more)

    def draw(self, step: Step) -> Scene:
        cells = self._game.road.cells[: step.step + 1]
        turns = zip(cells, cells[1:], cells[2:], strict=False)
        marks = [Mark(cell, "corner") for (r1, c1), cell, (r2, c2) in turns if r1 != r2 and c1 != c2]
        return Scene(self._tiles, marks=marks, trails=[Trail(cells, "road")], tally=self.tally(step))

    def tally(self, step: Step) -> Text:
        cost, corners = step.state["cost"], step.state["corners"]
        # Worked out, since a mistaken game may price its corners otherwise.
        corner_price = (cost - step.step * STEP_PRICE) // corners if corners else CORNER_PRICE
        return self.words["tally"](steps=step.step, corners=corners, corner_price=corner_price, cost=cost)

    @cached_property
    def _tiles(self) -> list[list[Tile]]:
        costs: dict[Cell, list[Text]] = defaultdict(list)
        for cost, (cell, heading), _ in TrackRules(self.case).arrivals():
            if heading in DIRECTION_NAMES:
                way = self.worded("direction", DIRECTION_NAMES[heading])
                costs[cell].append(self.words["cost-of-heading"](way=way, cost=cost))
        notes = {cell: self.words["cost-by-heading"](costs=listed) for cell, listed in costs.items()}
        return [
            [Tile(ground="wall") if wall else Tile(note=notes.get((r, c))) for c, wall in enumerate(row)]
            for r, row in enumerate(self.case.board.table)
        ]
