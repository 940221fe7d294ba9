"""A turn as a picture: what Medusa sees, the shadows that the stones cast, and where the others walk."""

from collections.abc import Iterator

from gridjudge import kit
from gridjudge.kit import Cell, Event, Mark, Piece, Role, Scene, State, Step, Text, Tile, Trail, of_kind, unshown
from gridjudge.problems.medusa.case import MedusaCase
from gridjudge.problems.medusa.sight import bearing_of, in_cone, in_shadow

_MOST_TOLD = 8
"""More warriors than this are counted, and not named."""


class MedusaStage(kit.Stage[MedusaCase]):
    def tell(self, step: Step) -> list[Text]:
        moves = of_kind(step, "walk", "stay")
        if len(moves) <= _MOST_TOLD:
            return super().tell(step)
        steps = [len(move["path"]) - 1 for move in moves]
        march = {"kind": "march", "two": steps.count(2), "one": steps.count(1), "none": steps.count(0)}
        first = step.events.index(moves[0])
        return super().tell(step._replace(events=[*step.events[:first], march, *step.events[first + len(moves) :]]))

    def sentence(self, event: Event, key: str | None = None, **more: object) -> Text:
        if warriors := event.get("warriors"):
            who = "one" if len(warriors) == 1 else "few" if len(warriors) <= _MOST_TOLD else "many"
            more["who"] = self.words[f"who.{who}"](warriors=warriors, count=len(warriors))
        if event["kind"] == "gaze":
            more |= zip(("up", "down", "left", "right"), event["counts"], strict=True)
        if event["kind"] == "walk":
            more["cells"] = " → ".join(map(self.spot, event["path"]))
            key = "barred" if event["barred"] else key
        return super().sentence(event, key, **more)

    def draw(self, step: Step) -> Scene:
        """Her cone is painted over the terrain, which then shows as a sign."""
        scene = super().draw(step)
        tiles = [list(row) for row in scene.tiles]
        for (row, column), is_hidden in self._cone(step):
            sign = "#" if tiles[row][column].ground == "wall" else tiles[row][column].text
            tiles[row][column] = Tile(sign, "shade" if is_hidden else "lit")
        return scene._replace(tiles=tiles)

    def tile(self, cell: Cell, state: State) -> Tile:
        if cell == self.case.trip.park:
            return Tile("P", "goal")
        return Tile(ground="wall") if self.case.board.at(cell) else Tile()

    def pieces(self, step: Step) -> Iterator[Piece]:
        stones: dict[int, Role] = {one: "target" for event in of_kind(step, "stone") for one in event["warriors"]}
        yield from self.crowd(step.state["warriors"], stones)
        facing = next((kit.DIRECTIONS_BY_NAME[event["direction"]] for event in of_kind(step, "gaze")), None)
        yield Piece(unshown(step.state["medusa"]), 1, 1, "M", role="actor", facing=facing)

    def marks(self, step: Step) -> Iterator[Mark]:
        if gone := sum(len(event["warriors"]) for event in of_kind(step, "trample", "attack")):
            yield Mark(unshown(of_kind(step, "move")[0]["cell"]), "gone", f"-{gone}")

    def trails(self, step: Step) -> Iterator[Trail]:
        for path in dict.fromkeys(tuple(map(unshown, event["path"])) for event in of_kind(step, "walk")):
            yield Trail(path, "moved")
        for event in of_kind(step, "move"):
            yield Trail([unshown(event["start"]), unshown(event["cell"])], "actor")

    def tally(self, step: Step) -> Text:
        return self.words["tally"](count=sum(map(bool, step.state["warriors"])))

    def _cone(self, step: Step) -> Iterator[tuple[Cell, bool]]:
        """Each cell of her cone, and whether a stone hides it."""
        for gaze, stone in zip(of_kind(step, "gaze"), of_kind(step, "stone"), strict=False):
            eye, way = unshown(gaze["cell"]), kit.DIRECTIONS_BY_NAME[gaze["direction"]]
            screens = {bearing_of(unshown(cell), eye, way) for cell in stone["cells"]}
            for cell in kit.every_cell(self.case.extent):
                if in_cone(bearing := bearing_of(cell, eye, way)):
                    yield cell, any(in_shadow(screen, bearing) for screen in screens)
