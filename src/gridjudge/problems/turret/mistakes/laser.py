"""Mistakes in the laser's path."""

from heapq import heappop, heappush

from gridjudge.core.grid import DOWN, LEFT, RIGHT, UP, Cell
from gridjudge.core.mistakes import Mistake
from gridjudge.core.text import Text
from gridjudge.problems.turret.rules import Attack, Hit, TurretRules, walk_back

PRIORITY = Mistake(
    "laser-path-priority",
    "laser",
    Text(
        "The laser takes a shortest path, preferring right, down, left, up at each step from the attacker.",
        "레이저는 최단 경로로 가며, 공격자에서 출발해 매 칸 우, 하, 좌, 상 순으로 우선합니다.",
    ),
)
TRACE = Mistake(
    "laser-trace-broken",
    "laser",
    Text(
        "Exactly the turrets between the attacker and the target, on the path that was found first, take half damage.",
        "처음 찾은 경로에서 공격자와 대상 사이에 있는 포탑만, 빠짐없이 절반의 피해를 입습니다.",
    ),
)
CHOICE = Mistake(
    "laser-or-bomb-choice",
    "laser",
    Text(
        "A bomb is thrown only when no path of live turrets leads to the target.",
        "포탄 공격은 살아 있는 포탑을 따라 대상까지 갈 수 없을 때만 합니다.",
    ),
)
MISTAKES = (PRIORITY, TRACE, CHOICE)

_WAYS = {
    "r": (RIGHT, Text("right", "우")),
    "d": (DOWN, Text("down", "하")),
    "l": (LEFT, Text("left", "좌")),
    "u": (UP, Text("up", "상")),
}
for _order in ("rdul", "rldu", "drul", "drlu", "urdl", "udlr", "ruld", "ldru"):
    PRIORITY.tweak(
        f"order-{_order}",
        Text("Its laser prefers {order}.", "레이저가 {order} 순으로 우선합니다.")(
            order=[_WAYS[way][1] for way in _order]
        ),
        TurretRules,
        laser_order=[_WAYS[way][0] for way in _order],
    )
PRIORITY.tweak(
    "never-up",
    Text("Its laser never goes up.", "레이저가 위쪽으로는 가지 않습니다."),
    TurretRules,
    laser_order=(RIGHT, DOWN, LEFT),
)


@PRIORITY.variant(
    "from-target", Text("It chooses the path from the target's end.", "경로를 공격 대상 쪽에서부터 고릅니다.")
)
class FromTarget(TurretRules):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        return super().laser_path(target, attacker)


PRIORITY.tweak(
    "from-target-mirrored",
    Text(
        "It chooses the path from the target's end, walking backwards.",
        "경로를 공격 대상 쪽에서부터 거꾸로 짚어 가며 고릅니다.",
    ),
    FromTarget,
    laser_order=(LEFT, UP, RIGHT, DOWN),
)


@PRIORITY.variant(
    "by-coordinates",
    Text(
        "Its priority queue orders equally short paths by their coordinates.",
        "우선순위 큐가 길이가 같은 경로를 좌표 순으로 고릅니다.",
    ),
)
class ByCoordinates(TurretRules):
    by_direction = False

    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        came_from, heap = {attacker: attacker}, [(0, 0, attacker)]
        while heap and target not in came_from:
            distance, _, cell = heappop(heap)
            for way, step in enumerate(self.neighbours(cell)):
                if step in self.board.power and step not in came_from:
                    came_from[step] = cell
                    heappush(heap, (distance + 1, way * self.by_direction, step))
        return walk_back(came_from, attacker, target) if target in came_from else None


PRIORITY.tweak(
    "by-last-direction",
    Text(
        "Its priority queue orders equally short paths by their last step.",
        "우선순위 큐가 길이가 같은 경로를 마지막 방향 순으로 고릅니다.",
    ),
    ByCoordinates,
    by_direction=True,
)


@PRIORITY.variant(
    "from-heading",
    Text(
        "It tries the directions starting from the current heading, not from right.",
        "방향을 항상 오른쪽부터가 아니라, 지금 가던 방향부터 살핍니다.",
    ),
)
class FromHeading(TurretRules):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        came_from, queue = {attacker: attacker}, [(attacker, 0)]
        for cell, heading in queue:
            steps = list(enumerate(self.neighbours(cell)))
            for way, step in steps[heading:] + steps[:heading]:
                if step in self.board.power and step not in came_from:
                    came_from[step] = cell
                    queue.append((step, way))
        return walk_back(came_from, attacker, target) if target in came_from else None


