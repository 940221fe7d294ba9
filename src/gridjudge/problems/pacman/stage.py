"""A turn as a picture. Each cell is drawn as four, so that route, monsters, eggs and corpse never hide each other."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gridjudge import kit
from gridjudge.kit import Cell, Event, Mark, Outline, Piece, Scene, State, Step, Text, Tile, Trail, of_kind, unshown
from gridjudge.problems.pacman.case import EXTENT, PacmanCase

_MOST_TOLD = 4
_LANE, _NEST, _GRAVE, _PEN = (0, 0), (0, 1), (1, 0), (1, 1)
"""The quarters of a cell: for Pac-Man, eggs, a corpse and monsters."""
_CELLS = kit.every_cell(EXTENT)
_MONSTER_TINT = 2


class PacmanStage(kit.Stage[PacmanCase]):
    def tell(self, step: Step) -> list[Text]:
        if not step.events:
            return []
        moves = of_kind(step, "move")
        return [
            *map(self.sentence, of_kind(step, "lay")),
            *(map(self._told, moves) if len(moves) <= _MOST_TOLD else [self._summary(moves)]),
            *map(self._told, _stuck_by_cell(step)),
            *map(self._told, of_kind(step, "route", "roam", "eat", "fade")),
            self.words["events.hatch-all"](count=_total(of_kind(step, "hatch"))),
        ]

    def draw(self, step: Step) -> Scene:
        labels = [str(line // 2 + 1) for line in range(2 * EXTENT[0])]
        filled = dict(self._tiles(step))
        lines = range(len(labels))
        tiles = [[filled.get((row, column), Tile(ground="void")) for column in lines] for row in lines]
        scene = Scene(tiles, list(self.pieces(step)), list(self.marks(step)), list(self.trails(step)), self.tally(step))
        frames = [Outline(_quarter(cell, _LANE), 2, 2) for cell in _CELLS]
        return scene._replace(outlines=frames, rulers=(labels, labels))

    def pieces(self, step: Step) -> Iterator[Piece]:
        for cell in _CELLS:
            if count := step.state["monsters"][cell[0]][cell[1]]:
                herds = _herds_on(cell, step.state)
                is_one_herd = [herd["count"] for herd in herds] == [count]
                facing = kit.DIRECTIONS_BY_NAME[herds[0]["direction"]] if is_one_herd else None
                yield Piece(_quarter(cell, _PEN), 1, 1, str(count), tint=_MONSTER_TINT, facing=facing)
        if (cell := unshown(step.state["pacman"])) in _CELLS:
            yield Piece(_quarter(cell, _LANE), 1, 1, "P", role="actor")

    def marks(self, step: Step) -> Iterator[Mark]:
        for event in of_kind(step, "eat"):
            yield Mark(_quarter(unshown(event["cell"]), _GRAVE), "target", f"-{event['count']}")

    def trails(self, step: Step) -> Iterator[Trail]:
        for event in of_kind(step, "route", "roam"):
            line = [_quarter(unshown(event["start"]), _LANE)]
            for way in event["ways"]:
                line += [kit.ahead(line[-1], kit.DIRECTIONS_BY_NAME[way], steps) for steps in (1, 2)]
            yield Trail(line, "road", wraps=False)

    def tally(self, step: Step) -> Text:
        return self.words["tally"](count=sum(map(sum, step.state["monsters"])))

    def with_wrong_marked(self, scene: Scene, subjects: Sequence[Mapping[str, Any]]) -> Scene:
        """A subject with no cell is Pac-Man."""
        cells = {_quarter(unshown(subject["cell"]), _PEN) for subject in subjects if "cell" in subject}
        if not all(subjects):
            cells.update(piece.corner for piece in scene.pieces if piece.role == "actor")
        return scene._replace(marks=[Mark(cell, "wrong") for cell in sorted(cells)])

    def _tiles(self, step: Step) -> Iterator[tuple[Cell, Tile]]:
        for cell in _CELLS:
            yield _quarter(cell, _LANE), Tile()
            if herds := [self.sentence(herd | {"kind": "herd"}) for herd in _herds_on(cell, step.state)]:
                yield _quarter(cell, _PEN), Tile(note=self.words["herds"](herds=herds))
            if turns := step.state["corpses"][cell[0]][cell[1]]:
                yield _quarter(cell, _GRAVE), Tile(f"x{turns}", "shade")
        for event in of_kind(step, "hatch"):
            yield _quarter(unshown(event["cell"]), _NEST), Tile(f"+{event['count']}", "lit")

    def _told(self, event: Event) -> Text:
        if event["kind"] == "move" and event["turns"]:
            return self.sentence(event, "move-turned", degrees=45 * event["turns"])
        return self.sentence(event, "route-tied" if event["kind"] == "route" and event["tied"] else None)

    def _summary(self, moves: list[Event]) -> Text:
        turned = _total([event for event in moves if event["turns"]])
        return self.words["events.move-many"](count=_total(moves), turned=turned)


def _quarter(cell: Cell, which: Cell) -> Cell:
    return 2 * cell[0] + which[0], 2 * cell[1] + which[1]


def _total(events: list[Event]) -> int:
    return sum(event["count"] for event in events)


def _stuck_by_cell(step: Step) -> Iterator[Event]:
    stuck = of_kind(step, "stuck")
    for cell in dict.fromkeys(unshown(event["cell"]) for event in stuck):
        together = [event for event in stuck if unshown(event["cell"]) == cell]
        yield together[0] | {"count": _total(together)}


def _herds_on(cell: Cell, state: State) -> list[Event]:
    return [herd for herd in state["herds"] if unshown(herd["cell"]) == cell]
