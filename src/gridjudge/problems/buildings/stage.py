"""Each building's durability after a skill, with a frame round the skill's cells."""

from collections.abc import Iterator

from gridjudge import kit
from gridjudge.kit import Cell, Outline, Tile, of_kind, unshown
from gridjudge.problems.buildings.case import BuildingsCase


class BuildingsStage(kit.Stage[BuildingsCase]):
    def tile(self, cell: Cell, state: kit.State) -> Tile:
        value = state["durability"][cell[0]][cell[1]]
        return Tile(str(value), "plain" if value > 0 else "shade")

    def outlines(self, step: kit.Step) -> Iterator[Outline]:
        for event in of_kind(step, "attack", "heal"):
            (top, left), (bottom, right) = unshown(event["first"]), unshown(event["last"])
            is_attack = event["kind"] == "attack"
            tag = f"{'-' if is_attack else '+'}{event['degree']}"
            yield Outline((top, left), bottom - top + 1, right - left + 1, "target" if is_attack else "actor", tag)

    def parting_cells(self, right: kit.Step, other: kit.Step) -> list[Cell]:
        by_the_rules, mistaken = right.state["durability"], other.state["durability"]
        return [(r, c) for r, c in kit.every_cell(self.case.extent) if by_the_rules[r][c] != mistaken[r][c]]
