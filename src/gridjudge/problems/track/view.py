"""A road in words and as a picture."""

from collections import defaultdict
from functools import cached_property

from gridjudge.core.game import Step
from gridjudge.core.grid import DIRECTION_NAMES, Cell, spot
from gridjudge.core.scene import Mark, Scene, Tile, Trail, View
from gridjudge.core.text import Text
from gridjudge.core.texts import WAYS
from gridjudge.problems.track import texts
from gridjudge.problems.track.rules import CORNER_PRICE, STEP_PRICE, TrackRules


class TrackView(View):
    legend = (("road", texts.LEGEND_ROAD), ("corner", texts.LEGEND_CORNER), ("wall", texts.LEGEND_WALL))

    def __init__(self, game: TrackRules) -> None:
        self._game = game

    def tell(self, step: Step) -> list[Text]:
        return [
            (texts.TURN if event["corner"] else texts.STRAIGHT)(
                way=WAYS[event["direction"]], cell=spot(event["cell"]), price=event["price"]
            )
            for event in step.events
        ]

    def draw(self, step: Step) -> Scene:
        cells = self._game.road.cells[: step.step + 1]
        turns = zip(cells, cells[1:], cells[2:], strict=False)
        marks = [Mark(cell, "corner") for (r1, c1), cell, (r2, c2) in turns if r1 != r2 and c1 != c2]
        cost, corners = step.state["cost"], step.state["corners"]
        # Worked out, since a mistaken game may price its corners otherwise.
        corner_price = (cost - step.step * STEP_PRICE) // corners if corners else CORNER_PRICE
        tally = texts.TALLY(steps=step.step, corners=corners, corner_price=corner_price, cost=cost)
        return Scene(self._tiles, marks=marks, trails=[Trail(cells, "road")], tally=tally)

    @cached_property
    def _tiles(self) -> list[list[Tile]]:
        case = self._game.case
        costs: dict[Cell, list[Text]] = defaultdict(list)
        for cost, (cell, heading), _ in TrackRules(case).arrivals():
            if heading in DIRECTION_NAMES:
                costs[cell].append(texts.COST_OF_HEADING(way=WAYS[DIRECTION_NAMES[heading]], cost=cost))
        notes = {cell: texts.COST_BY_HEADING(costs=listed) for cell, listed in costs.items()}
        return [
            [Tile(ground="wall") if wall else Tile(note=notes.get((r, c))) for c, wall in enumerate(row)]
            for r, row in enumerate(case.board)
        ]
