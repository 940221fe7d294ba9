"""The state that a simulation declares. It gives its JSON, a default scene, and what to look for in a solution."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, TypeVar

from gridjudge.core.grid import DIRECTION_NAMES, Cell, Direction, shown
from gridjudge.kit.declared import Declared
from gridjudge.kit.input import Input
from gridjudge.kit.values import Count

T = TypeVar("T")


class Variable(Declared[T], ABC):
    """One that is not `watched` is in the replay, but is not looked for: solutions keep it in too many ways.

    Solutions may keep one `instead_of` another, as damage instead of health. Where a number is `spent` at 0, they
    may hold anything below 0 as well. Their boards may have up to `sky` rows above the first, for pieces that fall in.
    """

    def __init__(
        self, *, watched: bool = True, spent: bool = False, instead_of: "Variable[Any] | None" = None, sky: int = 0
    ) -> None:
        self.watched, self.spent, self.instead_of, self.sky = watched, spent, instead_of, sky

    @abstractmethod
    def as_json(self, value: T, case: Input) -> Any:
        """A copy, with cells counted from 1."""


class Tally(Variable[int]):
    """One number."""

    def as_json(self, value: int, case: Input) -> Any:
        return value


class Place(Variable[Cell]):
    """One cell."""

    def as_json(self, value: Cell, case: Input) -> Any:
        return shown(value)


class Layer(Variable[dict[Cell, int]]):
    """A number for each cell. A cell that is left out holds 0."""

    def as_json(self, value: dict[Cell, int], case: Input) -> Any:
        rows, columns = case.extent
        return [[value.get((row, column), 0) for column in range(columns)] for row in range(rows)]


class Headcount(Layer):
    """How many stand on each cell. Solutions may also keep a list on each cell, or one list of them all."""


class Owners(Layer):
    """The number of the piece on each cell, for pieces of any shape. Solutions may count them from 0."""

    def __init__(self) -> None:
        super().__init__(spent=True)


class Heaps(Layer):
    """Things that lie piled up in columns, each a number among `kinds`. Solutions may mark an empty cell by any other.

    They may also keep a list for each column, from the bottom up. Kinds that are `lettered` are character codes.
    """

    def __init__(self, kinds: Iterable[int], *, lettered: bool = False) -> None:
        super().__init__()
        self.kinds, self.lettered = frozenset(kinds), lettered


class Pile(Variable[list[int]]):
    """Numbers above 0, from the bottom up, and at most one for each step."""

    def as_json(self, value: list[int], case: Input) -> Any:
        return list(value)


class Marks(Variable[set[T]]):
    """A set of cells, or of longer tuples of numbers, which are shown as they are."""

    def as_json(self, value: set[Any], case: Input) -> Any:
        return [shown(mark) if len(mark) == 2 else list(mark) for mark in sorted(value)]


class OfPieces(Variable[dict[int, T]]):
    """Something for each of `count` pieces, by its number from 1. A piece that is left out is null in JSON."""

    def __init__(
        self, count: Count, *, watched: bool = True, spent: bool = False, instead_of: Variable[Any] | None = None
    ) -> None:
        super().__init__(watched=watched, spent=spent, instead_of=instead_of)
        self.count = count

    def listed(self, value: dict[int, T], case: Input) -> list[T | None]:
        return [value.get(piece) for piece in range(1, self.count.of(case) + 1)]


class PerPiece(OfPieces[int]):
    """A number for each piece."""

    def as_json(self, value: dict[int, int], case: Input) -> Any:
        return self.listed(value, case)


class Places(OfPieces[Cell]):
    """The cell of each piece that is on the board."""

    def as_json(self, value: dict[int, Cell], case: Input) -> Any:
        return [cell and shown(cell) for cell in self.listed(value, case)]


class Crowd(Places):
    """Pieces that may share a cell and are all alike, so that solutions may keep only how many stand where."""


class Ways(OfPieces[Direction]):
    """The direction that each piece faces. Solutions number directions as they like, so it is never watched."""

    def __init__(self, count: Count) -> None:
        super().__init__(count, watched=False)

    def as_json(self, value: dict[int, Direction], case: Input) -> Any:
        return [way and DIRECTION_NAMES[way] for way in self.listed(value, case)]
