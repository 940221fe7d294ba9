"""Mistakes in the laser's path and its damage."""

from heapq import heappop, heappush

from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell
from gridjudge.problems.turret.mistakes.bases import tweak, variant
from gridjudge.problems.turret.rules import Attack, Hit, TurretRules, walk_back

tweak("laser-path-priority/never-up", TurretRules, laser_ways=(RIGHT, DOWN, LEFT))


@variant("laser-path-priority/from-target")
class FromTarget(TurretRules):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        return super().laser_path(target, attacker)


tweak("laser-path-priority/from-target-mirrored", FromTarget, laser_ways=(LEFT, UP, RIGHT, DOWN))


@variant("laser-path-priority/by-coordinates")
class ByCoordinates(TurretRules):
    by_direction = False

    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        came_from, heap = {attacker: attacker}, [(0, 0, attacker)]
        while heap and target not in came_from:
            distance, _, cell = heappop(heap)
            for way, step in enumerate(self.neighbours(cell)):
                if step in self.power and step not in came_from:
                    came_from[step] = cell
                    heappush(heap, (distance + 1, way * self.by_direction, step))
        return walk_back(came_from, attacker, target)


tweak("laser-path-priority/by-last-direction", ByCoordinates, by_direction=True)


@variant("laser-path-priority/from-heading")
class FromHeading(TurretRules):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        came_from, queue = {attacker: attacker}, [(attacker, 0)]
        for cell, heading in queue:
            steps = list(enumerate(self.neighbours(cell)))
            for way, step in steps[heading:] + steps[:heading]:
                if step in self.power and step not in came_from:
                    came_from[step] = cell
                    queue.append((step, way))
        return walk_back(came_from, attacker, target)


@variant("laser-path-priority/depth-first")
class DepthFirst(TurretRules):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        came_from: dict[Cell, Cell] = {}
        stack = [(attacker, attacker)]
        while stack and target not in came_from:
            cell, before = stack.pop()
            if cell not in came_from:
                came_from[cell] = before
                stack += [(step, cell) for step in reversed(self.neighbours(cell)) if step in self.power]
        return walk_back(came_from, attacker, target)


@variant("laser-trace-broken/attacker-on-path")
class AttackerOnPath(TurretRules):
    def laser_hits(self, attack: Attack) -> list[Hit]:
        return [*super().laser_hits(attack), (attack.attacker, attack.power // 2)]


@variant("laser-trace-broken/attacker-when-adjacent")
class AttackerWhenAdjacent(TurretRules):
    def laser_hits(self, attack: Attack) -> list[Hit]:
        return super().laser_hits(attack._replace(path=attack.path or [attack.attacker]))


@variant("laser-trace-broken/path-unhurt")
class PathUnhurt(TurretRules):
    kept = slice(0)

    def laser_hits(self, attack: Attack) -> list[Hit]:
        return super().laser_hits(attack._replace(path=(attack.path or [])[self.kept]))


tweak("laser-trace-broken/first-skipped", PathUnhurt, kept=slice(1, None))
tweak("laser-trace-broken/last-skipped", PathUnhurt, kept=slice(-1))


@variant("laser-trace-broken/origin-as-unvisited")
class OriginEndsPath(TurretRules):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        path = super().laser_path(attacker, target)
        return path[path.index((0, 0)) + 1 :] if path and (0, 0) in path else path


@variant("laser-or-bomb-choice/adjacent")
class BombsAdjacent(TurretRules):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        return super().laser_path(attacker, target) or None


@variant("laser-or-bomb-choice/target-hit-first")
class BombsOnKill(TurretRules):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        return super().laser_path(attacker, target) if self.power.get(target, 0) > self.power[attacker] else None


@variant("laser-or-bomb-choice/gives-up")
class GivesUp(TurretRules):
    most_steps = 20

    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        path = super().laser_path(attacker, target)
        return None if path and len(path) >= self.most_steps else path


tweak("laser-or-bomb-choice/gives-up/sooner", GivesUp, most_steps=10)


@variant("laser-or-bomb-choice/always-bomb")
class AlwaysBombs(TurretRules):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        return None


@variant("damage-amount-wrong/laser-target-twice", rule="laser")
class LaserTargetTwice(TurretRules):
    def laser_hits(self, attack: Attack) -> list[Hit]:
        return [*super().laser_hits(attack), (attack.target, attack.power // 2)]
