"""The rules of turret, a method each. A turn costs time in proportion to the live turrets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridjudge.core.game import Event, Game, State
from gridjudge.core.grid import AROUND, DOWN, LEFT, RIGHT, UP, Cell, Direction, shown
from gridjudge.problems.turret.board import Board
from gridjudge.problems.turret.case import TurretCase

RANK_KEYS = ("power", "recency", "sum", "column")
Rank = tuple[int, ...]
Hit = tuple[Cell, int]


class Pick(NamedTuple):
    """A chosen turret, and the ranks of it and of the others with the same power, the chosen one first."""

    cell: Cell
    ranks: Sequence[tuple[Rank, Cell]] = ()


class Attack(NamedTuple):
    """`path` holds the turrets strictly between the two, and is None for a bomb."""

    attacker: Cell
    target: Cell
    power: int
    path: list[Cell] | None


class TurretRules(Game[TurretCase]):
    laser_order: Sequence[Direction] = (RIGHT, DOWN, LEFT, UP)
    splash_offsets: Sequence[Direction] = AROUND

    def __init__(self, case: TurretCase) -> None:
        super().__init__(case)
        self.board = Board(case)
        self.turn = 0
        self._neighbours: dict[Cell, list[Cell]] = {}

    def play(self) -> Iterator[Iterator[Event]]:
        while self.turn < self.case.turns and not self.is_over():
            self.turn += 1
            attacker = self.pick_attacker()
            target = self.pick_target(attacker.cell)
            attack = self.aim(attacker.cell, target.cell)
            hits = self.bomb_hits(attack) if attack.path is None else self.laser_hits(attack)
            self.record_attack(attack, hits)
            destroyed = self.strike(hits)
            idle = self.repair(self.involved(attack, hits))
            yield self._events(attacker, target, attack, hits, destroyed, idle)

    def is_over(self) -> bool:
        return len(self.board.power) < 2

    def rank(self, cell: Cell) -> Rank:
        return rank_of(cell, self.board.power[cell], self.board.attacked_at.get(cell, 0))

    def pick_attacker(self) -> Pick:
        ranks = sorted(self._ranks_at(min(self.board.power.values())))
        return Pick(ranks[0][1], ranks)

    def pick_target(self, attacker: Cell) -> Pick:
        """The last of the ranking, chosen before the attacker gains power."""
        ranks = sorted(self._ranks_at(max(self.board.power.values())), reverse=True)
        return Pick(ranks[0][1], ranks)

    def gain(self) -> int:
        return self.case.rows + self.case.columns

    def aim(self, attacker: Cell, target: Cell) -> Attack:
        self.board.change(attacker, self.gain())
        return Attack(attacker, target, self.board.power[attacker], self.laser_path(attacker, target))

    def record_attack(self, attack: Attack, hits: list[Hit]) -> None:
        self.board.stamp(attack.attacker, self.turn)

    def wrap(self, row: int, column: int) -> Cell | None:
        """The cell at a place that may lie past an edge. The true board always has one."""
        return row % self.case.rows, column % self.case.columns

    def laser_step(self, row: int, column: int) -> Cell | None:
        return self.wrap(row, column)

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Where a laser can go from here, in order of preference."""
        steps = (self.laser_step(cell[0] + dr, cell[1] + dc) for dr, dc in self.laser_order)
        found = self._neighbours[cell] = [step for step in steps if step]
        return found

    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        """Breadth first, in order of preference, so a cell is first reached by its preferred shortest path."""
        live, known = self.board.power, self._neighbours
        came_from = {attacker: attacker}
        queue = [attacker]
        for cell in queue:
            if target in came_from:
                return walk_back(came_from, attacker, target)
            for step in known.get(cell) or self.neighbours(cell):
                if step not in came_from and step in live:
                    came_from[step] = cell
                    queue.append(step)
        return None

    def laser_hits(self, attack: Attack) -> list[Hit]:
        return [(attack.target, attack.power), *((cell, attack.power // 2) for cell in attack.path or ())]

    def splash_step(self, row: int, column: int) -> Cell | None:
        return self.wrap(row, column)

    def is_spared(self, attack: Attack, cell: Cell, offset: Direction) -> bool:
        return cell == attack.attacker

    def splashed(self, attack: Attack) -> list[Cell]:
        """The live turrets around the target, once each even where a narrow board makes cells coincide."""
        row, column = attack.target
        around = {self.splash_step(row + dr, column + dc): (dr, dc) for dr, dc in self.splash_offsets}
        return [
            cell
            for cell, offset in around.items()
            if cell and cell in self.board.power and cell != attack.target and not self.is_spared(attack, cell, offset)
        ]

    def bomb_hits(self, attack: Attack) -> list[Hit]:
        return [(attack.target, attack.power), *((cell, attack.power // 2) for cell in self.splashed(attack))]

    def is_destroyed(self, cell: Cell) -> bool:
        return self.board.power[cell] <= 0

    def strike(self, hits: list[Hit]) -> list[Cell]:
        """Deal the damage, and return the turrets that it destroyed."""
        for cell, damage in hits:
            self.board.change(cell, -damage)
        destroyed = [cell for cell in dict(hits) if self.is_destroyed(cell)]
        for cell in destroyed:
            self.board.destroy(cell)
        return destroyed

    def involved(self, attack: Attack, hits: list[Hit]) -> set[Cell]:
        return {attack.attacker, *dict(hits)}

    def repair(self, involved: set[Cell]) -> list[Cell]:
        idle = [cell for cell in self.board.power if cell not in involved]
        self.board.repair(idle)
        return idle

    def answer(self) -> int:
        return max(self.board.power.values(), default=0)

    def state(self) -> State:
        board = self.board
        return {"power": board.as_table(board.power), "attacked_at": board.as_table(board.attacked_at)}

    def _ranks_at(self, power: int) -> list[tuple[Rank, Cell]]:
        return [(self.rank(cell), cell) for cell, held in self.board.power.items() if held == power]

    def _events(
        self, attacker: Pick, target: Pick, attack: Attack, hits: list[Hit], destroyed: list[Cell], idle: list[Cell]
    ) -> Iterator[Event]:
        yield {"kind": "attacker", **_reason(attacker), "gain": self.gain()}
        yield {"kind": "target", **_reason(target)}
        if attack.path is None:
            yield {"kind": "bomb", "power": attack.power}
        else:
            path = [attack.attacker, *attack.path, attack.target]
            yield {"kind": "laser", "power": attack.power, "path": [shown(cell) for cell in path]}
        for cell, damage in hits:
            yield {"kind": "hit", "cell": shown(cell), "damage": damage, "destroyed": cell in destroyed}
        yield {"kind": "repair", "cells": [shown(cell) for cell in idle]}
        if self.is_over():
            yield {"kind": "end"}


def walk_back(came_from: dict[Cell, Cell], start: Cell, end: Cell) -> list[Cell]:
    """The cells strictly between start and end, from the start."""
    path = [came_from[end]]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[-2::-1]


def rank_of(cell: Cell, power: int, attacked_at: int) -> Rank:
    """Weakest first: lower power, attacked more recently, greater row + column, greater column."""
    row, column = cell
    return power, -attacked_at, -(row + column), -column


def deciding_key(one: Rank, other: Rank) -> str:
    """The first key of the ranking that tells two turrets apart."""
    return next(key for key, mine, theirs in zip(RANK_KEYS, one, other, strict=True) if mine != theirs)


def _reason(pick: Pick) -> Event:
    (rank, cell), *tied = pick.ranks
    key, rival = (deciding_key(rank, tied[0][0]), shown(tied[0][1])) if tied else ("power", None)
    return {"cell": shown(cell), "power": rank[0], "decided_by": key, "runner_up": rival}
