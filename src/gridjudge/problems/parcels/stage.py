"""An unloading as a picture: the parcel at its door, the place that it left, and what fell."""

from collections.abc import Iterator, Sequence

from gridjudge import kit
from gridjudge.kit import DIRECTIONS_BY_NAME, LEFT, Cell, Outline, Piece, Role, Scene, Step, Text, Tile, of_kind
from gridjudge.problems.parcels.case import ParcelsCase

_MOST_FALLS_TOLD, _MOST_CANDIDATES_TOLD = 4, 8


class ParcelsStage(kit.Stage[ParcelsCase]):
    def tell(self, step: Step) -> list[Text]:
        told = []
        for event in of_kind(step, "unload"):
            count = len(event["candidates"])
            key = "only" if count == 1 else "unload" if count <= _MOST_CANDIDATES_TOLD else "many"
            told.append(self.sentence(event, key, count=count, door=self.words[f"doors.{event['direction']}"]))
        falls = of_kind(step, "fall")
        if len(falls) > _MOST_FALLS_TOLD:
            return [*told, self.words["events.falls"](count=len(falls))]
        return [*told, *map(self.sentence, falls)]

    def draw(self, step: Step) -> Scene:
        outside, numbers = Tile(ground="void"), [str(line + 1) for line in range(self.case.side)]
        return Scene(
            [[outside, *[Tile()] * self.case.side, outside]] * self.case.side,
            [*self.pieces(step), *self._leaving(step)],
            outlines=list(self.outlines(step)),
            rulers=(numbers, ["", *numbers, ""]),
        )

    def pieces(self, step: Step) -> Iterator[Piece]:
        falls = {event["parcel"]: f"↓{event['rows']}" for event in of_kind(step, "fall")}
        parcels: dict[int, list[Cell]] = {}
        for row, line in enumerate(step.state["board"], 1):
            for column, number in enumerate(line, 1):
                if number:
                    parcels.setdefault(number, []).append(self.drawn((row, column)))
        for number, cells in parcels.items():
            role: Role | None = "moved" if number in falls else None
            for corner, height, width in _rectangles(cells):
                yield Piece(corner, height, width, str(number), role=role, tag=falls.get(number, ""), tint=int(number))

    def _leaving(self, step: Step) -> Iterator[Piece]:
        for event in of_kind(step, "unload"):
            door = DIRECTIONS_BY_NAME[event["direction"]]
            corner = self.drawn(event["cell"])[0], 0 if door == LEFT else self.case.side + 1
            yield Piece(corner, event["height"], 1, str(event["parcel"]), role="actor", facing=door)

    def outlines(self, step: Step) -> Iterator[Outline]:
        for event in of_kind(step, "unload"):
            yield Outline(self.drawn(event["cell"]), event["height"], event["width"], "actor")

    def drawn(self, pair: Sequence[int]) -> Cell:
        """Where a cell of an event or a state lies in the picture, which has a column outside each door."""
        return kit.ahead(kit.unshown(pair), kit.RIGHT)


def _rectangles(cells: list[Cell]) -> list[tuple[Cell, int, int]]:
    """A parcel whole, or cell by cell where a solution has torn it."""
    rows, columns = zip(*cells, strict=True)
    height, width = max(rows) - min(rows) + 1, max(columns) - min(columns) + 1
    return [(cells[0], height, width)] if height * width == len(cells) else [(cell, 1, 1) for cell in cells]
