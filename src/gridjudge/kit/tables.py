"""The parts of an input that take many numbers: a grid, and a list of rows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from gridjudge.core.cuts import runs
from gridjudge.core.grid import Cell, Extent, as_rows
from gridjudge.kit.parts import Context, Part, Range, Value
from gridjudge.kit.reshaping import Reshaping
from gridjudge.kit.values import Count, Id, Kind, Number

Record = TypeVar("Record", bound=tuple[Any, ...])


class Board(NamedTuple):
    """A grid's numbers, stored flat, so that a kernel can take millions of them without a copy."""

    extent: Extent
    flat: Sequence[int]

    @property
    def table(self) -> list[list[int]]:
        return as_rows(self.flat, self.extent[1])

    def at(self, cell: Cell) -> int:
        return self.flat[cell[0] * self.extent[1] + cell[1]]

    def filled(self) -> dict[Cell, int]:
        """The cells that hold anything but 0, in reading order."""
        columns = self.extent[1]
        return {divmod(at, columns): value for at, value in enumerate(self.flat) if value}

    def where(self, wanted: int) -> list[Cell]:
        return [divmod(at, self.extent[1]) for at, value in enumerate(self.flat) if value == wanted]


class Grid(Part[Board]):
    """A number for each cell of the board, a row to a line. If 0 is within the limits, it is an empty cell.

    One that is only the `ground` under the pieces is emptied after the board is cut, which ends in smaller boards.
    One with a `size` of its own is a square apart from the board, and stays as it is when that is reshaped.
    """

    def __init__(self, cell: Number, *, ground: bool = False, size: Count | None = None) -> None:
        self.cell, self.ground, self.size = cell, ground, size

    def ranges(self, case: Context, contest: bool) -> Sequence[Range]:
        return self.cell.ranges(case, contest)

    def layout(self, case: Context) -> tuple[int, int]:
        return (self.size.of(case), self.size.of(case)) if self.size else case.extent

    def from_numbers(self, numbers: Sequence[int], case: Context) -> Board:
        return Board(self.layout(case), numbers)

    def numbers(self, value: Board) -> Sequence[int]:
        return value.flat

    def held(self, given: Board | Sequence[Sequence[int]]) -> dict[str, Any]:
        board = given if isinstance(given, Board) else _board_of(given)
        return {self.name: board} | ({self.size.name: board.extent[0]} if self.size else {})

    def reshaped(self, value: Board, reshaping: Reshaping) -> Board:
        return value if self.size else _board_of(reshaping.table(value.table))

    def emptier(self, value: Board) -> Iterator[Board]:
        filled = [at for at, number in enumerate(value.flat) if number] if self.cell.least <= 0 else []
        if isinstance(self.cell, Kind):
            filled.sort(key=lambda at: -value.flat[at])  # so that a whole kind can go at once
        for run in map(set, runs(filled)):
            yield value._replace(flat=[0 if at in run else number for at, number in enumerate(value.flat)])

    def simpler(self, value: Board, case: Context) -> Iterable[Board]:
        return (value._replace(flat=flat) for flat in self.cell.simpler_together(list(value.flat), case))

    def varied(self, value: Board, case: Context, random: Random) -> Board:
        flat = list(value.flat)
        at, other = random.randrange(len(flat)), random.randrange(len(flat))
        flat[at], flat[other] = random.choice(
            [
                (flat[other], flat[at]),
                (flat[other], flat[other]),
                (max(0, self.cell.least), flat[other]),
                (self.cell.varied(flat[at], case, random), flat[other]),
            ]
        )
        return value._replace(flat=flat)


class Letters(Grid):
    """A function's argument that has a string for each row. A cell's number is its letter's place in the `alphabet`.

    With `stacked`, the argument is a list of squares of that side, which lie one below the other on the board.
    """

    def __init__(self, alphabet: str, *, stacked: int = 0) -> None:
        super().__init__(Kind("cell", 0, len(alphabet) - 1))
        self.alphabet, self.stacked = alphabet, stacked

    def spelt(self, value: Board) -> list[str]:
        return ["".join(self.alphabet[number] for number in row) for row in value.table]


