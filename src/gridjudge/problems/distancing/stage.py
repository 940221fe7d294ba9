"""A room, with the pair that breaks the rule and the path between them."""

from gridjudge import kit
from gridjudge.kit import Mark, Piece, Scene, Text, Tile, Trail, of_kind, unshown
from gridjudge.problems.distancing.case import PARTITION, SIDE, DistancingCase, Room
from gridjudge.problems.distancing.rules import people_in

_MOST_TOLD = 3


class DistancingStage(kit.Stage[DistancingCase]):
    def tell(self, step: kit.Step) -> list[Text]:
        *pairs, verdict = step.events or [{"kind": ""}]
        return super().tell(step._replace(events=[*pairs[:_MOST_TOLD], verdict]))

    def sentence(self, event: kit.Event, key: str | None = None, **more: object) -> Text:
        if event["kind"] == "breach" and (between := event["path"][1:-1]):
            return super().sentence(event, "open-path", between=list(map(self.spot, between)))
        return super().sentence(event, key, **more)

    def draw(self, step: kit.Step) -> Scene:
        room, breaches = self.case.rooms[max(0, step.step - 1)], of_kind(step, "breach")[:_MOST_TOLD]
        paths = [list(map(unshown, event["path"])) for event in breaches]
        blamed = {cell for path in paths for cell in (path[0], path[-1])}
        pieces = [Piece(cell, 1, 1, "P", role="target" if cell in blamed else None) for cell in people_in(room)]
        shields = {unshown(cell) for event in of_kind(step, "shielded") for cell in event["partitions"]}
        marks, trails = [Mark(cell, "blocked") for cell in sorted(shields)], [Trail(path, "target") for path in paths]
        return Scene(_tiles(room), pieces, marks, trails, self.words["tally"](results=str(step.state["results"])))


def _tiles(room: Room) -> list[list[Tile]]:
    return kit.as_rows([Tile(ground="wall" if kind == PARTITION else "plain") for kind in room.values()], SIDE)
