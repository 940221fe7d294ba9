"""The machine, and the basket to its right. The line shows where the crane took the doll."""

from collections.abc import Mapping, Sequence
from typing import Any

from gridjudge import kit
from gridjudge.kit import Mark, Scene, Tile, Trail, of_kind, unshown
from gridjudge.problems.crane.case import CraneCase


class CraneStage(kit.Stage[CraneCase]):
    def draw(self, step: kit.Step) -> Scene:
        side, basket = self.case.side, step.state["basket"]
        top = basket[1 - side :]  # one cell stays free for a burst
        column = [*[Tile(ground="shade")] * (side - len(top)), *map(_doll, reversed(top))]
        tiles = [[*map(_doll, row), Tile(ground="void"), column[at]] for at, row in enumerate(step.state["board"])]
        free = side - len(top) - 1, side + 1
        marks = [Mark(free, "gone", "+2") for _ in of_kind(step, "burst")]
        marks += [Mark((free[0] + 1, free[1]), "moved") for _ in of_kind(step, "stack")]
        marks += [Mark(unshown(event["cell"]), "actor", str(event["doll"])) for event in of_kind(step, "grab")]
        ends = [mark.cell for mark in marks if mark.role == "actor"]
        ends += [(side - 1, event["column"] - 1) for event in of_kind(step, "nothing")]
        trails = [Trail([(row, at) for row in range(last + 1)], "actor", wraps=False) for last, at in ends]
        numbers = [str(line + 1) for line in range(side)]
        tally = self.words["tally"](vanished=step.state["vanished"], held=len(basket))
        return Scene(tiles, [], marks, trails, tally, rulers=(numbers, [*numbers, "", ""]))

    def with_wrong_marked(self, scene: Scene, subjects: Sequence[Mapping[str, Any]]) -> Scene:
        """A piece is a place in the basket. Of a basket that is too high to draw, the top is marked."""
        side, marked = self.case.side, super().with_wrong_marked(scene, subjects)
        rows = {max(0, side - subject["piece"]) for subject in subjects if "piece" in subject}
        return marked._replace(marks=[*marked.marks, *(Mark((row, side + 1), "wrong") for row in sorted(rows))])


def _doll(kind: int) -> Tile:
    return Tile(str(kind), tint=kind) if kind else Tile()