class Records(Generic[Record]):
    """The value of `Rows`. `flat` holds the numbers as they are written, and iterating decodes them."""

    def __init__(self, flat: Sequence[int], width: int, decode: Callable[[Sequence[int]], Iterator[Record]]) -> None:
        self.flat, self._width, self._decode = flat, width, decode

    def __iter__(self) -> Iterator[Record]:
        return self._decode(self.flat)

    def __len__(self) -> int:
        return len(self.flat) // self._width

    def __getitem__(self, index: int) -> Record:
        return self._records[index]

    @cached_property
    def _records(self) -> list[Record]:
        return list(self)


class Rows(Part[Records[Record]]):
    """`count` records, each a named tuple with a field for each column. They take a line each, or all `one_line`."""

    def __init__(self, count: Count, record: Callable[..., Record], *columns: Value[Any], one_line: bool = False):
        self.count, self.record, self.columns, self.one_line = count, record, columns, one_line
        self.width = sum(column.width for column in columns)

    def ranges(self, case: Context, contest: bool) -> Sequence[Range]:
        return [one for column in self.columns for one in column.ranges(case, contest)]

    def layout(self, case: Context) -> tuple[int, int]:
        count = self.count.of(case)
        return (min(1, count), count * self.width) if self.one_line else (count, self.width)

    def from_numbers(self, numbers: Sequence[int], case: Context) -> Records[Record]:
        return Records(numbers, self.width, self._decode)

    def numbers(self, value: Records[Record]) -> Sequence[int]:
        return value.flat

    def held(self, given: Iterable[Sequence[Any]]) -> dict[str, Any]:
        records = given if isinstance(given, Records) else self._encode(given)
        return {self.name: records, self.count.name: len(records)}

    def reshaped(self, value: Records[Record], reshaping: Reshaping) -> Records[Record]:
        return self._encode(
            [column.reshaped(field, reshaping) for column, field in zip(self.columns, record, strict=True)]
            for record in value
        )

    def simpler(self, value: Records[Record], case: Context) -> Iterator[Records[Record]]:
        fields = [list(field) for field in zip(*value, strict=True)]
        for at, (column, field) in enumerate(zip(self.columns, fields, strict=False)):
            for simpler in column.simpler_together(field, case):
                yield self._encode(zip(*fields[:at], simpler, *fields[at + 1 :], strict=True))

    def varied(self, value: Records[Record], case: Context, random: Random) -> Records[Record]:
        """One field changed, two records exchanged, or one more record."""
        records = [list(record) for record in value]
        move = random.random()
        if move < 0.3 or not records:
            new = [len(records) + 1 if isinstance(one, Id) else one.drawn(case, random) for one in self.columns]
            records.insert(random.choice((len(records), random.randint(0, len(records)))), new)
        elif move < 0.4:
            records.insert(random.randrange(len(records)), records.pop(random.randrange(len(records))))
        else:
            record, at = random.choice(records), random.randrange(len(self.columns))
            record[at] = self.columns[at].varied(record[at], case, random)
        return self._encode(records)

    def _encode(self, records: Iterable[Sequence[Any]]) -> Records[Record]:
        fields = (pair for record in records for pair in zip(self.columns, record, strict=True))
        return Records([n for column, field in fields for n in column.numbers(field)], self.width, self._decode)

    def _decode(self, flat: Sequence[int]) -> Iterator[Record]:
        numbers = (flat[at :: self.width] for at in range(self.width))
        fields = [column.decode(*(next(numbers) for _ in range(column.width))) for column in self.columns]
        return map(self.record, *fields)


def _board_of(table: Sequence[Sequence[int]]) -> Board:
    return Board((len(table), len(table[0])), list(chain.from_iterable(table)))
