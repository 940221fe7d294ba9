"""Wrong ways over the cube's edges. A solution writes out each crossing, so each can be wrong by itself."""

from collections.abc import Callable, Collection, Iterable

from gridjudge.problems.escape.cube import EAST, NORTH, ON_THE_RIGHT, SOUTH, TOP, WEST, Point, rim
from gridjudge.problems.escape.rules import EscapeRules

Crossing = tuple[str, str]
"""The face that is left, and the one that should be entered."""
Landing = Callable[[Point, Point, int], Point]
"""Where a move ends, given its start, its right end and the size of the cube."""

_ABOVE = {EAST: "(M-1-k, M-1)", WEST: "(k, 0)", SOUTH: "(M-1, k)", NORTH: "(0, M-1-k)"}


def right_way(left: str, entered: str) -> tuple[str, str]:
    """The cells that meet on two faces, as formulas."""
    if TOP in (left, entered):
        return (_ABOVE[entered], "(0, k)") if left == TOP else ("(0, k)", _ABOVE[left])
    return ("(k, M-1)", "(k, 0)") if ON_THE_RIGHT[left] == entered else ("(k, 0)", "(k, M-1)")


def misjoined(crossings: Collection[Crossing], landing: Landing) -> type[EscapeRules]:
    class Misjoined(EscapeRules):
        def next_to(self, point: Point) -> Iterable[Point]:
            ends = super().next_to(point)
            return [landing(point, end, self.case.size) if (point[0], end[0]) in crossings else end for end in ends]

    return Misjoined


def misaimed(faces: Collection[str], column: Callable[[int, int], int]) -> type[EscapeRules]:
    """`column` gives the one that is taken to be above the gap, from the right one and the last."""

    class Misaimed(EscapeRules):
        def above_gap(self) -> Point:
            face, (last, right) = super().above_gap()
            return face, (last, column(right, last) if face in faces else right)

    return Misaimed


def nowhere(start: Point, end: Point, size: int) -> Point:
    """On a lone passage, every wrong landing comes to this."""
    return start


def mirrored(start: Point, end: Point, size: int) -> Point:
    if end[0] == TOP:
        return TOP, rim(start[0], size - 1 - start[1][1], size)
    return end[0], (end[1][0], size - 1 - end[1][1])


def upside_down(start: Point, end: Point, size: int) -> Point:
    return end[0], (size - 1 - end[1][0], end[1][1])


def opposite_face(start: Point, end: Point, size: int) -> Point:
    return ON_THE_RIGHT[ON_THE_RIGHT[end[0]]], end[1]
