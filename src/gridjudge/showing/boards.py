"""A scene as lines of text. Every colour comes with a symbol, and all symbols are ASCII."""

from collections.abc import Iterator, Sequence
from itertools import product, zip_longest

from rich.text import Text as Styled

from gridjudge.core.grid import DOWN, LEFT, RIGHT, UP, Cell
from gridjudge.core.scene import Outline, Piece, Scene, Tile
from gridjudge.core.text import Text
from gridjudge.showing.lattices import draw_lattice
from gridjudge.showing.trails import legs

LOOKS = {
    "plain": (".", ""),
    "empty": ("0", "bright_black"),
    "wall": ("#", "bright_black"),
    "hazard": ("^", "red"),
    "lit": (":", "yellow"),
    "shade": ("-", "bright_black"),
    "goal": ("$", "bold green"),
    "water": (".", "blue"),
    "void": (" ", ""),
    "actor": ("@", "bold blue"),
    "target": ("*", "bold red"),
    "hit": ("~", "yellow"),
    "healed": ("+", "green"),
    "moved": ("~", "yellow"),
    "blocked": ("|", "bold magenta"),
    "gone": ("x", "bright_black"),
    "road": (">", "bold blue"),
    "corner": ("+", "bold yellow"),
    "wrong": ("!", "bold reverse red"),
}
_ARROWS = {RIGHT: ">", DOWN: "v", LEFT: "<", UP: "^", (1, 1): "\\", (-1, -1): "\\", (1, -1): "/", (-1, 1): "/"}
_TINTS = ("cyan", "yellow", "magenta", "green", "blue", "red")
_GAP = 5
Look = tuple[str, str, str]
"""A cell's text, the symbol after it, and its style."""


def draw(scene: Scene, width: int) -> list[Styled]:
    """The board under column numbers. One too wide for the window is cut into bands of columns."""
    if scene.lattice:
        return draw_lattice(scene.lattice, width, LOOKS)
    looks = _looks(scene)
    down, across = scene.labels()
    columns, margin = len(across), max(map(len, down), default=1) + 1
    cell = max([1, *map(len, across), *(len(text) for text, _, _ in looks.values())]) + 1
    cell += (cell + 1) * columns + margin <= width
    bands = -(-columns // max(1, (width - margin) // cell))
    lines = []
    for band in range(bands):
        shown = range(band * columns // bands, (band + 1) * columns // bands)
        lines.append(Styled(" " * margin + "".join(f"{across[column]:>{cell - 1}} " for column in shown), "dim"))
        for row, label in enumerate(down):
            line = Styled.assemble((f"{label:>{margin - 1}} ", "dim"))
            for text, symbol, style in (looks.get((row, column), ("", "", "")) for column in shown):
                line.append(" " * (cell - 1 - len(text))).append(text + symbol, style).append(" " * (1 - len(symbol)))
            lines.append(line)
    return lines


def _looks(scene: Scene) -> dict[Cell, Look]:
    looks = {(r, c): _look(tile) for r, row in enumerate(scene.tiles) for c, tile in enumerate(row)}
    for outline in scene.outlines:
        for cell in looks.keys() & _cells(outline) if outline.role else ():
            looks[cell] = looks[cell][0], *LOOKS[outline.role or "plain"]
    for trail in scene.trails:
        onward = {leg.start: leg.direction for leg in legs(trail, scene)}
        for cell in looks.keys() & trail.cells:
            if not (tile := scene.tiles[cell[0]][cell[1]]).text and tile.ground != "wall":
                looks[cell] = _ARROWS.get(onward.get(cell, (0, 0)), "o"), "", LOOKS[trail.role][1]
    for piece in scene.pieces:
        symbol, style = LOOKS[piece.role] if piece.role else ("", f"bold {_tint(piece.tint)}".strip())
        label = piece.label + (_ARROWS[piece.facing] if piece.facing else "")
        for cell in looks.keys() & _cells(piece):
            on_hazard = LOOKS["hazard"][0] if scene.tiles[cell[0]][cell[1]].ground == "hazard" else ""
            looks[cell] = on_hazard + label, symbol, style
    for mark in scene.marks:
        if mark.cell in looks:
            looks[mark.cell] = looks[mark.cell][0], *LOOKS[mark.role]
    return looks


def _look(tile: Tile) -> Look:
    """Text takes the place of its ground's symbol, which then follows it where it tells something."""
    symbol, style = LOOKS[tile.ground]
    follows = tile.text and tile.ground in ("lit", "shade", "goal")
    return tile.text or symbol, symbol if follows else "", _tint(tile.tint) or style


def _tint(tint: int | None) -> str:
    return "" if tint is None else _TINTS[int(tint) % len(_TINTS)]


def _cells(shape: Piece | Outline) -> Iterator[Cell]:
    row, column = shape.corner
    return product(range(row, row + shape.height), range(column, column + shape.width))


def footnotes(scene: Scene) -> list[Styled]:
    details = "  ".join(f"{piece.label}: {piece.detail}" for piece in scene.pieces if piece.detail)
    return [Styled(str(line)) for line in (details, scene.tally) if line]


def side_by_side(scenes: Sequence[tuple[Text, Scene]], width: int) -> list[Styled]:
    """Captioned scenes in one row, or one below the other where the window is too narrow."""
    panels = [[Styled(str(caption), "bold"), *draw(scene, width), *footnotes(scene)] for caption, scene in scenes]
    widths = [max(line.cell_len for line in panel) + _GAP for panel in panels]
    if sum(widths) - _GAP > width:
        return [line for panel in panels for line in (Styled(), *panel)][1:]
    return [
        Styled.assemble(
            *(part for line, room in zip(row, widths, strict=True) for part in (line, " " * (room - line.cell_len)))
        )
        for row in zip_longest(*panels, fillvalue=Styled())
    ]


def legend(entries: Sequence[tuple[str, Text]]) -> Styled:
    return Styled("   ").join(Styled.assemble(LOOKS[name], f" {text}") for name, text in entries)
