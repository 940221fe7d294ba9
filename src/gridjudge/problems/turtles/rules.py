"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache

from gridjudge import kit
from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Direction, ahead
from gridjudge.problems.turtles.case import TurtlesCase

NEVER = -1
Beam = list[tuple[Cell, int]]
"""The cells of a ray, each with the heat that it gets."""


@lru_cache(maxsize=512)
def _steps_to(haven: Cell, extent: kit.Extent, open_cells: frozenset[Cell]) -> dict[Cell, int]:
    """Searching is most of the work, and the same cells are often open: in a queue, and in each variant's game."""
    return kit.distances(haven, kit.neighbours(extent), open_cells)


class TurtlesRules(kit.Simulation[TurtlesCase]):
    settles_the_answer = False  # it also needs the fossils, which solutions keep in too many ways

    turtles = kit.Places(TurtlesCase.turtle_count)
    fossils = kit.Places(TurtlesCase.turtle_count, watched=False)
    arrived_at = kit.PerPiece(TurtlesCase.turtle_count, watched=False)
    pressure = kit.PerPiece(TurtlesCase.volcano_count)
    pressure_at = kit.Layer(instead_of=pressure)
    heat = kit.Layer(watched=False)

    ways = kit.Order(RIGHT, DOWN, LEFT, UP, rule="way", mistake="way-order")
    gain = kit.Amount(10, rule="pressure", mistake="pressure-gain", others=[20])
    deadly_heat = kit.Amount(20, rule="fossil", mistake="deadly-heat", others=[1, 10, 19, 21])
    last_turn = kit.Amount(100, rule="limit", mistake="turn-limit", others=[99, 101, 10_000])

    def set_up(self) -> None:
        self.around = kit.neighbours(self.case.extent)
        self.volcanoes = dict(enumerate(self.case.volcanoes, 1))
        self.turtles = {number: turtle.cell for number, turtle in enumerate(self.case.turtles, 1)}
        self.fossils, self.arrived_at, self.heat = {}, {}, {}
        self.pressure, self.pressure_at = {}, {}
        for volcano in self.volcanoes:
            self.set_pressure(volcano, 0)
        self.is_stalled = False

    def step(self) -> Iterator[kit.Phase]:
        before = dict(self.turtles)
        for turtle in self.moving_order():
            self.move(turtle)
            yield "move", turtle
        self.is_stalled = self.turtles == before
        self.build_pressure()
        yield "pressure"
        self.erupt_all()
        self.fossilise()
        self.release_pressure()
        self.close_turn()
        yield "erupt"

    def is_over(self) -> bool:
        """Once no turtle has a route, none ever will, since a fossil blocks as a turtle does."""
        return not self.turtles or self.is_stalled or self.turn >= self.last_turn

    def let_go(self) -> Container[str]:
        """The rules stop once the answer is known, but a solution's volcanoes may go on."""
        return ("pressure", "pressure_at") if self.is_over() else ()

    def answer(self) -> list[int]:
        return [self.arrived_at.get(turtle, NEVER) for turtle in range(1, self.case.turtle_count + 1)]

    def moving_order(self) -> list[int]:
        return list(self.turtles)

    def move(self, turtle: int) -> None:
        start = self.turtles[turtle]
        left = self.steps_left(turtle)
        if left.keys().isdisjoint(self.around[start]):
            self.wait(turtle)
            return
        choice = self.ways.downhill(start, left)
        cell = ahead(start, choice.winner)
        is_detour = left[cell] > kit.manhattan(cell, self.case.haven)
        self.note(
            "swim", turtle=turtle, start=start, cell=cell, direction=choice.winner, detour=is_detour, choice=choice
        )
        self.swim(turtle, cell)

    def steps_left(self, turtle: int) -> dict[Cell, int]:
        return _steps_to(self.case.haven, self.case.extent, self.open_cells(turtle))

    def open_cells(self, turtle: int) -> frozenset[Cell]:
        return self.case.water.difference(self.other_turtles(turtle), self.fossil_cells())

    def other_turtles(self, turtle: int) -> list[Cell]:
        return [cell for other, cell in self.turtles.items() if other != turtle]

    def fossil_cells(self) -> list[Cell]:
        return list(self.fossils.values())

    def wait(self, turtle: int) -> None:
        self.note("wait", turtle=turtle, cell=self.turtles[turtle])
        self.notice("no-route")

    def swim(self, turtle: int, cell: Cell) -> None:
        self.turtles[turtle] = cell
        if cell in self.pressure_at:
            self.note("on-volcano", turtle=turtle)
            self.notice("on-volcano")
        if cell == self.case.haven:
            self.arrive(turtle)

    def arrive(self, turtle: int) -> None:
        self.note("arrive", turtle=turtle, together=self.turn in self.arrived_at.values())
        self.arrived_at[turtle] = self.turn
        del self.turtles[turtle]

    def set_pressure(self, volcano: int, pressure: int) -> None:
        self.pressure[volcano] = self.pressure_at[self.volcanoes[volcano].cell] = pressure

    def build_pressure(self) -> None:
        for volcano, pressure in self.pressure.items():
            self.set_pressure(volcano, pressure + self.gain)

    def erupt_all(self) -> None:
        """In waves: first by pressure alone, and then as long as the heat so far sets more off."""
        self.cool()
        self.erupted: list[int] = []
        wave, ready = 0, list(filter(self.is_full, self.volcanoes))
        while ready:
            for volcano in ready:
                self.erupt(volcano, wave)
            wave += 1
            ready = self.next_wave(wave)

    def cool(self) -> None:
        """The last turn's heat is only cleared now, so that the state after a turn shows it."""
        self.heat = {}

    def next_wave(self, wave: int) -> list[int]:
        return [volcano for volcano in self.volcanoes if volcano not in self.erupted and self.is_set_off(volcano)]

    def is_full(self, volcano: int) -> bool:
        return self.pressure[volcano] >= self.volcanoes[volcano].threshold

    def is_set_off(self, volcano: int) -> bool:
        return self.pressure[volcano] + self.heat_on(volcano) >= self.volcanoes[volcano].threshold

    def heat_on(self, volcano: int) -> int:
        return self.heat.get(self.volcanoes[volcano].cell, 0)

    def erupt(self, volcano: int, wave: int) -> None:
        cell = self.volcanoes[volcano].cell
        self.erupted.append(volcano)
        power = self.power(volcano)
        if wave:
            self.note("chain", **self.gauges(volcano), wave=wave)
            self.notice("chain")
        else:
            self.note("erupt", **self.gauges(volcano, has_heat=False))
        self.warm_crater(cell, power)
        for way in self.ray_ways():
            for place, heat in self.beam(cell, way, power):
                self.warm(place, heat)

    def gauges(self, volcano: int, has_heat: bool = True) -> dict[str, object]:
        """The facts that tell why a volcano erupts or holds."""
        cell, threshold = self.volcanoes[volcano]
        pressure, heat = self.pressure[volcano], self.heat_on(volcano) * has_heat
        facts = {"volcano": volcano, "cell": cell, "pressure": pressure, "heat": heat, "threshold": threshold}
        return facts | {"exactly": pressure + heat == threshold}

    def power(self, volcano: int) -> int:
        return self.volcanoes[volcano].threshold

    def ray_ways(self) -> Sequence[Direction]:
        return kit.SIDES

    def beam(self, cell: Cell, way: Direction, heat: int) -> Beam:
        beam = []
        while (heat := self.weakened(heat)) and self.takes_heat(cell := ahead(cell, way)):
            beam.append((cell, heat))
        if heat and kit.inside(cell, self.case.extent):
            self.note("ray-stopped", cell=cell, direction=way, heat=heat)
        return beam

    def weakened(self, heat: int) -> int:
        return heat // 2

    def takes_heat(self, cell: Cell) -> bool:
        return cell in self.case.water

    def warm_crater(self, cell: Cell, heat: int) -> None:
        self.warm(cell, heat)

    def warm(self, cell: Cell, heat: int) -> None:
        self.heat[cell] = self.heat.get(cell, 0) + heat

    def fossilise(self) -> None:
        for turtle, cell in list(self.turtles.items()):
            if (heat := self.heat_at(cell)) >= self.deadly_heat:
                self.note("fossil", turtle=turtle, cell=cell, heat=heat, exactly=heat == self.deadly_heat)
                self.notice("fossil")
                self.fossils[turtle] = self.turtles.pop(turtle)
            elif heat:
                self.note("warm", turtle=turtle, heat=heat)

    def heat_at(self, cell: Cell) -> int:
        return self.heat.get(cell, 0)

    def release_pressure(self) -> None:
        for volcano in self.volcanoes:
            if volcano in self.erupted:
                self.set_pressure(volcano, 0)
            elif self.heat_on(volcano):
                self.note("holds", **self.gauges(volcano))

    def close_turn(self) -> None:
        if self.turtles and self.is_over():
            ending = "stalled" if self.is_stalled else "time-up"
            self.note(ending, turtles=list(self.turtles))
            self.notice(ending)
            if not set(self.turtles.values()).isdisjoint(self.around[self.case.haven]):
                self.notice("one-step-short")
