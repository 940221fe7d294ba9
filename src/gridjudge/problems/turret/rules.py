"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gridjudge.kit import (
    AROUND,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Amount,
    Cell,
    Choice,
    Direction,
    Layer,
    Order,
    Phase,
    Ranking,
    Simulation,
    greatest,
    least,
)
from gridjudge.problems.turret.case import MAX_POWER, TurretCase

Hit = tuple[Cell, int]


class Attack(NamedTuple):
    """`path` holds the turrets strictly between the two, and is None for a bomb."""

    attacker: Cell
    target: Cell
    power: int
    path: list[Cell] | None


class TurretRules(Simulation[TurretCase]):
    power = Layer(spent=True)
    attacked_at = Layer(watched=False)

    attacker = Ranking(
        least("power"), greatest("recency"), greatest("sum"), greatest("column"), rule="ties", mistake="tie-break-wrong"
    )
    target = Ranking(
        greatest("power"), least("recency"), least("sum"), least("column"), rule="ties", mistake="tie-break-wrong"
    )
    laser_ways = Order(RIGHT, DOWN, LEFT, UP, rule="laser", mistake="laser-path-priority")
    path_divisor = Amount(2, rule="laser", mistake="damage-amount-wrong", others=[1])
    splash_divisor = Amount(2, rule="bomb", mistake="damage-amount-wrong", others=[1])
    splash_offsets: Sequence[Direction] = AROUND

    def set_up(self) -> None:
        self.power, self.attacked_at = self.case.board.filled(), {}
        self._neighbours: dict[Cell, list[Cell]] = {}

    def step(self) -> Iterator[Phase]:
        attacker = self.pick_attacker()
        target = self.pick_target(attacker.winner)
        self.announce(attacker, target)
        attack = self.aim(attacker.winner, target.winner)
        yield "gain"
        hits = self.fire(attack)
        self.record_attack(attack, hits)
        self.strike(hits)
        yield "bomb" if attack.path is None else "laser"
        self.repair(self.involved(attack, hits))
        if self.is_over():
            self.note("end")
        yield "repair"

    def is_over(self) -> bool:
        return len(self.power) < 2

    def answer(self) -> int:
        return max(self.power.values(), default=0)

    def measures(self, role: str, cell: Cell) -> Sequence[int]:
        return self.power[cell], self.attacked_at.get(cell, 0), sum(cell), cell[1]

    def pick(self, role: str, powers: Mapping[Cell, int]) -> Choice[Cell]:
        """Only the turrets of the extreme power are ranked, which is much quicker than ranking all."""
        ranking, extreme = (self.attacker, min) if role == "attacker" else (self.target, max)
        best = extreme(powers.values())
        return ranking.choose({cell: self.measures(role, cell) for cell, power in powers.items() if power == best})

    def pick_attacker(self) -> Choice[Cell]:
        return self.pick("attacker", self.power)

    def pick_target(self, attacker: Cell) -> Choice[Cell]:
        """The attacker can be the runner-up. It only wins under a misread ranking, and is then passed over."""
        choice = self.pick("target", self.power)
        if choice.winner == attacker and len(self.power) > 1:
            return self.pick("target", {cell: power for cell, power in self.power.items() if cell != attacker})
        return choice

    def announce(self, attacker: Choice[Cell], target: Choice[Cell]) -> None:
        weakest, strongest = self.power.get(attacker.winner, 0), self.power.get(target.winner, 0)
        self.note("attacker", cell=attacker.winner, power=weakest, choice=attacker, gain=self.gain())
        self.note("target", cell=target.winner, power=strongest, choice=target)
        if weakest > MAX_POWER:
            self.notice("all-past-5000")
        if weakest + self.gain() >= strongest:
            self.notice("overtakes")

    def gain(self) -> int:
        return self.case.rows + self.case.columns

    def change(self, cell: Cell, amount: int) -> None:
        self.power[cell] = self.power.get(cell, 0) + amount

    def aim(self, attacker: Cell, target: Cell) -> Attack:
        self.change(attacker, self.gain())
        return Attack(attacker, target, self.power[attacker], self.laser_path(attacker, target))

    def fire(self, attack: Attack) -> list[Hit]:
        if attack.path is None:
            self.note("bomb", power=attack.power)
            self.notice("bomb")
            return self.bomb_hits(attack)
        self.note("laser", power=attack.power, path=[attack.attacker, *attack.path, attack.target])
        return self.laser_hits(attack)

    def record_attack(self, attack: Attack, hits: list[Hit]) -> None:
        self.attacked_at[attack.attacker] = self.turn

    def laser_step(self, row: int, column: int) -> Cell:
        return row % self.case.rows, column % self.case.columns

    splash_step = laser_step

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Where a laser can go from here, in order of preference."""
        found = self._neighbours[cell] = [self.laser_step(cell[0] + dr, cell[1] + dc) for dr, dc in self.laser_ways]
        return found

    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        """Breadth first, in order of preference, so a cell is first reached by its preferred shortest path."""
        live, known = self.power, self._neighbours
        came_from, queue = {attacker: attacker}, [attacker]
        for cell in queue:
            if target in came_from:
                break
            for step in known.get(cell) or self.neighbours(cell):
                if step not in came_from and step in live:
                    came_from[step] = cell
                    queue.append(step)
        return walk_back(came_from, attacker, target)

    def laser_hits(self, attack: Attack) -> list[Hit]:
        half = attack.power // self.path_divisor
        return [(attack.target, attack.power), *((cell, half) for cell in attack.path or ())]

    def is_spared(self, attack: Attack, cell: Cell, offset: Direction) -> bool:
        return cell == attack.attacker

    def splashed(self, attack: Attack) -> list[Cell]:
        """The live turrets around the target, once each even where a narrow board makes cells coincide."""
        row, column = attack.target
        around = {self.splash_step(row + dr, column + dc): (dr, dc) for dr, dc in self.splash_offsets}
        around.pop(attack.target, None)
        return [cell for cell in around if cell in self.power and not self.is_spared(attack, cell, around[cell])]

    def bomb_hits(self, attack: Attack) -> list[Hit]:
        half = attack.power // self.splash_divisor
        return [(attack.target, attack.power), *((cell, half) for cell in self.splashed(attack))]

    def is_destroyed(self, cell: Cell) -> bool:
        return self.power[cell] <= 0

    def strike(self, hits: list[Hit]) -> None:
        for cell, damage in hits:
            self.change(cell, -damage)
        for cell, damage in dict(hits).items():
            if destroyed := self.is_destroyed(cell):
                del self.power[cell]
            self.note("hit", cell=cell, damage=damage, destroyed=destroyed)

    def involved(self, attack: Attack, hits: list[Hit]) -> set[Cell]:
        return {attack.attacker, *dict(hits)}

    def repair(self, involved: set[Cell]) -> None:
        power = self.power
        idle = [cell for cell in power if cell not in involved]
        for cell in idle:
            power[cell] += 1
        self.note("repair", cells=idle)

    def review(self) -> None:
        rows, columns = self.case.extent
        if self.turn < self.case.turns:
            self.notice("early-end")
        if self.is_over():
            self.notice("one-left")
        if rows != columns:
            self.notice("oblong")
            self.notice("tall" if rows > columns else "wide")

    def restarted(self, rest: TurretCase) -> TurretCase:
        return rest.replace(board=self.state()["power"])


def walk_back(came_from: dict[Cell, Cell], start: Cell, end: Cell) -> list[Cell] | None:
    """The cells strictly between start and end, from the start, or None if the search has not reached the end."""
    if end not in came_from:
        return None
    path = [came_from[end]]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[-2::-1]
