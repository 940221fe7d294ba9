"""A turn as a picture: where the turtles swam, the heat that spread, and the fossils that it left."""

from collections.abc import Iterator

from gridjudge import kit
from gridjudge.kit import Cell, Mark, Piece, Role, State, Step, Text, Tile, Trail, of_kind, unshown
from gridjudge.problems.turtles.case import TurtlesCase
from gridjudge.problems.turtles.rules import NEVER, TurtlesRules

_ERUPTIONS: dict[str, Role] = {"erupt": "target", "chain": "hit"}


class TurtlesStage(kit.Stage[TurtlesCase]):
    def tile(self, cell: Cell, state: State) -> Tile:
        if cell not in self.case.water:
            return Tile(ground="wall")
        heat = state["heat"][cell[0]][cell[1]]
        for volcano, (crater, threshold) in enumerate(self.case.volcanoes):
            if crater == cell:
                pressure = state["pressure"][volcano]
                note = self.words["crater"](pressure=pressure, threshold=threshold, heat=heat)
                return Tile(f"{pressure}/{threshold}", "hazard", note=note)
        if cell == self.case.haven or not heat:
            return Tile(str(heat or ""), "goal" if cell == self.case.haven else "water")
        return Tile(str(heat), "lit" if heat >= TurtlesRules.deadly_heat else "plain")

    def pieces(self, step: Step) -> Iterator[Piece]:
        for turtle, cell in enumerate(step.state["fossils"], 1):
            if cell:
                yield Piece(unshown(cell), 1, 1, f"F{turtle}", role="blocked", tag=self._heat_tag(step, cell))
        for turtle, cell in enumerate(step.state["turtles"], 1):
            if cell:
                yield Piece(unshown(cell), 1, 1, str(turtle), role="actor", tag=self._heat_tag(step, cell))
        if arrived := [str(event["turtle"]) for event in of_kind(step, "arrive")]:
            yield Piece(self.case.haven, 1, 1, ",".join(arrived), role="actor")

    def marks(self, step: Step) -> Iterator[Mark]:
        for event in of_kind(step, *_ERUPTIONS):
            yield Mark(unshown(event["cell"]), _ERUPTIONS[event["kind"]], str(event.get("wave", "")))

    def trails(self, step: Step) -> Iterator[Trail]:
        for event in of_kind(step, "swim"):
            yield Trail([unshown(event["start"]), unshown(event["cell"])], "actor")

    def tally(self, step: Step) -> Text:
        return self.words["tally"](turns=" ".join(str(turn or NEVER) for turn in step.state["arrived_at"]))

    def _heat_tag(self, step: Step, cell: list[int]) -> str:
        """A piece covers its cell's number."""
        row, column = place = unshown(cell)
        heat = step.state["heat"][row][column] if place in self.case.water else 0
        return f"{heat}°" if heat else ""
