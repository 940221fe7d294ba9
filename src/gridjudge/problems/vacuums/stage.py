"""A round as a picture: the dust, each vacuum's trip, and the T that it cleaned."""

from collections.abc import Iterator

from gridjudge import kit
from gridjudge.kit import Cell, Event, Piece, Scene, State, Step, Text, Tile, Trail, ahead, of_kind, unshown
from gridjudge.problems.vacuums.case import MOST_DUST, OBJECT, VacuumsCase

_FEW_VACUUMS = 6
_MOVES = ("target", "stay", "stuck")
_ROUTES = kit.Order(*kit.SIDES, rule="")
"""Any shortest route will do, since only its end counts."""


class VacuumsStage(kit.Stage[VacuumsCase]):
    def tell(self, step: Step) -> list[Text]:
        if self.case.count <= _FEW_VACUUMS or not step.events:
            return super().tell(step)
        moves = [self.words[f"crowd.{kind}"](count=count) for kind in _MOVES if (count := len(of_kind(step, kind)))]
        cleaning = self.words["crowd.clean"](dust=sum(event["dust"] for event in of_kind(step, "clean")))
        return [*moves, cleaning, *map(self.sentence, of_kind(step, "grow", "spread", "total"))]

    def sentence(self, event: Event, key: str | None = None, **more: object) -> Text:
        return super().sentence(event, f"{event['kind']}-none" if event.get("dust") == 0 else key, **more)

    def draw(self, step: Step) -> Scene:
        scene = super().draw(step)
        tiles = [list(row) for row in scene.tiles]
        for row, column in (cell for event in of_kind(step, "clean") for cell in self._cleaned(event)):
            tiles[row][column] = tiles[row][column]._replace(ground="lit", heat=None)
        return scene._replace(tiles=tiles)

    def tile(self, cell: Cell, state: State) -> Tile:
        if self.case.room.at(cell) == OBJECT:
            return Tile(ground="wall")
        dust = state["dust"][cell[0]][cell[1]]
        return Tile(str(dust), heat=max(0, min(1, dust / MOST_DUST))) if dust else Tile()

    def pieces(self, step: Step) -> Iterator[Piece]:
        facings = {event["vacuum"]: kit.DIRECTIONS_BY_NAME[event["direction"]] for event in of_kind(step, "clean")}
        for vacuum, place in enumerate(step.state["vacuums"], 1):
            if place and kit.inside(cell := unshown(place), self.case.extent):
                under = step.state["dust"][cell[0]][cell[1]]
                yield Piece(cell, 1, 1, self.label(vacuum), str(under or ""), "actor", facing=facings.get(vacuum))

    def trails(self, step: Step) -> Iterator[Trail]:
        moves, room = of_kind(step, *_MOVES), self.case.room
        free = {cell for cell in kit.every_cell(room.extent) if room.at(cell) != OBJECT}
        free -= {unshown(event.get("start") or event["cell"]) for event in moves}
        for event in of_kind(step, "target"):
            start, end = unshown(event["start"]), unshown(event["cell"])
            free.add(start)
            left = kit.distances(end, kit.neighbours(room.extent), free, until=start)
            free.discard(end)
            # A mistaken game may go where there is no way.
            yield Trail([start, *(_ROUTES.route(start, left) if start in left else [end])], "road", wraps=False)

    def label(self, piece: int) -> str:
        """A bare number would pass for dust."""
        return f"V{piece}"

    def _cleaned(self, event: Event) -> list[Cell]:
        cell, way = unshown(event["cell"]), kit.DIRECTIONS_BY_NAME[event["direction"]]
        cells = [cell, *(ahead(cell, kit.clockwise(way, quarters)) for quarters in (-1, 0, 1))]
        return [one for one in cells if kit.inside(one, self.case.extent) and self.case.room.at(one) != OBJECT]
