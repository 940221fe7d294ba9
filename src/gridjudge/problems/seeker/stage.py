"""A turn as a picture: the spiral as the seeker now walks it, the cells in sight, the trees, and who was caught."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any

from gridjudge import kit
from gridjudge.kit import DIRECTIONS_BY_NAME, Cell, Event, Mark, Outline, Piece, Scene, Step, Text, Tile, Trail, of_kind
from gridjudge.problems.seeker import spiral
from gridjudge.problems.seeker.case import SeekerCase

_MOST_TOLD = 4
_GREEN = 3


class SeekerStage(kit.Stage[SeekerCase]):
    """Of a large board, only the middle is drawn: nothing else can take part."""

    def __init__(self, game: kit.Simulation[SeekerCase]) -> None:
        super().__init__(game)
        self._margin = self.case.idle_margin
        self._side = self.case.side - 2 * self._margin
        self._trees = {self._drawn(kit.shown(cell)) for cell in self.case.tree_cells}

    def tell(self, step: Step) -> list[Text]:
        runs = of_kind(step, "run")
        if len(runs) <= _MOST_TOLD:
            return list(map(self._told, step.events))
        turned = sum(event["turned"] for event in runs)
        summary = self.words["events.run-many-turned" if turned else "events.run-many"](count=len(runs), turned=turned)
        return [summary, *(self._told(event) for event in step.events if event["kind"] != "run")]

    def draw(self, step: Step) -> Scene:
        sight = [self._drawn(cell) for event in of_kind(step, "look") for cell in event["sight"]]
        tiles = [[self._tile((row, column), sight) for column in range(self._side)] for row in range(self._side)]
        scene = Scene(tiles, list(self.pieces(step)), list(self.marks(step)), list(self.trails(step)), self.tally(step))
        return scene._replace(origin=(self._margin, self._margin), outlines=[_frame(sight)] if sight else [])

    def pieces(self, step: Step) -> Iterator[Piece]:
        state = step.state
        seeker = self._drawn(state["seeker"])
        label = "S"
        for piece in self.crowd(state["runners"]):
            cell = self._drawn(kit.shown(piece.corner))
            if cell == seeker:
                label += f"+{piece.label}"
            elif self._is_drawn(cell):
                way = state["ways"][int(piece.label) - 1] if piece.label.isdecimal() else None
                piece = piece._replace(corner=cell, facing=DIRECTIONS_BY_NAME[way] if way else None)
                yield piece._replace(label=f"({piece.label})", tint=_GREEN) if cell in self._trees else piece
        for event in of_kind(step, "catch"):
            if (cell := self._drawn(event["cell"])) != seeker:
                first, *others = event["runners"]
                yield Piece(cell, 1, 1, f"x{len(others) + 1}" if others else str(first), role="gone")
        if self._is_drawn(seeker):
            yield Piece(seeker, 1, 1, label, role="actor", facing=DIRECTIONS_BY_NAME[state["facing"]])

    def marks(self, step: Step) -> Iterator[Mark]:
        for event in of_kind(step, "catch"):
            yield Mark(self._drawn(event["cell"]), "target", f"+{step.step * len(event['runners'])}")

    def trails(self, step: Step) -> Iterator[Trail]:
        is_homeward = step.step // (self.case.side**2 - 1) % 2
        yield Trail(self._spiral[::-1] if is_homeward else self._spiral, "actor", wraps=False)

    def tally(self, step: Step) -> Text:
        left = [self._drawn(cell) for cell in step.state["runners"] if cell]
        unseen = sum(not self._is_drawn(cell) for cell in left) if self._margin else 0
        return self.words["tally-window" if unseen else "tally"](
            score=step.state["score"], left=len(left), unseen=unseen
        )

    def with_wrong_marked(self, scene: Scene, subjects: Sequence[Mapping[str, Any]]) -> Scene:
        cells = {self._drawn(subject["cell"]) for subject in subjects if "cell" in subject}
        labels = {str(subject["piece"]) for subject in subjects if "piece" in subject}
        cells |= {piece.corner for piece in scene.pieces if piece.label.strip("S+()") in labels}
        return scene._replace(marks=[Mark(cell, "wrong") for cell in sorted(cells) if self._is_drawn(cell)])

    def _told(self, event: Event) -> Text:
        if runners := event.get("runners"):
            return self.sentence(event, who=self.words["who.several" if runners[1:] else "who.one"](runners=runners))
        return self.sentence(event, f"{event['kind']}-turned" if event.get("turned") else None)

    def _tile(self, cell: Cell, sight: list[Cell]) -> Tile:
        if cell in self._trees:
            return Tile("T", "goal")
        return Tile(ground="lit" if cell in sight else "plain")

    @cached_property
    def _spiral(self) -> list[Cell]:
        """The middle of a spiral is that of a smaller board."""
        centre = self._side // 2, self._side // 2
        return list(accumulate(spiral.steps_along(spiral.outward(self._side)), kit.ahead, initial=centre))

    def _drawn(self, pair: Sequence[int]) -> Cell:
        return pair[0] - 1 - self._margin, pair[1] - 1 - self._margin

    def _is_drawn(self, cell: Cell) -> bool:
        return kit.inside(cell, (self._side, self._side))


def _frame(line: list[Cell]) -> Outline:
    (top, left), (bottom, right) = min(line), max(line)
    return Outline((top, left), bottom - top + 1, right - left + 1, "moved")
