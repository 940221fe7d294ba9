"""Mistakes between attacks: destruction, repair, leftovers and the end of the game."""

from collections.abc import Iterable

from gridjudge.core.grid import Cell
from gridjudge.core.mistakes import Mistake
from gridjudge.core.text import Text
from gridjudge.problems.turret.mistakes.choosing import Scanning
from gridjudge.problems.turret.rules import Attack, Hit, TurretRules, walk_back

NO_EARLY_STOP = Mistake(
    "no-early-stop",
    "ending",
    Text(
        "The game ends the moment that only one turret is left, and otherwise lasts K turns.",
        "포탑이 하나만 남으면 그 즉시 끝나고, 그렇지 않으면 K턴을 모두 진행합니다.",
    ),
)
REPAIR_SET = Mistake(
    "repair-wrong-set",
    "repair",
    Text(
        "Exactly the live turrets that neither attacked nor were hit in this turn gain 1.",
        "이번 턴에 공격하지도 피해를 입지도 않은, 살아 있는 포탑만 공격력이 1 오릅니다.",
    ),
)
NOT_RESET = Mistake(
    "state-not-reset",
    "repair",
    Text(
        "Marks for the search and for the attack hold for one turn, and must be cleared before the next.",
        "방문 표시와 공격 관련 표시는 한 턴에만 유효하므로 턴마다 초기화해야 합니다.",
    ),
)
DEAD_ALIVE = Mistake(
    "dead-turret-alive",
    "destruction",
    Text(
        "A turret at 0 or below is destroyed, and takes no further part in anything.",
        "공격력이 0 이하가 된 포탑은 부서져서, 그 뒤로는 어디에도 관여하지 않습니다.",
    ),
)
MISTAKES = (DEAD_ALIVE, REPAIR_SET, NOT_RESET, NO_EARLY_STOP)


@NO_EARLY_STOP.variant(
    "shoots-itself",
    Text(
        "It plays on with one turret left, which then attacks itself.",
        "포탑이 하나만 남아도 계속 진행해서, 그 포탑이 자기 자신을 공격합니다.",
    ),
)
class PlaysOn(TurretRules):
    def is_over(self) -> bool:
        return not self.board.power


@NO_EARLY_STOP.variant(
    "keeps-gaining",
    Text(
        "It plays on with one turret left, which gains N + M in every turn.",
        "포탑이 하나만 남아도 계속 진행해서, 그 포탑의 공격력이 턴마다 N + M씩 오릅니다.",
    ),
)
class KeepsGaining(TurretRules):
    def extra_turns(self) -> int:
        return self.case.turns - self.turn

    def answer(self) -> int:
        return super().answer() + self.extra_turns() * self.gain()


@NO_EARLY_STOP.variant(
    "gains-once-more",
    Text(
        "It stops with one turret left, but only after that turret has gained N + M once more.",
        "포탑이 하나만 남으면 멈추지만, 그 전에 공격력을 N + M만큼 한 번 더 올립니다.",
    ),
)
class GainsOnceMore(KeepsGaining):
    def extra_turns(self) -> int:
        return min(1, super().extra_turns())


@NO_EARLY_STOP.variant(
    "dead-recounted",
    Text(
        "It counts the destroyed turrets again in every turn, and so ends too soon.",
        "부서진 포탑을 턴마다 다시 세어서 게임이 너무 일찍 끝납니다.",
    ),
)
class DeadRecounted(TurretRules):
    counted_dead = 0

    def is_over(self) -> bool:
        cells = len(self.case.powers)
        self.counted_dead += cells - len(self.board.power) if self.turn else 0
        return super().is_over() or cells - self.counted_dead <= 1


def _also_repairing(whom: str, weapons: tuple[str, ...]) -> type[TurretRules]:
    class AlsoRepairing(TurretRules):
        def involved(self, attack: Attack, hits: list[Hit]) -> set[Cell]:
            involved = super().involved(attack, hits)
            if ("bomb" if attack.path is None else "laser") not in weapons:
                return involved
            others = involved - {attack.attacker, attack.target}
            return involved - {"attacker": {attack.attacker}, "target": {attack.target}, "others": others}[whom]

    return AlsoRepairing


