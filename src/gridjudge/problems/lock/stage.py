"""The key as it is given, and to its right the lock, with the turned key on it once that is laid."""

from gridjudge import kit
from gridjudge.kit import Cell, Mark, Outline, Piece, Scene, Text, Tile, ahead, every_cell, inside, unshown
from gridjudge.problems.lock.case import BUMP, GROOVE, LockCase


class LockStage(kit.Stage[LockCase]):
    def sentence(self, event: kit.Event, key: str | None = None, **more: object) -> Text:
        return super().sentence(event, key, flip=self.words["mirrored"] if event.get("mirrored") else "", **more)

    def draw(self, step: kit.Step) -> Scene:
        case, small, side = self.case, self.case.key_side, self.case.side
        corner = unshown(step.state["at"]) if step.state["at"] else None
        top, left = (min(0, part) for part in corner or (0, 0))
        bottom, right = (max(side, part + small) for part in corner or (0, 0))
        to_scene = -top, small + 1 - left
        under_the_key = {ahead(cell, corner) for cell in every_cell((small, small))} if corner else set()
        rows, columns = range(top, bottom), range(left, right)
        tiles = [
            [Tile(ground="shade" if row - top < small else "void")] * small
            + [Tile(ground="void"), *(self._tile((row, column), under_the_key) for column in columns)]
            for row in rows
        ]
        laid = list(map(unshown, step.state["bumps"]))
        pieces = [Piece(cell, 1, 1, "1") for cell in case.key.where(BUMP)]
        pieces += [Piece(ahead(cell, to_scene), 1, 1, "1", role=self._role(cell)) for cell in laid]
        marks = [Mark(ahead(cell, to_scene), "hit") for cell in case.lock.where(GROOVE) if corner and cell not in laid]
        outlines = [Outline(ahead(corner, to_scene), small, small)] if corner else []
        rulers = self._numbered(rows), [""] * (small + 1) + self._numbered(columns)
        return Scene(tiles, pieces, marks, tally=self.words["tally"], outlines=outlines, rulers=rulers)

    def _tile(self, cell: Cell, under_the_key: set[Cell]) -> Tile:
        if inside(cell, self.case.extent):
            return Tile(ground="wall" if self.case.lock.at(cell) == BUMP else "plain")
        return Tile(ground="shade" if cell in under_the_key else "void")

    def _role(self, cell: Cell) -> kit.Role | None:
        if not inside(cell, self.case.extent):
            return None
        return "target" if self.case.lock.at(cell) == BUMP else "actor"

    def _numbered(self, lines: range) -> list[str]:
        return [str(line + 1) if 0 <= line < self.case.side else "" for line in lines]
