"""The one argument: five rooms, each five strings. On the board they lie one below the other."""

from collections.abc import Iterable, Sequence

from gridjudge.kit import Arguments, Cell, Extent, Letters, Text, Words, as_rows, every_cell

TABLE, PERSON, PARTITION = range(3)
SIDE = ROOMS = 5
ROOM = (SIDE, SIDE)
Room = dict[Cell, int]


class DistancingCase(Arguments):
    words = Words(__file__)

    places = Letters("OPX", stacked=SIDE)
    signature = (places,)

    @classmethod
    def of(cls, rooms: Iterable[Room]) -> "DistancingCase":
        return cls(places=as_rows([room.get(cell, TABLE) for room in rooms for cell in every_cell(ROOM)], SIDE))

    @property
    def extent(self) -> Extent:
        return self.places.extent

    @property
    def rooms(self) -> Sequence[Room]:
        return [dict(zip(every_cell(ROOM), cells, strict=True)) for cells in as_rows(self.places.flat, SIDE * SIDE)]

    def broken_guarantee(self) -> Text | None:
        count = len(self.places.flat) // (SIDE * SIDE)
        return None if count == ROOMS else self.words["illegal.not-five"](count=count)
