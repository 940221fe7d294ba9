"""A round as a picture: each team in the colour of its loop, the ball's line, and who is hit."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gridjudge import kit
from gridjudge.kit import Cell, Event, Outline, Piece, Scene, State, Step, Text, Tile, Trail, of_kind, unshown
from gridjudge.problems.tails.case import HEAD, MIDDLE, TAIL, TailsCase
from gridjudge.problems.tails.loops import bounds

_ENDS = {HEAD: "H", TAIL: "T"}


class TailsStage(kit.Stage[TailsCase]):
    def tell(self, step: Step) -> list[Text]:
        return [self._told(event) for event in step.events if event["kind"] != "shelter"]

    def tile(self, cell: Cell, state: State) -> Tile:
        return Tile(tint=self.case.owners[cell]) if cell in self.case.owners else Tile(ground="empty")

    def pieces(self, step: Step) -> Iterator[Piece]:
        """A solution's board may not agree with any line of people, so the board says who stands where."""
        lines = [list(map(unshown, people)) for people in step.state["teams"]]
        ranks = {cell: rank for people in lines for rank, cell in enumerate(people[1:-1], 2)}
        points = {unshown(event["cell"]): event["points"] for event in of_kind(step, "hit")}
        for cell in kit.every_cell(self.case.extent):
            if (code := step.state["board"][cell[0]][cell[1]]) in (HEAD, MIDDLE, TAIL):
                piece = Piece(cell, 1, 1, _ENDS.get(code) or str(ranks.get(cell, "?")), tint=self.case.owners.get(cell))
                if code == HEAD:
                    tag = f"#{piece.tint}" if piece.tint and self.case.count > 1 else ""
                    piece = piece._replace(facing=self._facing(cell, lines), tag=tag)
                yield piece._replace(role="target", tag=f"+{points[cell]}") if cell in points else piece

    def outlines(self, step: Step) -> Iterator[Outline]:
        for throw in of_kind(step, "throw"):
            (top, left), (bottom, right) = bounds([unshown(throw["start"]), unshown(throw["end"])])
            yield Outline((top, left), bottom - top + 1, right - left + 1, "actor")

    def trails(self, step: Step) -> Iterator[Trail]:
        for throw in of_kind(step, "throw"):
            start, way = unshown(throw["start"]), kit.DIRECTIONS_BY_NAME[throw["direction"]]
            stop = next((hit["cell"] for hit in of_kind(step, "hit")), throw["end"])
            length = kit.manhattan(start, unshown(stop))
            yield Trail([start, *kit.ray(start, way, self.case.extent, length)], "actor", wraps=False)

    def with_wrong_marked(self, scene: Scene, subjects: Sequence[Mapping[str, Any]]) -> Scene:
        """Labels repeat from team to team, and programs count people from either end, so a whole team is marked."""
        marked = super().with_wrong_marked(scene, [one for one in subjects if "cell" in one])
        teams = {one["team"] for one in subjects if "team" in one}
        return marked._replace(
            pieces=[one._replace(role="wrong") if one.tint in teams else one for one in scene.pieces]
        )

    def _told(self, event: Event) -> Text:
        if event["kind"] != "throw":
            return self.sentence(event, "move-full" if event.get("full") else None)
        axis = int(event["direction"] in ("up", "down"))
        return self.sentence(event, ("throw-row", "throw-column")[axis], lane=event["start"][axis])

    def _facing(self, head: Cell, lines: list[list[Cell]]) -> kit.Direction | None:
        seconds = [people[1] for people in lines if people[0] == head]
        onward = [cell for cell in self.case.links.get(head, ()) if cell not in seconds]
        return (onward[0][0] - head[0], onward[0][1] - head[1]) if len(onward) == 1 else None
