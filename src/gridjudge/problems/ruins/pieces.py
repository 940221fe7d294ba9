"""The 25 pieces as bytes in reading order, which is quick enough to try all 27 twists in every turn."""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from gridjudge.kit import AROUND, Cell, ahead, clockwise, every_cell, neighbours, regions

EXTENT = (5, 5)
CELLS = every_cell(EXTENT)
KINDS = range(1, 8)
ANGLES = (90, 180, 270)

_BIT_OF_KIND = bytes(1 << number if number in KINDS else 0 for number in range(256))
_ACROSS, _DOWN = 8, 8 * EXTENT[1]
_BUT_FIRST_COLUMN = int.from_bytes(bytes(255 if column else 0 for _, column in CELLS))


class Twist(NamedTuple):
    """The 3x3 block about a centre, turned clockwise."""

    row: int
    column: int
    angle: int

    @property
    def centre(self) -> Cell:
        return self.row, self.column


TWISTS = tuple(map(Twist._make, product((1, 2, 3), (1, 2, 3), ANGLES)))


def twisted(pieces: bytes, twist: Twist) -> bytes:
    return _sources(twist).translate(pieces.ljust(256))


def worth(pieces: bytes) -> int:
    """The value of all relics."""
    return _in_relics(pieces).bit_count()


@lru_cache(maxsize=1024)
def promise(pieces: bytes) -> int:
    """The scores of all twists together."""
    return sum(worth(twisted(pieces, twist)) for twist in TWISTS)


def relics(pieces: bytes) -> list[list[Cell]]:
    marked = zip(CELLS, _in_relics(pieces).to_bytes(len(CELLS)), strict=True)
    return regions({cell: kind for cell, kind in marked if kind}, neighbours(EXTENT))


@cache
def _sources(twist: Twist) -> bytes:
    """For each cell, the place in reading order that its piece comes from."""
    places = bytearray(range(len(CELLS)))
    for way in AROUND:
        source = ahead(twist.centre, clockwise(way, -twist.angle // 90))
        places[CELLS.index(ahead(twist.centre, way))] = CELLS.index(source)
    return bytes(places)


def _in_relics(pieces: bytes) -> int:
    """A bit for each piece of a relic: a piece with two equal neighbours, or one of those neighbours.

    A cell is a byte with one bit for its kind, so a shift and an `&` compare all cells with their neighbours.
    """
    board = int.from_bytes(pieces.translate(_BIT_OF_KIND))
    left, up = board & board >> _ACROSS & _BUT_FIRST_COLUMN, board & board >> _DOWN
    right, down = left << _ACROSS, up << _DOWN
    hubs = (left & right) | (up & down) | ((left | right) & (up | down))
    return hubs | (hubs & left) << _ACROSS | (hubs & right) >> _ACROSS | (hubs & up) << _DOWN | (hubs & down) >> _DOWN
