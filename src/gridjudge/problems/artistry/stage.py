"""A round as a picture: each group in a tint of its own, and frames round the cross and the squares that turned."""

from collections.abc import Iterator
from itertools import product

from gridjudge.kit import (
    AROUND,
    Cell,
    Event,
    Outline,
    Scene,
    Stage,
    Step,
    Text,
    Tile,
    every_cell,
    neighbours,
    of_kind,
    regions,
)
from gridjudge.problems.artistry.case import ArtistryCase

_MOST_PAIRS_TOLD = 6
_TINTS = 10


class ArtistryStage(Stage[ArtistryCase]):
    def tell(self, step: Step) -> list[Text]:
        """Of many pairs, those that score most are told, and the others are added up."""
        pairs = sorted(of_kind(step, "harmony"), key=lambda event: -event["value"])
        rest = pairs[_MOST_PAIRS_TOLD - 1 :] if len(pairs) > _MOST_PAIRS_TOLD else []
        told = [self.sentence(event) for event in (*of_kind(step, "groups"), *pairs[: len(pairs) - len(rest)])]
        if rest:
            told.append(self.words["events.other-pairs"](count=len(rest), value=sum(event["value"] for event in rest)))
        return told + [self.sentence(event) for event in of_kind(step, "score", "cross", "squares")]

    def sentence(self, event: Event, key: str | None = None, **more: object) -> Text:
        if event["kind"] == "harmony":
            for name in ("cells", "sizes", "colours"):
                first, second = map(self.spot, event[name]) if name == "cells" else event[name]
                more |= {f"{name[:-1]}_a": first, f"{name[:-1]}_b": second}
        if event["kind"] == "squares" and event["side"] == 1:
            key = "single-cells"
        return super().sentence(event, key, **more)

    def draw(self, step: Step) -> Scene:
        """The groups are found from the state, which may be a solution's."""
        colours = {cell: step.state["picture"][cell[0]][cell[1]] for cell in every_cell(self.case.extent)}
        groups = regions(colours, neighbours(self.case.extent))
        tiles: dict[Cell, Tile] = {}
        for number, group in enumerate(groups):
            colour = colours[group[0]]
            note = self.words["group"](colour=colour, size=len(group), cell=self.case.spot(group[0]))
            tiles |= dict.fromkeys(group, Tile(str(colour), note=note, tint=self._tint(number, group, tiles)))
        lines = range(self.case.side)
        tally = self.words["tally"](groups=len(groups), total=step.state["total"])
        rows = [[tiles[row, column] for column in lines] for row in lines]
        return Scene(rows, tally=tally, outlines=list(self.outlines(step)))

    def outlines(self, step: Step) -> Iterator[Outline]:
        side, half = self.case.side, self.case.side // 2
        if of_kind(step, "cross"):
            for top, left in product((0, half + 1), repeat=2):
                yield Outline((top, left), half, half, "moved", "" if top else "↻")  # a lower tag would hide a cell
            yield Outline((half, 0), 1, side, "actor")
            yield Outline((0, half), side, 1, "actor", "↺")

    def _tint(self, number: int, group: list[Cell], tiles: dict[Cell, Tile]) -> int:
        """The next in turn that no group beside this one has, even at a corner."""
        around = neighbours(self.case.extent, tuple(AROUND))
        taken = {tiles[step].tint for cell in group for step in around[cell] if step in tiles}
        turns = [(number + later) % _TINTS for later in range(_TINTS)]
        return next((tint for tint in turns if tint not in taken), turns[0])