@PRIORITY.variant(
    "depth-first",
    Text(
        "It takes the first path that a depth-first search finds, even a longer one.",
        "더 길더라도 깊이 우선 탐색이 처음 찾은 경로를 씁니다.",
    ),
)
class DepthFirst(TurretRules):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        came_from: dict[Cell, Cell] = {}
        stack = [(attacker, attacker)]
        while stack and target not in came_from:
            cell, before = stack.pop()
            if cell not in came_from:
                came_from[cell] = before
                stack += [(step, cell) for step in reversed(self.neighbours(cell)) if step in self.board.power]
        return walk_back(came_from, attacker, target) if target in came_from else None


@TRACE.variant(
    "attacker-on-path",
    Text(
        "It counts the attacker as part of the path, so the attacker takes half damage.",
        "공격자도 경로에 포함해서, 공격자가 절반의 피해를 입습니다.",
    ),
)
class AttackerOnPath(TurretRules):
    def laser_hits(self, attack: Attack) -> list[Hit]:
        return [*super().laser_hits(attack), (attack.attacker, attack.power // 2)]


@TRACE.variant(
    "attacker-when-adjacent",
    Text(
        "When the target is next to the attacker, its walk back along the path hits the attacker.",
        "대상이 바로 옆에 있으면, 경로를 되짚다가 공격자에게 절반의 피해를 줍니다.",
    ),
)
class AttackerWhenAdjacent(TurretRules):
    def laser_hits(self, attack: Attack) -> list[Hit]:
        return super().laser_hits(attack._replace(path=attack.path or [attack.attacker]))


@TRACE.variant(
    "path-unhurt",
    Text("The turrets on its laser's path take no damage.", "레이저 경로 위의 포탑이 피해를 입지 않습니다."),
)
class PathUnhurt(TurretRules):
    kept = slice(0)

    def laser_hits(self, attack: Attack) -> list[Hit]:
        return super().laser_hits(attack._replace(path=(attack.path or [])[self.kept]))


TRACE.tweak(
    "first-skipped",
    Text("The first turret on its laser's path takes no damage.", "레이저 경로의 첫 번째 포탑이 피해를 입지 않습니다."),
    PathUnhurt,
    kept=slice(1, None),
)
TRACE.tweak(
    "last-skipped",
    Text("The last turret before the target takes no damage.", "공격 대상 바로 앞의 포탑이 피해를 입지 않습니다."),
    PathUnhurt,
    kept=slice(-1),
)


@TRACE.variant(
    "origin-as-unvisited",
    Text(
        "It takes the top-left cell for 'no parent', so a path through that cell is cut short.",
        "왼쪽 위 칸을 '이전 칸 없음'으로 여겨서, 그 칸을 지나는 경로가 도중에 끊깁니다.",
    ),
)
class OriginEndsPath(TurretRules):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        path = super().laser_path(attacker, target)
        return path[path.index((0, 0)) + 1 :] if path and (0, 0) in path else path


@CHOICE.variant(
    "adjacent",
    Text(
        "It throws a bomb at a target next to the attacker, taking the empty path for no path.",
        "대상이 바로 옆에 있으면 빈 경로를 '경로 없음'으로 여겨 포탄을 던집니다.",
    ),
)
class BombsAdjacent(TurretRules):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        return super().laser_path(attacker, target) or None


@CHOICE.variant(
    "target-hit-first",
    Text(
        "It damages the target before the search, so a killing shot finds no path and becomes a bomb.",
        "경로를 찾기 전에 대상에게 피해를 줘서, 대상이 부서지면 경로가 없다고 보고 포탄을 던집니다.",
    ),
)
class BombsOnKill(TurretRules):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        survives = self.board.power.get(target, 0) > self.board.power[attacker]
        return super().laser_path(attacker, target) if survives else None


@CHOICE.variant(
    "always-bomb",
    Text("It never finds a path, and always throws a bomb.", "경로를 전혀 찾지 못하고 항상 포탄을 던집니다."),
)
class AlwaysBombs(TurretRules):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        return None
