"""A minute as a picture: tents for camps, numbered stores, who stepped where, and the routes that are new."""

from collections.abc import Iterator

from gridjudge.kit import Cell, Mark, Piece, Stage, State, Step, Text, Tile, Trail, of_kind, shown, unshown
from gridjudge.problems.bread.case import BreadCase


class BreadStage(Stage[BreadCase]):
    def tile(self, cell: Cell, state: State) -> Tile:
        owner = next((person for person, store in self.case.stores.items() if store == cell), None)
        note = self.words["store"](person=owner) if owner else None
        if shown(cell) in state["closed"]:
            return Tile(ground="wall", note=note)
        if owner:
            return Tile(f"S{owner}", heat=0.5, note=note)
        return Tile(ground="hazard" if self.case.board.at(cell) else "plain")

    def pieces(self, step: Step) -> Iterator[Piece]:
        together: dict[Cell, list[int]] = {}
        for person, cell in enumerate(step.state["people"], 1):
            if cell:
                together.setdefault(unshown(cell), []).append(person)
        for cell, people in together.items():
            yield Piece(cell, 1, 1, ",".join(map(str, people)), role="actor")

    def marks(self, step: Step) -> Iterator[Mark]:
        return (Mark(unshown(event["cell"]), "blocked") for event in of_kind(step, "arrive", "camp"))

    def trails(self, step: Step) -> Iterator[Trail]:
        for event in of_kind(step, "walk"):
            yield Trail([unshown(event["start"]), unshown(event["cell"])], "moved")
        for event in of_kind(step, "camp"):
            yield Trail([unshown(cell) for cell in (event["cell"], *event["route"])], "road")
        for event in of_kind(step, "detour"):
            yield Trail([unshown(cell) for cell in event["route"]], "road")

    def tally(self, step: Step) -> Text:
        return self.words["tally"](arrived=sum(map(bool, step.state["arrived_at"])), count=self.case.count)
