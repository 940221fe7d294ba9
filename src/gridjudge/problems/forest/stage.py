"""A golem's turn as a picture: where it starts in the sky, how it falls, its exit, and its spirit's walk."""

from collections.abc import Iterator, Sequence

from gridjudge import kit
from gridjudge.kit import DIRECTIONS_BY_NAME, Cell, Event, Mark, Scene, Step, Text, Tile, Trail, ahead, of_kind
from gridjudge.problems.forest.case import ForestCase
from gridjudge.problems.forest.rules import SKY, cross

_MOST_MOVES_TOLD = 6


class ForestStage(kit.Stage[ForestCase]):
    def tell(self, step: Step) -> list[Text]:
        told = [self._told(event) for event in step.events]
        moves = of_kind(step, "drop", "west", "east")
        if len(moves) > _MOST_MOVES_TOLD:
            rolls = {side: sum(len(event["path"]) - 1 for event in of_kind(step, side)) for side in ("west", "east")}
            told[1 : 1 + len(moves)] = [self.words["events.long-fall"](**rolls)]
        return told

    def _told(self, event: Event) -> Text:
        facts: dict[str, object] = {}
        if "direction" in event:
            facts["side"] = self.words[f"sides.{event['direction']}"]
        if "path" in event:
            facts |= {
                "times": len(event["path"]) - 1,
                "cell": self.spot(event["path"][-1]),
                "row": event["path"][-1][0],
            }
        if "golems" in event:
            facts["golems"] = " → ".join(map(str, event["golems"]))
        return self.sentence(event, None, **facts)

    def draw(self, step: Step) -> Scene:
        rows, columns = self.case.extent
        looks = dict(self._departed(step)) | dict(self._standing(step))
        grounds = [Tile(ground="water")] * SKY + [Tile()] * rows
        tiles = [[looks.get((row, column), bare) for column in range(columns)] for row, bare in enumerate(grounds)]
        return Scene(tiles, (), list(self.marks(step)), list(self.trails(step)), self.tally(step), origin=(-SKY, 0))

    def _standing(self, step: Step) -> Iterator[tuple[Cell, Tile]]:
        centres = enumerate(step.state["golems"], 1)
        owners = {cell: golem for golem, centre in centres if centre for cell in cross(self.drawn(centre))}
        taken, exits = ({*map(self.drawn, step.state[name])} for name in ("taken", "exits"))
        for cell in taken | exits:
            # A solution's state may have a golem where the rules have none.
            golem = owners.get(cell) if cell in taken else None
            text = str(golem or "#") if cell in taken else ""
            yield cell, Tile(text, "goal" if cell in exits else "plain", tint=golem)

    def _departed(self, step: Step) -> Iterator[tuple[Cell, Tile]]:
        """Where golems stood earlier in this step: the new one at its start, and all that an overflow removes."""
        for event in of_kind(step, "overflow") or of_kind(step, "enter"):
            for centre in event.get("removed", ()):
                yield from ((cell, Tile(ground="shade")) for cell in cross(self.drawn(centre)))
            centre = self.drawn(event["cell"])
            yield from ((cell, Tile(ground="lit")) for cell in cross(centre))
            yield ahead(centre, DIRECTIONS_BY_NAME[event["direction"]]), Tile(ground="goal")

    def marks(self, step: Step) -> Iterator[Mark]:
        for event in of_kind(step, "overflow"):
            yield from (Mark(cell, "blocked") for cell in cross(self.drawn(event["cell"])) if cell[0] < SKY)
        for event in of_kind(step, "land"):
            yield Mark(self.drawn(event["cell"]), "actor")
        for event in of_kind(step, "walk", "stay"):
            yield Mark(self.drawn(event["cell"]), "target", f"+{event['cell'][0]}")

    def trails(self, step: Step) -> Iterator[Trail]:
        fall = [self.drawn(event["cell"]) for event in of_kind(step, "enter")]
        for event in of_kind(step, "drop", "west", "east"):
            if event["kind"] == "drop":
                fall += kit.ray(fall[-1], kit.DOWN, (self.drawn(event["cell"])[0] + 1, self.case.columns))
            else:
                fall += map(self.drawn, event["path"][1:])
        if fall[1:]:
            yield Trail(fall, "actor", wraps=False)
        for event in of_kind(step, "walk", "stay"):
            yield Trail([*map(self.drawn, event["path"])], "target", wraps=False)

    def drawn(self, pair: Sequence[int]) -> Cell:
        """Where a cell of an event or a state lies in the picture, which begins with the sky."""
        return ahead(kit.unshown(pair), kit.DOWN, SKY)
