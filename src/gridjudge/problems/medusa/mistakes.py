"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from collections.abc import Callable, Sequence
from itertools import pairwise, permutations

from gridjudge import kit
from gridjudge.kit import DIRECTION_NAMES, DOWN, LEFT, RIGHT, UP, Cell, Direction, Order, ahead, manhattan
from gridjudge.problems.medusa.case import MedusaCase
from gridjudge.problems.medusa.rules import FACINGS, MedusaRules
from gridjudge.problems.medusa.sight import Bearing, Sight, bearing_of, from_screen

MISTAKES = kit.Mistakes(MedusaRules, MedusaCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak

# Opposite steps never both lead nearer, so these orders act like the ones with the two exchanged.
for ways in permutations(FACINGS):
    if {(DOWN, UP), (RIGHT, LEFT)} & set(pairwise(ways)):
        for step in ("first-step", "second-step"):
            MISTAKES.drop(f"step-order/{step}-{'-'.join(map(DIRECTION_NAMES.__getitem__, ways))}")

tweak("step-order/exchanged", MedusaRules, first_step=MedusaRules.second_step, second_step=MedusaRules.first_step)


class SearchesFromThePark(MedusaRules):
    """She goes to the cell from which such a search first came to hers."""

    search_order: tuple[Direction, ...] = FACINGS

    def steps_to_park(self) -> dict[Cell, int]:
        found = kit.distances(self.park, kit.neighbours(self.case.extent, self.search_order), self.case.roads)
        return {cell: rank for rank, cell in enumerate(found)}


tweak("route-tie/from-park/in-order", SearchesFromThePark)
tweak("route-tie/from-park/reversed", SearchesFromThePark, search_order=FACINGS[::-1])


@variant("route-off-road/anywhere")
class WalksAnywhere(MedusaRules):
    def steps_to_park(self) -> dict[Cell, int]:
        return {cell: manhattan(cell, self.park) for cell in kit.every_cell(self.case.extent)}


class WithNoRoad(MedusaRules):
    printed: Sequence[int] = (-1,)

    def give_up(self) -> None:
        super().give_up()
        self.lines[:] = [[number] for number in self.printed]


tweak("no-road-wrong/then-zero", WithNoRoad, printed=(-1, 0))
tweak("no-road-wrong/zero", WithNoRoad, printed=(0,))


@variant("next-door-wrong/no-road")
class FindsNoRoadNextDoor(MedusaRules):
    def answer(self) -> list[list[int]]:
        return [[-1]] if self.turn == 1 else super().answer()


@variant("last-line-wrong/missing")
class PrintsNothingAtThePark(MedusaRules):
    def arrive(self) -> None:
        super().arrive()
        if self.turn > 1:
            self.lines.pop()


@variant("last-line-wrong/instead")
class FightsAtThePark(MedusaRules):
    def arrive(self) -> None:
        self.trample()
        self.close_turn(self.fight())
        self.has_ended = True


@variant("none-left-wrong/silent")
class SkipsEmptyTurns(MedusaRules):
    def close_turn(self, line: list[int]) -> None:
        if any(line):
            super().close_turn(line)


@variant("none-left-wrong/minus-one")
class KeepsItsFirstMaximum(MedusaRules):
    def stone_count(self) -> int:
        return super().stone_count() or -1


@variant("trample-wrong/attackers")
class TramplesNobody(MedusaRules):
    def trample(self) -> None:
        pass


@variant("trample-wrong/one")
class TramplesOnlyOne(MedusaRules):
    def trample(self) -> None:
        self.remove(self.with_medusa()[:1])


@variant("trample-wrong/survive")
class TrampledSurvive(MedusaRules):
    def trample(self) -> None:
        self.spared = super().with_medusa()

    def with_medusa(self) -> list[int]:
        return [warrior for warrior in super().with_medusa() if warrior not in self.spared]


class SeesTheGone(MedusaRules):
    """Warriors leave its list, but not the board on which it counts them."""

    keeps_attackers = False

    def set_up(self) -> None:
        super().set_up()
        self.ghosts: dict[int, Cell] = {}

    def trample(self) -> None:
        if not self.keeps_attackers:
            self.ghosts |= dict.fromkeys(self.with_medusa(), self.medusa)
        super().trample()

    def attack(self) -> int:
        if self.keeps_attackers:
            self.ghosts |= dict.fromkeys(self.with_medusa(), self.medusa)
        return super().attack()

    def in_view(self) -> dict[int, Cell]:
        return super().in_view() | self.ghosts


tweak("trample-wrong/still-seen", SeesTheGone)
tweak("attackers-stay/still-seen", SeesTheGone, keeps_attackers=True)


@variant("cone-wrong/no-edges")
class MissesTheDiagonals(MedusaRules):
    def in_cone(self, bearing: Bearing) -> bool:
        return abs(bearing[1]) < bearing[0]


@variant("cone-wrong/three-lines")
class SeesAlongThreeLines(MedusaRules):
    def in_cone(self, bearing: Bearing) -> bool:
        return super().in_cone(bearing) and abs(bearing[1]) in (0, bearing[0])


class Shortsighted(MedusaRules):
    """A test of the board's bounds that is off by one."""

    lost_line = 0

    def in_front(self, way: Direction) -> list[tuple[Bearing, int]]:
        line, axis, cells = self.lost_line % self.case.side, way[0] == 0, self.in_view()
        return [(bearing, warrior) for bearing, warrior in super().in_front(way) if cells[warrior][axis] != line]


tweak("cone-wrong/first-line", Shortsighted)
tweak("cone-wrong/last-line", Shortsighted, lost_line=-1)


class NoShadows(MedusaRules):
    facings: Sequence[Direction] = FACINGS

    def hides(self, screen: Bearing, bearing: Bearing, way: Direction) -> bool:
        return way not in self.facings and super().hides(screen, bearing, way)


tweak("hidden-seen/always", NoShadows)
tweak("hidden-seen/sideways", NoShadows, facings=(LEFT, RIGHT))
tweak("hidden-seen/upright", NoShadows, facings=(UP, DOWN))


@variant("hidden-seen/choice")
class FacesTheFullestCone(MedusaRules):
    def worth(self, sight: Sight) -> int:
        return super().worth(sight) + len(sight.hidden)


@variant("hidden-seen/count")
class CountsTheHidden(MedusaRules):
    def stone_count(self) -> int:
        return super().stone_count() + len(self.sight.hidden)


@variant("hidden-seen/choice-and-count")
class CountsWholeCones(FacesTheFullestCone, CountsTheHidden): ...


@variant("hiding-wrong/frozen")
class FreezesTheHidden(MedusaRules):
    def petrify(self) -> None:
        super().petrify()
        self.stones |= set(self.sight.hidden)


@variant("hidden-seen/stone")
class PetrifiesTheHidden(CountsWholeCones, FreezesTheHidden): ...


class Misshapen(MedusaRules):
    """Shadows of another `shape`, for warriors on these `sides` of her centre line when she has these `facings`."""

    shape: Callable[[Bearing, int, int], bool]
    sides: Sequence[int] = (-1, 1)
    facings: Sequence[Direction] = FACINGS

    def hides(self, screen: Bearing, bearing: Bearing, way: Direction) -> bool:
        if way not in self.facings or (screen[1] > 0) - (screen[1] < 0) not in self.sides:
            return super().hides(screen, bearing, way)
        further, outwards = from_screen(screen, bearing)
        return further > 0 and type(self).shape(screen, further, outwards)


_SHAPES: dict[str, Callable[[Bearing, int, int], bool]] = {
    "none": lambda screen, further, outwards: False,
    "straight": lambda screen, further, outwards: outwards == 0,
    "diagonal": lambda screen, further, outwards: outwards == further,
    "hollow": lambda screen, further, outwards: outwards in (0, further),
    "not-straight": lambda screen, further, outwards: 0 < outwards <= further,
    "not-diagonal": lambda screen, further, outwards: 0 <= outwards < further,
    "both-sides": lambda screen, further, outwards: abs(outwards) <= further,
    "inwards": lambda screen, further, outwards: 0 <= -outwards <= further,
    "short": lambda screen, further, outwards: further == 1 and 0 <= outwards <= 1,
    "edge-only": lambda screen, further, outwards: abs(screen[1]) == screen[0] and 0 <= outwards <= further,
    "edge-wedge": lambda screen, further, outwards: 0 <= outwards <= further * (abs(screen[1]) == screen[0]),
}
for name, shape in _SHAPES.items():
    tweak(f"shadow-shape/{name}", Misshapen, shape=shape)
tweak("shadow-shape/centre-none", Misshapen, shape=_SHAPES["none"], sides=(0,))
tweak("shadow-shape/centre-wide", Misshapen, shape=_SHAPES["both-sides"], sides=(0,))
tweak("shadow-shape/all-wide", Misshapen, shape=_SHAPES["both-sides"], sides=(-1, 0, 1))
for facing in FACINGS:  # solutions have a copy of the code for each, and one copy goes wrong
    name = DIRECTION_NAMES[facing]
    tweak(f"hidden-seen/{name}", NoShadows, facings=(facing,))
    for side, shape_name in ((-1, "straight"), (1, "straight"), (-1, "none"), (0, "none"), (1, "none")):
        id = f"shadow-shape/{name}/{shape_name}{side:+}"
        tweak(id, Misshapen, shape=_SHAPES[shape_name], sides=(side,), facings=(facing,))


def _one_to_a_cell(warriors: dict[int, Cell]) -> dict[int, Cell]:
    last_on = {cell: warrior for warrior, cell in warriors.items()}
    return {warrior: cell for cell, warrior in last_on.items()}


@variant("shared-cell/choice")
class FacesTheMostCells(MedusaRules):
    def worth(self, sight: Sight) -> int:
        return len(set(sight.screens))


@variant("shared-cell/count")
class CountsCells(MedusaRules):
    def stone_count(self) -> int:
        return len(set(self.sight.screens))


@variant("shared-cell/choice-and-count")
class CountsCellsThroughout(FacesTheMostCells, CountsCells): ...


@variant("shared-cell/one-stone")
class SeesOneOnEachCell(MedusaRules):
    def in_view(self) -> dict[int, Cell]:
        return _one_to_a_cell(super().in_view())


@variant("shared-cell/merged")
class KeepsASetOfCells(MedusaRules):
    def fight(self) -> list[int]:
        self.warriors = _one_to_a_cell(self.warriors)
        return super().fight()


@variant("shared-cell/at-start")
class MarksStartingCells(MedusaRules):
    def set_up(self) -> None:
        super().set_up()
        self.warriors = _one_to_a_cell(self.warriors)


@variant("stone-length/for-good")
class NeverThaws(MedusaRules):
    def petrify(self) -> None:
        before = self.stones
        super().petrify()
        self.stones |= before


@variant("stone-length/not-at-all")
class StonesWalk(MedusaRules):
    def petrify(self) -> None:
        self.stones = frozenset()


@variant("sight-ignored/always")
class WalksIntoSight(MedusaRules):
    heedless: Sequence[int] = (1, 2)

    def may_enter(self, cell: Cell, nth_step: int) -> bool:
        return nth_step in self.heedless or super().may_enter(cell, nth_step)


tweak("sight-ignored/first", WalksIntoSight, heedless=(1,))
tweak("sight-ignored/second", WalksIntoSight, heedless=(2,))


@variant("wrong-sight-bars/last")
class BarredByTheLastTried(MedusaRules):
    def may_enter(self, cell: Cell, nth_step: int) -> bool:
        return not self.is_lit(cell, self.look(FACINGS[-1]))


@variant("wrong-sight-bars/earlier")
class BarredByOldSights(MedusaRules):
    def set_up(self) -> None:
        super().set_up()
        self.gazes: list[tuple[Cell, Sight]] = []

    def petrify(self) -> None:
        super().petrify()
        self.gazes.append((self.medusa, self.sight))

    def may_enter(self, cell: Cell, nth_step: int) -> bool:
        bearings = ((bearing_of(cell, eye, sight.way), sight) for eye, sight in self.gazes)
        return not any(self.in_cone(bearing) and not self.is_hidden(bearing, sight) for bearing, sight in bearings)


@variant("wrong-sight-bars/shadows")
class BarredFromShadows(MedusaRules):
    def may_enter(self, cell: Cell, nth_step: int) -> bool:
        return not self.in_cone(bearing_of(cell, self.medusa, self.sight.way))


@variant("wrong-sight-bars/her-cell")
class BarredFromHerCell(MedusaRules):
    def may_enter(self, cell: Cell, nth_step: int) -> bool:
        return cell != self.medusa and super().may_enter(cell, nth_step)


@variant("warriors-blocked/terrain")
class KeepsToRoads(MedusaRules):
    def may_enter(self, cell: Cell, nth_step: int) -> bool:
        return cell in self.case.roads and super().may_enter(cell, nth_step)


@variant("warriors-blocked/each-other")
class NeverSharesACell(MedusaRules):
    def may_enter(self, cell: Cell, nth_step: int) -> bool:
        return (cell == self.medusa or cell not in self.warriors.values()) and super().may_enter(cell, nth_step)


@variant("step-choice/gives-up")
class TriesOnlyOneStep(MedusaRules):
    def nearer_cells(self, cell: Cell, ways: Order) -> list[Cell]:
        return super().nearer_cells(cell, ways)[:1]


@variant("step-choice/straight-line")
class MeasuresAsTheCrowFlies(MedusaRules):
    def nearer_cells(self, cell: Cell, ways: Order) -> list[Cell]:
        row, column = self.medusa
        return sorted(super().nearer_cells(cell, ways), key=lambda at: (at[0] - row) ** 2 + (at[1] - column) ** 2)


@variant("step-choice/away")
class NeverStays(MedusaRules):
    def nearer_cells(self, cell: Cell, ways: Order) -> list[Cell]:
        others = [
            step for way in ways if cell != self.medusa and kit.inside(step := ahead(cell, way), self.case.extent)
        ]
        return super().nearer_cells(cell, ways) + others


@variant("one-step-only/always")
class TakesOneStep(MedusaRules):
    def step_orders(self) -> Sequence[Order]:
        return super().step_orders()[:1]


class RemembersSteps(MedusaRules):
    """Knows how many steps each warrior took in this turn."""

    def fight(self) -> list[int]:
        self.taken: dict[int, int] = {}
        return super().fight()

    def advance(self, warrior: int) -> int:
        self.taken[warrior] = super().advance(warrior)
        return self.taken[warrior]


@variant("steps-miscounted/movers")
class CountsMovers(MedusaRules):
    def advance(self, warrior: int) -> int:
        return min(1, super().advance(warrior))


@variant("steps-miscounted/onto-her")
class LosesTheLastStep(MedusaRules):
    def advance(self, warrior: int) -> int:
        steps = super().advance(warrior)
        return max(0, steps - (self.warriors[warrior] == self.medusa))


@variant("steps-miscounted/attackers")
class LosesAttackersSteps(MedusaRules):
    def advance(self, warrior: int) -> int:
        steps = super().advance(warrior)
        return steps * (self.warriors[warrior] != self.medusa)


class WeighsAttackers(RemembersSteps):
    """What an attacker adds to the count, by whether it took one step or two."""

    weights = (1, 1)

    def attack(self) -> int:
        count = sum(self.weights[self.taken.get(warrior) == 2] for warrior in self.with_medusa())
        super().attack()
        return count


tweak("attackers-miscounted/first-lost", WeighsAttackers, weights=(0, 1))
tweak("attackers-miscounted/second-lost", WeighsAttackers, weights=(1, 0))
tweak("attackers-miscounted/twice", WeighsAttackers, weights=(2, 1))


@variant("attackers-miscounted/one")
class CountsOneAttacker(MedusaRules):
    def attack(self) -> int:
        return min(1, super().attack())


@variant("attackers-stay/all")
class AttackersLive(MedusaRules):
    def attack(self) -> int:
        return len(self.with_medusa())


@variant("attackers-stay/second-step")
class AttacksOnlyAfterOneStep(RemembersSteps):
    def attack(self) -> int:
        attackers = [warrior for warrior in self.with_medusa() if self.taken.get(warrior) != 2]
        self.remove(attackers)
        return len(attackers)


class RunningTotals(MedusaRules):
    columns: Sequence[int] = (0, 1, 2)

    def close_turn(self, line: list[int]) -> None:
        before = self.lines[-1] if self.lines else [0, 0, 0]
        super().close_turn([count + before[at] * (at in self.columns) for at, count in enumerate(line)])


tweak("running-totals/all", RunningTotals)
tweak("running-totals/steps", RunningTotals, columns=(0,))
tweak("running-totals/attackers", RunningTotals, columns=(2,))
