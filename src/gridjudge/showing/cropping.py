"""Large boards and inputs, cut down to the part in which something happens."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from gridjudge.core.grid import Cell
from gridjudge.core.scene import Scene

_LARGE = 12
_MOST_KEPT = 0.6
_LEAST_REPEATS = 4


def cropped(scenes: Sequence[Scene]) -> list[Scene]:
    """Scenes of one board, all cut to the same window. A trail may wrap round the board, so it keeps it whole."""
    tiles = scenes[0].tiles
    rows, columns = len(tiles), max(map(len, tiles), default=0)
    if max(rows, columns) <= _LARGE or any(scene.trails or len(scene.tiles) != rows for scene in scenes):
        return list(scenes)
    cells = [cell for scene in scenes for cell in _in_use(scene)] or [(0, 0)]
    down, across = _around([row for row, _ in cells], rows), _around([column for _, column in cells], columns)
    if len(down) * len(across) > _MOST_KEPT * rows * columns:
        return list(scenes)
    return [_window(scene, down, across) for scene in scenes]


def _in_use(scene: Scene) -> Iterator[Cell]:
    looks = {
        (r, c): (tile.text, tile.ground, tile.tint) for r, row in enumerate(scene.tiles) for c, tile in enumerate(row)
    }
    [(blank, _)] = Counter(looks.values()).most_common(1)
    yield from (cell for cell, look in looks.items() if look != blank)
    yield from (mark.cell for mark in scene.marks)
    for (row, column), height, width in (shape[:3] for shape in scene.shapes()):
        yield from ((row, column), (row + height - 1, column + width - 1))


def _around(lines: Sequence[int], count: int) -> range:
    return range(max(0, min(*lines, count - 1) - 1), min(count, max(*lines, 0) + 2))


def _window(scene: Scene, down: range, across: range) -> Scene:
    def moved(cell: Cell) -> Cell:
        return cell[0] - down.start, cell[1] - across.start

    return scene._replace(
        tiles=[row[across.start : across.stop] for row in scene.tiles[down.start : down.stop]],
        pieces=[piece._replace(corner=moved(piece.corner)) for piece in scene.pieces],
        marks=[mark._replace(cell=moved(mark.cell)) for mark in scene.marks],
        origin=(scene.origin[0] + down.start, scene.origin[1] + across.start),
        outlines=[outline._replace(corner=moved(outline.corner)) for outline in scene.outlines],
        rulers=scene.rulers and (scene.rulers[0][down.start : down.stop], scene.rulers[1][across.start : across.stop]),
    )


def without_repeats(text: str) -> str | None:
    """A long input with each run of equal lines given once, or None where that would not shorten it."""
    lines = text.rstrip("\n").split("\n")
    kept: list[str] = []
    for line, run in groupby(lines):
        count = len(list(run))
        kept += [line] * count if count < _LEAST_REPEATS else [line, f"... (x{count})"]
    return "\n".join(kept) if len(kept) < len(lines) > 2 * _LARGE else None
