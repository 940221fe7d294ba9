"""The rules that people slip on: rankings, orders of directions and amounts. slips.py derives the slips."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Self, TypeVar

from gridjudge.core.grid import DIRECTION_NAMES, Cell, Direction
from gridjudge.kit.space import ahead

T = TypeVar("T")


class Criterion(NamedTuple):
    label: str
    greatest: bool


def least(label: str) -> Criterion:
    return Criterion(label, greatest=False)


def greatest(label: str) -> Criterion:
    return Criterion(label, greatest=True)


class Choice(NamedTuple, Generic[T]):
    """The `winner`, the criterion that singled it out, and the best of those that were level with it until then."""

    winner: T
    decided_by: str
    runner_up: Any = None


class Slippery:
    """`rule` is its line in the checklist. Its slips belong to the `mistake` of this id, by default NAME-wrong."""

    rule: str
    mistake: str | None


class Ranking(Slippery):
    """Criteria, from the first to the last tie-break. Whatever is still level goes to the one that was met first."""

    def __init__(self, *criteria: Criterion, rule: str, mistake: str | None = None) -> None:
        self.criteria, self.rule, self.mistake = criteria, rule, mistake
        self._columns: Sequence[int] = range(len(criteria))
        self._last_met = False

    def choose(self, measures: Mapping[T, Sequence[int]]) -> Choice[T]:
        """The best of some candidates, given each one's measures in the order of the criteria."""
        winner, decided_by, rivals = self._best(list(measures), measures)
        return Choice(winner, decided_by, self._best(rivals, measures)[0] if rivals else None)

    def ordered(self, measures: Mapping[T, Sequence[int]]) -> list[T]:
        """All the candidates, the best first."""
        signs = [(column, -1 if one.greatest else 1) for one, column in zip(self.criteria, self._columns, strict=True)]
        met = list(measures)[:: -1 if self._last_met else 1]
        return sorted(met, key=lambda one: [sign * measures[one][column] for column, sign in signs])

    def _best(self, level: list[T], measures: Mapping[T, Sequence[int]]) -> tuple[T, str, list[T]]:
        """The winner, what decided, and those that it beat in a tie-break."""
        for depth, (criterion, column) in enumerate(zip(self.criteria, self._columns, strict=True)):
            values = [measures[one][column] for one in level]
            best = max(values) if criterion.greatest else min(values)
            if values.count(best) == 1:
                return level.pop(values.index(best)), criterion.label, level if depth else []
            level = [one for one, value in zip(level, values, strict=True) if value == best]
        return level[-1 if self._last_met else 0], "order", []

    def misread(self, criteria: Iterable[Criterion], last_met: bool = False) -> "Ranking":
        """A ranking that takes the same measures, but goes by some of the criteria, in any order and sense."""
        labels = [criterion.label for criterion in self.criteria]
        other = Ranking(*criteria, rule=self.rule, mistake=self.mistake)
        other._columns = [self._columns[labels.index(criterion.label)] for criterion in other.criteria]
        other._last_met = last_met
        return other


class Order(tuple[Direction, ...], Slippery):
    """Directions, the preferred one first."""

    def __new__(cls, *directions: Direction, rule: str, mistake: str | None = None) -> Self:
        order = super().__new__(cls, directions)
        order.rule, order.mistake = rule, mistake
        return order

    def nearest(self, distances: Mapping[Direction, int]) -> Choice[Direction]:
        """The first of the directions that leave the least distance."""
        best = min(distances.values())
        winner, *level = [direction for direction in self if distances.get(direction) == best]
        return Choice(winner, "order", DIRECTION_NAMES[level[0]]) if level else Choice(winner, "distance")

    def downhill(self, cell: Cell, left: Mapping[Cell, int]) -> Choice[Direction]:
        """The step along a shortest path, given how many are `left` from each cell that has one."""
        return self.nearest({way: left[step] for way in self if (step := ahead(cell, way)) in left})

    def route(self, cell: Cell, left: Mapping[Cell, int]) -> list[Cell]:
        """The cells that are entered by going `downhill` to the end."""
        route = []
        while left.get(cell) != 0:
            route.append(cell := ahead(cell, self.downhill(cell, left).winner))
        return route


class Amount(int, Slippery):
    """A number in the rules. Its slips are `others`, by default one less and one more."""

    others: Sequence[int]

    def __new__(cls, value: int, *, rule: str, mistake: str | None = None, others: Sequence[int] = ()) -> Self:
        amount = super().__new__(cls, value)
        amount.rule, amount.mistake, amount.others = rule, mistake, others or (value - 1, value + 1)
        return amount

    def __reduce__(self) -> tuple[type[int], tuple[int]]:
        """One that has found its way into a state is copied as the number that it is."""
        return int, (int(self),)
