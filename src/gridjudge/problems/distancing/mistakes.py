"""What solutions get wrong. Their sentences are in words.toml."""

from collections.abc import Iterable, Iterator

from gridjudge.kit import Cell, Mistakes, neighbours
from gridjudge.problems.distancing.case import PARTITION, PERSON, ROOM, SIDE, DistancingCase
from gridjudge.problems.distancing.rules import DistancingRules, Pair, people_in

MISTAKES = Mistakes(DistancingRules, DistancingCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak
_STRAIGHT, _DIAGONAL = ("in-a-row", "in-a-column"), ("falling", "rising")


class LayoutsMissed(DistancingRules):
    missed: tuple[str, ...] = ()

    def pairs(self) -> Iterable[Pair]:
        return [pair for pair in super().pairs() if pair.layout not in self.missed]


for _mistake, _both in (("neighbours", ("beside", "above")), ("straight", _STRAIGHT), ("diagonal", _DIAGONAL)):
    tweak(f"{_mistake}-missed/both", LayoutsMissed, missed=_both)
    for _layout in _both:
        tweak(f"{_mistake}-missed/{_layout}", LayoutsMissed, missed=(_layout,))
tweak("distance-wrong/one", LayoutsMissed, missed=(*_STRAIGHT, *_DIAGONAL))


class PartitionsIgnored(DistancingRules):
    ignored: tuple[str, ...] = ()

    def open_cells(self, pair: Pair) -> list[Cell]:
        return pair.between if pair.layout in self.ignored else super().open_cells(pair)


tweak("partition-ignored/all", PartitionsIgnored, ignored=(*_STRAIGHT, *_DIAGONAL))
tweak("partition-ignored/straight", PartitionsIgnored, ignored=_STRAIGHT)
tweak("partition-ignored/diagonal", PartitionsIgnored, ignored=_DIAGONAL)


class OnePartitionIsEnough(DistancingRules):
    lenient: tuple[str, ...] = _DIAGONAL
    enough: tuple[int, ...] = (0, 1)

    def open_cells(self, pair: Pair) -> list[Cell]:
        is_shut = pair.layout in self.lenient and any(self.room[pair.between[at]] == PARTITION for at in self.enough)
        return [] if is_shut else super().open_cells(pair)


tweak("one-partition-enough/either", OnePartitionIsEnough)
for _layout in _DIAGONAL:
    tweak(f"one-partition-enough/{_layout}", OnePartitionIsEnough, lenient=(_layout,))
for _at, _cell in enumerate(("upper", "lower")):
    tweak(f"one-partition-enough/{_cell}", OnePartitionIsEnough, enough=(_at,))


class Searching(DistancingRules):
    """Breadth first from each person, as most solutions go."""

    reach = 2
    shares_marks = False

    def around(self, cell: Cell) -> Iterable[Cell]:
        return neighbours(ROOM)[cell]

    def breaches(self) -> list[list[Cell]]:
        marked: set[Cell] = set()
        found = (self.met_from(one, marked if self.shares_marks else set()) for one in people_in(self.room))
        return [path for paths in found for path in paths if path[0] < path[-1] or self.shares_marks]

    def met_from(self, start: Cell, marked: set[Cell]) -> Iterator[list[Cell]]:
        paths = [[start]]
        marked.add(start)
        for path in paths:
            for cell in self.around(path[-1]) if len(path) <= self.reach else ():
                if cell not in marked and self.room[cell] != PARTITION:
                    marked.add(cell)
                    if self.room[cell] == PERSON:
                        yield [*path, cell]
                    else:
                        paths.append([*path, cell])


tweak("distance-wrong/three", Searching, reach=3)
tweak("distance-wrong/any", Searching, reach=SIDE * SIDE)
tweak("marks-kept/between-people", Searching, shares_marks=True)


@variant("wraps-round/negative-index")
class WrapsRound(Searching):
    def around(self, cell: Cell) -> Iterable[Cell]:
        return [*super().around(cell), ((cell[0] - 1) % SIDE, cell[1]), (cell[0], (cell[1] - 1) % SIDE)]

    def breaches(self) -> list[list[Cell]]:
        return [path for one in people_in(self.room) for path in self.met_from(one, set())]


class EdgeMissed(DistancingRules):
    """A pair is missed if `either` of the two, or else both, sit on the line."""

    axes: tuple[int, ...] = ()
    line = SIDE - 1
    either = True

    def pairs(self) -> Iterable[Pair]:
        enough = any if self.either else all
        return [pair for pair in super().pairs() if not enough(map(self.is_on_the_line, pair[:2]))]

    def is_on_the_line(self, cell: Cell) -> bool:
        return any(cell[axis] == self.line for axis in self.axes)


for _name, _axes in (("row", (0,)), ("column", (1,)), ("lines", (0, 1))):
    for _end, _line in (("first", 0), ("last", SIDE - 1)):
        tweak(f"edge-missed/{_end}-{_name}/either", EdgeMissed, axes=_axes, line=_line)
        tweak(f"edge-missed/{_end}-{_name}/both", EdgeMissed, axes=_axes, line=_line, either=False)


class OnePersonDecides(DistancingRules):
    who = -1

    def result(self, breaches: list[list[Cell]]) -> int:
        return int(not any(people_in(self.room)[self.who] in (path[0], path[-1]) for path in breaches))


tweak("result-overwritten/last", OnePersonDecides)
tweak("result-overwritten/first", OnePersonDecides, who=0)


@variant("result-overwritten/any-pass")
class AnyPassDecides(DistancingRules):
    def result(self, breaches: list[list[Cell]]) -> int:
        blamed = {cell for path in breaches for cell in (path[0], path[-1])}
        return int(not breaches or not blamed.issuperset(people_in(self.room)))


@variant("result-overwritten/by-row")
class LastOfARowDecides(DistancingRules):
    def result(self, breaches: list[list[Cell]]) -> int:
        blamed = {cell for path in breaches for cell in (path[0], path[-1])}
        return int(not breaches or not blamed.issuperset(dict(people_in(self.room)).items()))


@variant("result-overwritten/by-row/or-empty")
class EmptyFirstRowPasses(LastOfARowDecides):
    def result(self, breaches: list[list[Cell]]) -> int:
        return super().result(breaches) if any(row == 0 for row, _ in people_in(self.room)) else 1


@variant("result-carried-over/to-later-rooms")
class CarriedOver(DistancingRules):
    def result(self, breaches: list[list[Cell]]) -> int:
        return min([super().result(breaches), *self.results])


@variant("empty-room-wrong/0")
class EmptyRoomFails(DistancingRules):
    def result(self, breaches: list[list[Cell]]) -> int:
        return super().result(breaches) if people_in(self.room) else 0
