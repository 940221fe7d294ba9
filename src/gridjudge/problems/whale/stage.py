"""A visit as a picture: the sea numbered in the order of visits, the whale's heading, and the way that it came."""

from collections.abc import Iterator

from gridjudge import kit
from gridjudge.kit import Cell, Event, Mark, Outline, Piece, State, Step, Text, Tile, Trail, of_kind, unshown
from gridjudge.problems.whale.case import WhaleCase

_LONGEST_TOLD = 8
_LARGE_SIDE = 20


class WhaleStage(kit.Stage[WhaleCase]):
    def sentence(self, event: Event, key: str | None = None, **more: object) -> Text:
        if event["kind"] == "explore":
            key = f"explore-{event['turn']}"
        elif event["kind"] == "swim":
            between = event["route"][1:-1]
            key = "swim-far" if len(between) > _LONGEST_TOLD else "swim"
            more = {"between": list(map(self.spot, between)), "last": self.spot(between[-1])}
        return super().sentence(event, key, **more)

    def tell(self, step: Step) -> list[Text]:
        return list(map(self.sentence, step.events))

    def tile(self, cell: Cell, state: State) -> Tile:
        if cell not in self.case.sea:
            return Tile(ground="wall")
        number = state["visits"][cell[0]][cell[1]]
        return Tile(str(number)) if number else Tile(ground="water")

    def pieces(self, step: Step) -> Iterator[Piece]:
        facing = kit.DIRECTIONS_BY_NAME[step.state["heading"]]
        yield Piece(unshown(step.state["whale"]), 1, 1, str(step.step or "W"), role="actor", facing=facing)

    def marks(self, step: Step) -> Iterator[Mark]:
        for swim in of_kind(step, "swim"):
            yield from (Mark(unshown(cell), "moved") for cell in swim["route"][:-1])
        for target in of_kind(step, "target"):
            if target["runner_up"]:
                yield Mark(unshown(target["runner_up"]), "gone")

    def trails(self, step: Step) -> Iterator[Trail]:
        for move in of_kind(step, "explore"):
            yield Trail([unshown(move["start"]), unshown(move["cell"])], "actor", wraps=False)
        for swim in of_kind(step, "swim"):
            yield Trail(list(map(unshown, swim["route"])), "moved", wraps=False)

    def outlines(self, step: Step) -> Iterator[Outline]:
        """On a large board, a frame round the whale's neighbours leads the eye to it."""
        if (side := self.case.side) > _LARGE_SIDE:
            rows, columns = (range(max(0, at - 1), min(side, at + 2)) for at in unshown(step.state["whale"]))
            yield Outline((rows.start, columns.start), len(rows), len(columns))

    def tally(self, step: Step) -> Text:
        return self.words["tally"](visited=step.step, sea=len(self.case.sea))
