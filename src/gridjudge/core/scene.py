"""A picture of one step, in terms that the terminal and the page can both draw."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from gridjudge.core import texts
from gridjudge.core.game import Step
from gridjudge.core.grid import Cell, Direction, unshown
from gridjudge.core.text import Text, verbatim

Ground = Literal["plain", "empty", "wall", "hazard", "lit", "shade", "goal", "water", "void"]
Role = Literal["actor", "target", "hit", "healed", "moved", "blocked", "gone", "road", "corner", "wrong"]


class Tile(NamedTuple):
    """One cell. `heat`, from 0 to 1, colours it, and `note` is shown on hover or focus.

    A `tint` is a number that stands for a group. Each of ten in a row has its own colour.
    """

    text: str = ""
    ground: Ground = "plain"
    heat: float | None = None
    note: Text | None = None
    tint: int | None = None


class Piece(NamedTuple):
    """A labelled rectangle above the tiles."""

    corner: Cell
    height: int
    width: int
    label: str
    detail: str = ""
    role: Role | None = None
    tag: str = ""
    tint: int | None = None
    facing: Direction | None = None


class Outline(NamedTuple):
    """A frame round some cells, which hides none of them."""

    corner: Cell
    height: int
    width: int
    role: Role | None = None
    tag: str = ""


class Mark(NamedTuple):
    """A cell that took part in the step, with a few characters such as '-4'."""

    cell: Cell
    role: Role
    tag: str = ""


class Trail(NamedTuple):
    """A line through cells, near or far. If it `wraps`, a step between opposite edges goes round the back."""

    cells: Sequence[Cell]
    role: Role
    wraps: bool = True


class Bar(NamedTuple):
    """It runs up or right from the point (x, y) to the next one. If it is not `solid`, it is only outlined."""

    x: int
    y: int
    upright: bool
    role: Role | None = None
    solid: bool = True


class Lattice(NamedTuple):
    """Grid points and bars between them, drawn in place of tiles. y grows upwards from a floor at 0."""

    left: int
    right: int
    top: int
    bars: Sequence[Bar]


class Scene(NamedTuple):
    tiles: Sequence[Sequence[Tile]]
    pieces: Sequence[Piece] = ()
    marks: Sequence[Mark] = ()
    trails: Sequence[Trail] = ()
    tally: Text | None = None
    lattice: Lattice | None = None
    origin: Cell = (0, 0)
    """Where the first tile lies on the board, in a scene that shows only a part of it."""
    outlines: Sequence[Outline] = ()
    rulers: tuple[Sequence[str], Sequence[str]] | None = None
    """A label for each row and for each column, in place of their numbers."""

    def labels(self) -> tuple[Sequence[str], Sequence[str]]:
        (top, left), rows, columns = self.origin, len(self.tiles), max(map(len, self.tiles), default=0)
        return self.rulers or ([str(top + at + 1) for at in range(rows)], [str(left + at + 1) for at in range(columns)])

    def shapes(self) -> list[Piece | Outline]:
        return [*self.pieces, *self.outlines]

    def roles(self) -> set[Role | None]:
        bars = self.lattice.bars if self.lattice else ()
        return {mark.role for mark in self.marks} | {piece.role for piece in self.pieces} | {bar.role for bar in bars}

    def is_blank(self) -> bool:
        return not self.tiles and not self.lattice


class View:
    """How steps are told and drawn. By default: each event's facts, and the state's first table as the board."""

    legend: Sequence[tuple[Role | Ground, Text]] = ()

    def heading(self, number: int) -> Text:
        return texts.STEP(step=number)

    def tell(self, step: Step) -> list[Text]:
        """A sentence for each phase of the step."""
        return [verbatim(", ".join(f"{key}: {value}" for key, value in event.items())) for event in step.events]

    def draw(self, step: Step) -> Scene:
        board: list[Sequence[object]] = next((value for value in step.state.values() if _is_table(value)), [])
        rest = ", ".join(f"{key}: {value}" for key, value in step.state.items() if value is not board)
        tiles = [[Tile(str(value), "plain" if value else "empty") for value in row] for row in board]
        return Scene(tiles, tally=verbatim(rest) if rest else None)

    def drawn(self, pair: Sequence[int]) -> Cell:
        """Where a cell of an event or a state lies in the scene."""
        return unshown(pair)

    def label(self, piece: int) -> str:
        return str(piece)

    def parting_cells(self, right: Step, other: Step) -> list[Cell]:
        """The cells to mark in a mistaken game's last scene, given the step at which it parts from the rules."""
        return [self.drawn(other.state["cell"])] if other.state.get("cell") else []

    def with_wrong_marked(self, scene: Scene, subjects: Sequence[Mapping[str, Any]]) -> Scene:
        """Where a solution's state differs. A subject is a cell, or else the piece whose label it holds."""
        marks = {Mark(self.drawn(subject["cell"]), "wrong") for subject in subjects if "cell" in subject}
        labels = {self.label(value) for subject in subjects for value in subject.values()}
        pieces = [piece._replace(role="wrong") if piece.label in labels else piece for piece in scene.pieces]
        return scene._replace(marks=sorted(marks), pieces=pieces)


def _is_table(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(row, list | str) for row in value)
