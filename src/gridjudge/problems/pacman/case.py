"""The input: `m t`, Pac-Man's cell, and each monster's cell and direction."""

from typing import NamedTuple

from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Count, Direction, Extent, Input, Rows, Spot, Turns, Way, Words

EXTENT = (4, 4)
COMPASS = (UP, (-1, -1), LEFT, (1, -1), DOWN, (1, 1), RIGHT, (-1, 1))
"""Anticlockwise, as the input numbers them and as monsters turn."""
MOST_ALIVE = 1_000_000


class Monster(NamedTuple):
    cell: Cell
    way: Direction


class PacmanCase(Input):
    words = Words(__file__)

    count = Count("m", 1, 10)
    turns = Turns("t", 1, 25, accepts=(0, 1000))  # each turn can double the answer
    pacman = Spot(own_line=True)
    monsters = Rows(count, Monster, Spot(), Way(*COMPASS, base=1))

    @property
    def extent(self) -> Extent:
        return EXTENT