for _whom, _weapons, _does in (
    (
        "others",
        ("bomb",),
        Text("It repairs the turrets that the splash hit.", "포탄의 추가 피해를 입은 포탑도 정비합니다."),
    ),
    ("others", ("laser",), Text("It repairs the turrets on the laser's path.", "레이저 경로 위의 포탑도 정비합니다.")),
    ("target", ("bomb",), Text("It repairs the target after a bomb.", "포탄 공격을 받은 대상도 정비합니다.")),
    ("target", ("laser",), Text("It repairs the target after a laser.", "레이저 공격을 받은 대상도 정비합니다.")),
    ("target", ("laser", "bomb"), Text("It repairs the target.", "공격 대상도 정비합니다.")),
    ("attacker", ("bomb",), Text("It repairs the attacker after a bomb.", "포탄 공격을 한 공격자도 정비합니다.")),
    ("attacker", ("laser", "bomb"), Text("It repairs the attacker.", "공격자도 정비합니다.")),
):
    REPAIR_SET.variant(f"{_whom}-after-{'-or-'.join(_weapons)}", _does)(_also_repairing(_whom, _weapons))


@REPAIR_SET.variant("nobody", Text("It never repairs a turret.", "포탑을 전혀 정비하지 않습니다."))
class NoRepair(TurretRules):
    def repair(self, involved: set[Cell]) -> list[Cell]:
        return []


@NOT_RESET.variant(
    "involved-marks",
    Text(
        "It never clears its marks, so a turret that once took part is never repaired again.",
        "표시를 지우지 않아서, 한 번 공격에 관여한 포탑은 다시는 정비되지 않습니다.",
    ),
)
class MarksKept(TurretRules):
    ever_involved: frozenset[Cell] = frozenset()

    def involved(self, attack: Attack, hits: list[Hit]) -> set[Cell]:
        self.ever_involved |= super().involved(attack, hits)
        return set(self.ever_involved)


@NOT_RESET.variant(
    "search-marks",
    Text(
        "It never clears its search marks, so cells that it once visited block later lasers.",
        "방문 표시를 지우지 않아서, 전에 지나간 칸이 다음 레이저를 막습니다.",
    ),
    rule="laser",
)
class SearchMarksKept(TurretRules):
    visited: frozenset[Cell] = frozenset()
    target_tested_first = False

    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        blocked = self.visited - {target} if self.target_tested_first else self.visited
        came_from, queue = {attacker: attacker}, [attacker]
        for cell in queue:
            for step in self.neighbours(cell):
                if (
                    step in self.board.power
                    and step not in came_from
                    and step not in blocked
                    and target not in came_from
                ):
                    came_from[step] = cell
                    queue.append(step)
        self.visited |= set(queue[self.target_tested_first :])
        return walk_back(came_from, attacker, target) if target in came_from else None


@NOT_RESET.variant("search-marks-but-target", NOT_RESET.variants[-1].does, rule="laser")
class SearchMarksKeptButTarget(SearchMarksKept):
    target_tested_first = True


@DEAD_ALIVE.variant(
    "negative-lives",
    Text(
        "It only takes a power of exactly 0 as destroyed, so a turret below 0 plays on.",
        "공격력이 정확히 0일 때만 부서졌다고 보아서, 음수가 된 포탑이 계속 참여합니다.",
    ),
)
class NegativeLives(TurretRules):
    def is_destroyed(self, cell: Cell) -> bool:
        return self.board.power[cell] == 0


@DEAD_ALIVE.variant(
    "negative-carries-laser",
    Text(
        "Its laser passes through turrets whose power went below 0.",
        "공격력이 음수가 된 포탑 위로 레이저가 지나갑니다.",
    ),
)
class NegativeCarries(Scanning, NegativeLives):
    def candidates(self, role: str) -> Iterable[Cell]:
        return [cell for cell in super().candidates(role) if self.board.power[cell] > 0]

    def is_over(self) -> bool:
        return sum(power > 0 for power in self.board.power.values()) < 2

    def repair(self, involved: set[Cell]) -> list[Cell]:
        return super().repair(involved | {cell for cell, power in self.board.power.items() if power <= 0})


@DEAD_ALIVE.variant(
    "repaired-to-life", Text("It repairs destroyed turrets back to life.", "부서진 포탑도 정비해서 되살립니다.")
)
class RepairedToLife(TurretRules):
    def repair(self, involved: set[Cell]) -> list[Cell]:
        for at in range(len(self.case.powers)):
            if (cell := divmod(at, self.case.columns)) not in involved:
                self.board.change(cell, 0)
        return super().repair(involved)


@DEAD_ALIVE.variant(
    "first-cell-chosen",
    Text(
        "Its search for the attacker starts from the first cell, even when that turret is destroyed.",
        "첫 칸의 포탑이 부서져 있어도 공격자 후보로 삼습니다.",
    ),
)
class FirstCellChosen(Scanning):
    def candidates(self, role: str) -> Iterable[Cell]:
        return [] if role == "attacker" and (0, 0) not in self.board.power else super().candidates(role)
