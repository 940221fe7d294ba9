"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Container, Iterator, Sequence

from gridjudge import kit
from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Direction, Order, ahead, manhattan
from gridjudge.problems.medusa.case import MedusaCase
from gridjudge.problems.medusa.sight import Bearing, Sight, bearing_of, in_cone, in_shadow

FACINGS = (UP, DOWN, LEFT, RIGHT)


class MedusaRules(kit.Simulation[MedusaCase]):
    settles_the_answer = False  # it also needs her sight, which solutions mark in too many ways

    medusa = kit.Place()
    warriors = kit.Crowd(MedusaCase.count)

    road_ways = Order(*FACINGS, rule="route", mistake="route-tie")
    gaze_ways = Order(*FACINGS, rule="facing", mistake="facing-tie")
    first_step = Order(*FACINGS, rule="step-order", mistake="step-order")
    second_step = Order(LEFT, RIGHT, UP, DOWN, rule="step-order", mistake="step-order")

    def set_up(self) -> None:
        self.medusa, self.park = self.case.trip
        self.warriors = {number: warrior.cell for number, warrior in enumerate(self.case.warriors, 1)}
        self.left = self.steps_to_park()
        self.stones: frozenset[int] = frozenset()
        self.lines: list[list[int]] = []
        self.has_ended = False

    def step(self) -> Iterator[kit.Phase]:
        if self.medusa not in self.left:
            self.give_up()
            return
        self.move_medusa()
        if self.medusa == self.park:
            self.arrive()
            yield "medusa"
            return
        self.trample()
        yield "medusa"
        self.close_turn(self.fight())
        yield "warriors"

    def let_go(self) -> Container[str]:
        """At the park only a 0 is left to print, so a solution need not move her there."""
        return ("medusa",) if self.medusa == self.park else ()

    def is_over(self) -> bool:
        return self.has_ended

    def answer(self) -> list[list[int]]:
        return self.lines

    def steps_to_park(self) -> dict[Cell, int]:
        return self.case.steps_to_park

    def give_up(self) -> None:
        self.note("no-road")
        self.notice("no-road")
        self.lines.append([-1])
        self.has_ended = True

    def move_medusa(self) -> None:
        choice = self.road_ways.downhill(self.medusa, self.left)
        start, self.medusa = self.medusa, ahead(self.medusa, choice.winner)
        is_detour = manhattan(self.medusa, self.park) > manhattan(start, self.park)
        self.note("move", start=start, cell=self.medusa, direction=choice.winner, detour=is_detour, choice=choice)

    def arrive(self) -> None:
        self.note("arrive", occupied=self.park in self.warriors.values())
        if self.turn == 1:
            self.notice("next-door")
        self.lines.append([0])
        self.has_ended = True

    def with_medusa(self) -> list[int]:
        return [warrior for warrior, cell in self.warriors.items() if cell == self.medusa]

    def remove(self, warriors: list[int]) -> None:
        for warrior in warriors:
            del self.warriors[warrior]

    def trample(self) -> None:
        if met := self.with_medusa():
            self.note("trample", warriors=met)
            self.notice("trampled")
            self.remove(met)

    def fight(self) -> list[int]:
        """The gaze, the warriors' moves and their attack. It gives the turn's line of the answer."""
        if not self.warriors:
            self.notice("none-left")
        self.sight = self.choose_sight()
        self.petrify()
        steps = sum(self.advance(warrior) for warrior in self.warriors if warrior not in self.stones)
        return [steps, self.stone_count(), self.attack()]

    def close_turn(self, line: list[int]) -> None:
        self.note("line", steps=line[0], stones=line[1], attackers=line[2])
        self.lines.append(line)

    def choose_sight(self) -> Sight:
        sights = {way: self.look(way) for way in FACINGS}
        counts = [self.worth(sight) for sight in sights.values()]
        choice = self.gaze_ways.nearest({way: -count for way, count in zip(FACINGS, counts, strict=True)})
        if self.warriors:
            told = choice if choice.runner_up else choice._replace(decided_by="count")
            self.note("gaze", cell=self.medusa, direction=choice.winner, counts=counts, choice=told)
            self.notice(f"faces-{kit.DIRECTION_NAMES[choice.winner]}")
        return sights[choice.winner]

    def look(self, way: Direction) -> Sight:
        """Nearer warriors come first. A hidden one's shadow lies within that of the one that hides it."""
        sight = Sight(way, [], [], [])
        for bearing, warrior in self.in_front(way):
            if self.is_hidden(bearing, sight):
                sight.hidden.append(warrior)
            else:
                sight.seen.append(warrior)
                sight.screens.append(bearing)
        return sight

    def in_front(self, way: Direction) -> list[tuple[Bearing, int]]:
        eye, warriors = self.medusa, self.in_view().items()
        return sorted([(at, warrior) for warrior, cell in warriors if self.in_cone(at := bearing_of(cell, eye, way))])

    def in_view(self) -> dict[int, Cell]:
        return self.warriors

    def in_cone(self, bearing: Bearing) -> bool:
        return in_cone(bearing)

    def is_hidden(self, bearing: Bearing, sight: Sight) -> bool:
        return any(self.hides(screen, bearing, sight.way) for screen in sight.screens)

    def hides(self, screen: Bearing, bearing: Bearing, way: Direction) -> bool:
        return in_shadow(screen, bearing)

    def worth(self, sight: Sight) -> int:
        return len(sight.seen)

    def petrify(self) -> None:
        self.stones = frozenset(self.sight.seen)
        if cells := {cell for warrior, cell in self.warriors.items() if warrior in self.stones}:
            self.note("stone", warriors=sorted(self.stones), cells=cells, shared_cell=len(cells) < len(self.stones))
        if self.sight.hidden:
            self.note("hidden", warriors=sorted(self.sight.hidden))
            self.notice("hidden")

    def stone_count(self) -> int:
        return len(self.sight.seen)

    def advance(self, warrior: int) -> int:
        """Move a warrior, and give the number of its steps."""
        path, is_barred = [self.warriors[warrior]], False
        for ways in self.step_orders():
            nearer = self.nearer_cells(path[-1], ways)
            allowed = [cell for cell in nearer if self.may_enter(cell, len(path))]
            is_barred |= allowed[:1] != nearer[:1]
            path += allowed[:1]
        self.warriors[warrior] = path[-1]
        self.note("walk" if path[1:] else "stay", warrior=warrior, path=path, barred=is_barred)
        if path[1:] and warrior in self.sight.hidden:
            self.notice("walks-in-shadow")
        return len(path) - 1

    def step_orders(self) -> Sequence[Order]:
        return self.first_step, self.second_step

    def nearer_cells(self, cell: Cell, ways: Order) -> list[Cell]:
        """The steps that cut the distance to Medusa, the preferred one first. None of them can leave the board."""
        down, right = self.medusa[0] - cell[0], self.medusa[1] - cell[1]
        return [ahead(cell, way) for way in ways if way[0] * down + way[1] * right > 0]

    def may_enter(self, cell: Cell, nth_step: int) -> bool:
        return not self.is_lit(cell, self.sight)

    def is_lit(self, cell: Cell, sight: Sight) -> bool:
        bearing = bearing_of(cell, self.medusa, sight.way)
        return self.in_cone(bearing) and not self.is_hidden(bearing, sight)

    def attack(self) -> int:
        if attackers := self.with_medusa():
            self.note("attack", warriors=attackers)
            self.notice("attack")
            self.remove(attackers)
        return len(attackers)

    def review(self) -> None:
        if len(set(self.case.warriors)) < self.case.count:
            self.notice("shared-start")

    def restarted(self, rest: MedusaCase) -> MedusaCase:
        warriors = [(cell,) for cell in self.warriors.values()]
        return rest.replace(trip=rest.trip._replace(house=self.medusa), warriors=warriors)
