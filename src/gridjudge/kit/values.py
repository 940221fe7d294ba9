"""The single values that an input is made of: numbers, sizes, cells and directions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, Union

from gridjudge.core.cuts import lower
from gridjudge.core.grid import Cell, Direction
from gridjudge.core.limits import MAX_CELLS, MAX_STEPS
from gridjudge.kit.parts import Context, Range, Value
from gridjudge.kit.reshaping import Reshaping

Limit = Union[int, "Number", Callable[[Any], int]]
"""A number, an earlier part of the input, or a function of the earlier parts."""


class Number(Value[int]):
    """An amount from `low` to `high`. `solve` and `replay` take the wider range `accepts`, if one is given."""

    accepts: tuple[Limit, Limit] | None = None

    def __init__(self, label: str, low: Limit, high: Limit, *, accepts: tuple[Limit, Limit] | None = None) -> None:
        self.label, self._low, self._high = label, low, high
        self.accepts = accepts or self.accepts

    @property
    def least(self) -> int:
        """The contest's lower limit, for a generator."""
        return _fixed(self._low)

    @property
    def most(self) -> int:
        """The contest's upper limit, or that of the part which limits it, for a generator."""
        return self._high.most if isinstance(self._high, Number) else _fixed(self._high)

    def draw(self, random: Random, scale: float, *, cap: int | None = None) -> int:
        """A value for a generator: near the least at scale 0, and up to the most, or to `cap`, at scale 1."""
        most = self.most if cap is None else min(self.most, cap)
        top = min(most, self.least + random.randint(0, 2) + round((most - self.least) * scale))
        return random.randint((self.least + top) // 2 if random.random() < scale else self.least, top)

    def ranges(self, case: Context, contest: bool) -> Sequence[Range]:
        low, high = (self._low, self._high) if contest or not self.accepts else self.accepts
        return [Range(self.label, _resolved(low, case), _resolved(high, case))]

    def decode(self, *columns: Sequence[int]) -> Iterable[int]:
        return columns[0]

    def numbers(self, value: int) -> Sequence[int]:
        return (value,)

    def simpler(self, value: int, case: Context) -> Iterable[int]:
        return lower(value, _resolved(self._low, case))

    def simpler_together(self, values: list[int], case: Context) -> Iterator[list[int]]:
        floor = max(1, _resolved(self._low, case))
        distinct = sorted({value for value in values if value >= floor})
        ranks = {value: rank for rank, value in enumerate(distinct, floor)}
        yield [ranks.get(value, value) for value in values]
        for divisor in (100, 10, 2):
            yield [max(floor, -(-value // divisor)) if value in ranks else value for value in values]
        # Lowering every value from some point up keeps the ties and the gaps among them.
        for below, point in zip([floor - 1, *distinct], distinct, strict=False):
            for less in lower(point, below + 1):
                yield [value - (point - less) if value >= point else value for value in values]
        yield from super().simpler_together(values, case)


class Kind(Number):
    """A number that names a kind of thing, so that a lower one is no simpler."""

    def simpler(self, value: int, case: Context) -> Iterable[int]:
        return ()

    def simpler_together(self, values: list[int], case: Context) -> Iterator[list[int]]:
        return iter(())


class Size(Kind):
    """A number that says how much of something else there is, and changes along with it."""


class Side(Size):
    """The board's size. Declare one for a square board, or the rows and then the columns."""

    accepts = (1, MAX_CELLS)


class Count(Size):
    """How many `Rows` there are."""

    accepts = (0, MAX_CELLS)


class Turns(Count):
    """How many steps are played. If it counts `Rows`, each of them is a step."""

    accepts = (0, MAX_STEPS)


class Ref(Kind):
    """The number, from 1, of one of the rows that `count` counts. It follows that row when others are removed."""

    def __init__(self, label: str, count: Count) -> None:
        super().__init__(label, 1, count)
        self.count = count


class Id(Ref):
    """A row's own number, where rows may come in any order. Each occurs once."""


class Spot(Value[Cell]):
    """A cell of the board, written from `base`. Spots that stand `apart` never share a cell with each other."""

    width = 2

    def __init__(
        self, labels: Sequence[str] = "rc", *, base: int = 1, apart: bool = False, own_line: bool = False
    ) -> None:
        self.labels, self.base, self.apart, self.own_line = labels, base, apart, own_line

    def ranges(self, case: Context, contest: bool) -> Sequence[Range]:
        sides = zip(self.labels, case.extent, strict=True)
        return [Range(label, self.base, self.base + side - 1) for label, side in sides]

    def decode(self, *columns: Sequence[int]) -> Iterable[Cell]:
        return ((row - self.base, column - self.base) for row, column in zip(*columns, strict=True))

    def numbers(self, value: Cell) -> Sequence[int]:
        return value[0] + self.base, value[1] + self.base

    def reshaped(self, value: Cell, reshaping: Reshaping) -> Cell:
        return reshaping.cell(value)


class Way(Value[Direction]):
    """One of these directions, written as its position among them, counted from `base`."""

    def __init__(self, *directions: Direction, base: int = 0) -> None:
        self.directions, self.base = directions, base

    def ranges(self, case: Context, contest: bool) -> Sequence[Range]:
        return [Range("direction", self.base, self.base + len(self.directions) - 1)]

    def decode(self, *columns: Sequence[int]) -> Iterable[Direction]:
        return map(dict(enumerate(self.directions, self.base)).__getitem__, columns[0])

    def numbers(self, value: Direction) -> Sequence[int]:
        return (self.directions.index(value) + self.base,)

    def reshaped(self, value: Direction, reshaping: Reshaping) -> Direction:
        turned = reshaping.direction(value)
        return turned if turned in self.directions else value


def _resolved(limit: Limit, case: Context) -> int:
    if isinstance(limit, Number):
        return limit.of(case)
    return limit if isinstance(limit, int) else limit(case)


def _fixed(limit: Limit) -> int:
    if not isinstance(limit, int):
        raise TypeError("this limit depends on the case")
    return limit
