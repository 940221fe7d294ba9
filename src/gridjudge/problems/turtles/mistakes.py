"""What solutions are likely to get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from collections.abc import Sequence

from gridjudge import kit
from gridjudge.kit import Cell, Direction, ahead
from gridjudge.problems.turtles.case import TurtlesCase
from gridjudge.problems.turtles.rules import NEVER, Beam, TurtlesRules

MISTAKES = kit.Mistakes(TurtlesRules, TurtlesCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak


@variant("way-order/from-haven")
class SearchesFromTheHaven(TurtlesRules):
    """A turtle goes to the cell from which such a search first came to its own."""

    def steps_left(self, turtle: int) -> dict[Cell, int]:
        around = kit.neighbours(self.case.extent, tuple(self.ways))
        found = kit.distances(self.case.haven, around, self.open_cells(turtle), until=self.turtles[turtle])
        return {cell: rank for rank, cell in enumerate(found)}


@variant("not-shortest/greedy")
class HeadsStraightForTheHaven(TurtlesRules):
    def steps_left(self, turtle: int) -> dict[Cell, int]:
        return {cell: kit.manhattan(cell, self.case.haven) for cell in super().steps_left(turtle)}


class LacksDirections(TurtlesRules):
    usable = 3

    def steps_left(self, turtle: int) -> dict[Cell, int]:
        ways = TurtlesRules.ways[: self.usable]
        backwards = kit.neighbours(self.case.extent, tuple(map(kit.opposite, ways)))
        left = kit.distances(self.case.haven, backwards, self.open_cells(turtle))
        return {cell: left[cell] for way in ways if (cell := ahead(self.turtles[turtle], way)) in left}


tweak("not-shortest/never-up", LacksDirections)
tweak("not-shortest/never-back", LacksDirections, usable=2)


@variant("turtles-block-wrong/never")
class SwimsThroughTurtles(TurtlesRules):
    def other_turtles(self, turtle: int) -> list[Cell]:
        return []


@variant("turtles-block-wrong/next-step")
class OnlyLooksBeside(TurtlesRules):
    def other_turtles(self, turtle: int) -> list[Cell]:
        return [cell for cell in super().other_turtles(turtle) if cell in self.around[self.turtles[turtle]]]


class RemembersStarts(TurtlesRules):
    """Knows where the turtles were when the turn began."""

    def moving_order(self) -> list[int]:
        self.began = dict(self.turtles)
        return super().moving_order()


@variant("turtles-block-wrong/old-places")
class MovesAllAtOnce(RemembersStarts):
    def other_turtles(self, turtle: int) -> list[Cell]:
        return [cell for other, cell in self.began.items() if other != turtle]


@variant("turtles-block-wrong/start")
class NeverClearsStarts(TurtlesRules):
    def other_turtles(self, turtle: int) -> list[Cell]:
        starts = [one.cell for one in self.case.turtles if one.cell != self.turtles[turtle]]
        return super().other_turtles(turtle) + starts


@variant("moving-order/reading")
class MovesInReadingOrder(TurtlesRules):
    def moving_order(self) -> list[int]:
        return sorted(self.turtles, key=self.turtles.__getitem__)


@variant("moving-order/backwards")
class MovesLastFirst(TurtlesRules):
    def moving_order(self) -> list[int]:
        return super().moving_order()[::-1]


@variant("haven-blocked/for-good")
class StaysInTheHaven(TurtlesRules):
    def steps_left(self, turtle: int) -> dict[Cell, int]:
        return {} if self.arrived_at else super().steps_left(turtle)


@variant("haven-blocked/that-turn")
class LeavesAtTheTurnsEnd(TurtlesRules):
    def steps_left(self, turtle: int) -> dict[Cell, int]:
        return {} if self.turn in self.arrived_at.values() else super().steps_left(turtle)


@variant("haven-blocked/last-cell")
class LeavesItsLastCellTaken(RemembersStarts):
    def set_up(self) -> None:
        super().set_up()
        self.doorsteps: list[Cell] = []

    def arrive(self, turtle: int) -> None:
        super().arrive(turtle)
        self.doorsteps.append(self.began[turtle])

    def other_turtles(self, turtle: int) -> list[Cell]:
        return super().other_turtles(turtle) + self.doorsteps


@variant("no-route-wrong/gives-up")
class GivesUpForGood(TurtlesRules):
    def set_up(self) -> None:
        super().set_up()
        self.stuck: set[int] = set()

    def wait(self, turtle: int) -> None:
        super().wait(turtle)
        self.stuck.add(turtle)

    def steps_left(self, turtle: int) -> dict[Cell, int]:
        return {} if turtle in self.stuck else super().steps_left(turtle)


@variant("no-route-wrong/dropped")
class DropsTheStuck(TurtlesRules):
    def wait(self, turtle: int) -> None:
        del self.turtles[turtle]


@variant("no-route-wrong/moves")
class StepsAnyway(TurtlesRules):
    def wait(self, turtle: int) -> None:
        steps, free = (ahead(self.turtles[turtle], way) for way in self.ways), self.open_cells(turtle)
        if cell := next((step for step in steps if step in free), None):
            self.swim(turtle, cell)


@variant("volcano-blocks/route")
class SwimsRoundVolcanoes(TurtlesRules):
    def open_cells(self, turtle: int) -> frozenset[Cell]:
        return super().open_cells(turtle).difference(self.pressure_at)


class ForgetsVisitedVolcanoes(TurtlesRules):
    """Turtles and volcanoes share one board, so a turtle wipes out the mark of a volcano that it crosses."""

    still_fills = True

    def set_up(self) -> None:
        super().set_up()
        self.visited: set[Cell] = set()

    def swim(self, turtle: int, cell: Cell) -> None:
        self.visited.add(cell)
        super().swim(turtle, cell)

    def is_full(self, volcano: int) -> bool:
        return (self.still_fills or self.volcanoes[volcano].cell not in self.visited) and super().is_full(volcano)

    def is_set_off(self, volcano: int) -> bool:
        return self.volcanoes[volcano].cell not in self.visited and super().is_set_off(volcano)


tweak("volcano-forgotten/chain", ForgetsVisitedVolcanoes)
tweak("volcano-forgotten/wholly", ForgetsVisitedVolcanoes, still_fills=False)


@variant("fossil-wrong/no-block")
class SwimsThroughFossils(TurtlesRules):
    def fossil_cells(self) -> list[Cell]:
        return []


@variant("fossil-wrong/never")
class NeverFossilises(TurtlesRules):
    def fossilise(self) -> None:
        pass


@variant("fossil-wrong/arrived")
class BurnsInTheHaven(TurtlesRules):
    def fossilise(self) -> None:
        super().fossilise()
        if self.heat_at(self.case.haven) >= self.deadly_heat:
            self.arrived_at = {}


@variant("fossil-wrong/before-chain")
class JudgesEarly(TurtlesRules):
    def erupt_all(self) -> None:
        self.first_heat: dict[Cell, int] = {}
        super().erupt_all()

    def next_wave(self, wave: int) -> list[int]:
        if wave == 1:
            self.first_heat = dict(self.heat)
        return super().next_wave(wave)

    def heat_at(self, cell: Cell) -> int:
        return self.first_heat.get(cell, 0)


@variant("threshold-strict/pressure")
class NeedsMorePressure(TurtlesRules):
    def is_full(self, volcano: int) -> bool:
        return self.pressure[volcano] > self.volcanoes[volcano].threshold


@variant("threshold-strict/chain", rule="chain")
class NeedsMoreHeat(TurtlesRules):
    def is_set_off(self, volcano: int) -> bool:
        return self.pressure[volcano] + self.heat_on(volcano) > self.volcanoes[volcano].threshold


@variant("threshold-strict/both")
class NeedsMore(NeedsMorePressure, NeedsMoreHeat): ...


@variant("pressure-timing/starts-full")
class StartsAtTheThreshold(TurtlesRules):
    def set_up(self) -> None:
        super().set_up()
        for volcano, (_, threshold) in self.volcanoes.items():
            self.set_pressure(volcano, threshold)


@variant("pressure-timing/late")
class GainsAfterErupting(TurtlesRules):
    def build_pressure(self) -> None:
        if self.turn > 1:
            super().build_pressure()


@variant("power-wrong/pressure")
class EruptsWithItsPressure(TurtlesRules):
    def power(self, volcano: int) -> int:
        return self.pressure[volcano]


@variant("power-wrong/pressure-and-heat")
class EruptsWithAllItHas(TurtlesRules):
    def power(self, volcano: int) -> int:
        return max(self.pressure[volcano] + self.heat_on(volcano), super().power(volcano))


@variant("crater-heat/none")
class ColdCrater(TurtlesRules):
    def warm_crater(self, cell: Cell, heat: int) -> None:
        pass


@variant("crater-heat/each-ray")
class HeatsTheCraterForEachRay(TurtlesRules):
    def warm_crater(self, cell: Cell, heat: int) -> None:
        super().warm_crater(cell, heat * len(self.ray_ways()))


@variant("halving-wrong/late")
class HalvesAfterTheFirstCell(TurtlesRules):
    def beam(self, cell: Cell, way: Direction, heat: int) -> Beam:
        return super().beam(cell, way, 2 * heat)


@variant("halving-wrong/up")
class RoundsUp(TurtlesRules):
    def weakened(self, heat: int) -> int:
        return (heat + 1) // 2


@variant("halving-wrong/once")
class HalvesOnce(TurtlesRules):
    def beam(self, cell: Cell, way: Direction, heat: int) -> Beam:
        beam = []
        while self.takes_heat(cell := ahead(cell, way)):
            beam.append((cell, self.weakened(heat)))
        return beam


@variant("halving-wrong/carried")
class CarriesHeatToTheNextRay(TurtlesRules):
    def ray_ways(self) -> Sequence[Direction]:
        return self.ways

    def beam(self, cell: Cell, way: Direction, heat: int) -> Beam:
        if way == self.ways[0]:
            self.carried = heat
        beam = super().beam(cell, way, self.carried)
        self.carried = beam[-1][1] if beam else self.carried
        return beam


@variant("ray-through-coral/always")
class IgnoresCoral(TurtlesRules):
    def takes_heat(self, cell: Cell) -> bool:
        return kit.inside(cell, self.case.extent)


class StopsShort(TurtlesRules):
    """Rays end on the first cell of one of these kinds."""

    at_turtles = at_fossils = at_volcanoes = False
    reach: int | None = None

    def beam(self, cell: Cell, way: Direction, heat: int) -> Beam:
        beam = super().beam(cell, way, heat)[: self.reach]
        stops = {*self.turtles.values()} if self.at_turtles else set()
        stops |= {*self.fossils.values()} if self.at_fossils else set()
        stops |= {*self.pressure_at} if self.at_volcanoes else set()
        return next((beam[: at + 1] for at, (place, _) in enumerate(beam) if place in stops), beam)


tweak("ray-stops-short/turtle", StopsShort, at_turtles=True)
tweak("ray-stops-short/volcano", StopsShort, at_volcanoes=True)
tweak("ray-stops-short/one-cell", StopsShort, reach=1)


@variant("ray-stops-short/fossil")
class TakesFossilsForCoral(TurtlesRules):
    def takes_heat(self, cell: Cell) -> bool:
        return super().takes_heat(cell) and cell not in self.fossils.values()


@variant("ray-stops-short/three-ways")
class LosesTheLastRay(TurtlesRules):
    def ray_ways(self) -> Sequence[Direction]:
        return TurtlesRules.ways[:-1]


@variant("heat-not-summed/last")
class OverwritesHeat(TurtlesRules):
    def warm(self, cell: Cell, heat: int) -> None:
        self.heat[cell] = heat


@variant("heat-not-summed/greatest")
class KeepsTheGreatestHeat(TurtlesRules):
    def warm(self, cell: Cell, heat: int) -> None:
        self.heat[cell] = max(heat, self.heat.get(cell, 0))


class ShortChains(TurtlesRules):
    waves = 0

    def next_wave(self, wave: int) -> list[int]:
        return super().next_wave(wave) if wave <= self.waves else []


tweak("chain-wrong/none", ShortChains)
tweak("chain-wrong/one-wave", ShortChains, waves=1)


class OnePass(TurtlesRules):
    """It goes over the volcanoes once for chains, after or along with the eruptions by pressure."""

    is_separate = True

    def erupt_all(self) -> None:
        self.cool()
        self.erupted = []
        for volcano in filter(self.is_full, self.volcanoes if self.is_separate else ()):
            self.erupt(volcano, 0)
        for volcano in self.volcanoes:
            if volcano not in self.erupted and self.is_set_off(volcano):
                self.erupt(volcano, 1)


tweak("chain-wrong/one-pass", OnePass)
tweak("chain-wrong/same-pass", OnePass, is_separate=False)


@variant("chain-wrong/heat-alone")
class ChainsByHeatAlone(TurtlesRules):
    def is_set_off(self, volcano: int) -> bool:
        return self.heat_on(volcano) >= self.volcanoes[volcano].threshold


@variant("chain-wrong/any-heat")
class ChainsByAnyHeat(TurtlesRules):
    def is_set_off(self, volcano: int) -> bool:
        return self.heat_on(volcano) > 0


@variant("erupts-twice/by-pressure")
class ForgetsTheFirstWave(TurtlesRules):
    def next_wave(self, wave: int) -> list[int]:
        if wave == 1:
            self.erupted = []
        return super().next_wave(wave)


@variant("heat-kept/for-good")
class NeverCools(TurtlesRules):
    def cool(self) -> None:
        pass


@variant("heat-kept/as-pressure")
class StoresHeat(TurtlesRules):
    def release_pressure(self) -> None:
        for volcano, pressure in self.pressure.items():
            self.set_pressure(volcano, pressure + self.heat_on(volcano))
        super().release_pressure()


@variant("reset-wrong/never")
class KeepsItsPressure(TurtlesRules):
    def release_pressure(self) -> None:
        pass


@variant("reset-wrong/not-chained")
class ResetsOnlyTheFull(TurtlesRules):
    def release_pressure(self) -> None:
        for volcano in filter(self.is_full, self.volcanoes):
            self.set_pressure(volcano, 0)


@variant("reset-wrong/all")
class ResetsEveryVolcano(TurtlesRules):
    def release_pressure(self) -> None:
        for volcano in self.volcanoes if self.erupted else ():
            self.set_pressure(volcano, 0)


@variant("reset-wrong/subtracts")
class KeepsTheExcess(TurtlesRules):
    def release_pressure(self) -> None:
        for volcano in self.erupted:
            self.set_pressure(volcano, max(0, self.pressure[volcano] - self.volcanoes[volcano].threshold))


@variant("reset-wrong/spent")
class EruptsOnlyOnce(TurtlesRules):
    """Its mark for having erupted is never cleared."""

    def set_up(self) -> None:
        super().set_up()
        self.spent: set[int] = set()

    def erupt(self, volcano: int, wave: int) -> None:
        super().erupt(volcano, wave)
        self.spent.add(volcano)

    def is_full(self, volcano: int) -> bool:
        return volcano not in self.spent and super().is_full(volcano)

    def is_set_off(self, volcano: int) -> bool:
        return volcano not in self.spent and super().is_set_off(volcano)


class PrintsOtherwise(TurtlesRules):
    shift, never = 0, NEVER

    def answer(self) -> list[int]:
        return [self.never if turn == NEVER else turn + self.shift for turn in super().answer()]


tweak("answer-wrong/early", PrintsOtherwise, shift=-1)
tweak("answer-wrong/late", PrintsOtherwise, shift=1)
tweak("answer-wrong/zero", PrintsOtherwise, never=0)
