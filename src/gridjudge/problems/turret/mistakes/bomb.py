"""Mistakes in the bomb, and in the size of the damage."""

from gridjudge.core.grid import AROUND, DOWN, UP, Cell, Direction
from gridjudge.core.mistakes import Mistake
from gridjudge.core.text import Text
from gridjudge.problems.turret.rules import Attack, Hit, TurretRules

HITS_ATTACKER = Mistake(
    "bomb-hits-attacker",
    "bomb",
    Text(
        "The bomb must spare the attacker, even next to the target or across an edge.",
        "공격자는 대상 바로 옆이나 경계 너머에 있어도 포탄의 피해를 입지 않습니다.",
    ),
)
AREA = Mistake(
    "bomb-area-wrong",
    "bomb",
    Text(
        "The splash hits each of the eight cells around the target once.",
        "포탄의 추가 피해는 대상 주위 8칸에 한 번씩 들어갑니다.",
    ),
)
AMOUNT = Mistake(
    "damage-amount-wrong",
    "bomb",
    Text(
        "The target loses the attacker's raised power once, and the others lose half of that, rounded down.",
        "대상은 오른 공격력만큼 한 번 피해를 입고, 나머지는 그 절반(내림)만큼 입습니다.",
    ),
)
MISTAKES = (HITS_ATTACKER, AREA, AMOUNT)


@HITS_ATTACKER.variant(
    "always", Text("Its bomb's splash hits the attacker too.", "포탄의 추가 피해가 공격자에게도 들어갑니다.")
)
class NoExemption(TurretRules):
    def is_spared(self, attack: Attack, cell: Cell, offset: Direction) -> bool:
        return False


@HITS_ATTACKER.variant(
    "power-reread",
    Text(
        "Its bomb's splash hits the attacker too, and later cells take half of the reduced power.",
        "포탄의 추가 피해가 공격자에게도 들어가고, 그 뒤의 칸은 줄어든 공격력의 절반만큼 피해를 입습니다.",
    ),
)
class PowerReread(NoExemption):
    target_last = False

    def bomb_hits(self, attack: Attack) -> list[Hit]:
        splash, power = [], attack.power
        for cell in self.splashed(attack):
            splash.append((cell, power // 2))
            power -= power // 2 if cell == attack.attacker else 0
        return [(attack.target, power if self.target_last else attack.power), *splash]


HITS_ATTACKER.tweak(
    "target-last",
    Text(
        "Its bomb's splash hits the attacker too, and the target is then hit with the reduced power.",
        "포탄의 추가 피해가 공격자에게도 들어가고, 대상은 줄어든 공격력만큼만 피해를 입습니다.",
    ),
    PowerReread,
    target_last=True,
)


@HITS_ATTACKER.variant(
    "across-edge",
    Text(
        "It tests for the attacker before wrapping, so the splash hits the attacker across an edge.",
        "좌표를 반대편으로 넘기기 전에 공격자인지 확인해서, 경계 너머의 공격자가 피해를 입습니다.",
    ),
)
class HitAcrossEdge(TurretRules):
    spared_across_edge = False

    def is_spared(self, attack: Attack, cell: Cell, offset: Direction) -> bool:
        wrapped = cell != (attack.target[0] + offset[0], attack.target[1] + offset[1])
        return cell == attack.attacker and wrapped == self.spared_across_edge


HITS_ATTACKER.tweak(
    "inside-edges",
    Text(
        "It only spares the attacker when the splash crosses an edge.",
        "추가 피해가 경계를 넘어갈 때만 공격자를 제외합니다.",
    ),
    HitAcrossEdge,
    spared_across_edge=True,
)


@HITS_ATTACKER.variant(
    "offset-compared",
    Text(
        "It compares the attacker's place with the offset, not the cell, so the splash hits the attacker.",
        "공격자의 좌표를 칸이 아니라 방향 값과 비교해서, 공격자가 피해를 입습니다.",
    ),
)
class OffsetCompared(TurretRules):
    def is_spared(self, attack: Attack, cell: Cell, offset: Direction) -> bool:
        return offset == attack.attacker


class LooseSplash(TurretRules):
    """A splash that hits a cell as often as its table of offsets reaches it."""

    def centre(self, attack: Attack) -> Cell:
        return attack.target

    def splashed(self, attack: Attack) -> list[Cell]:
        row, column = self.centre(attack)
        around = [(self.splash_step(row + dr, column + dc), (dr, dc)) for dr, dc in self.splash_offsets]
        return [
            cell
            for cell, offset in around
            if cell and cell in self.board.power and not self.is_spared(attack, cell, offset)
        ]


_DIAGONALS = [(dr, dc) for dr, dc in AROUND if dr and dc]
_MISSES = Text(
    "Its splash misses the cell at offset {offset} from the target.",
    "대상에서 {offset}만큼 떨어진 칸에는 추가 피해를 주지 않습니다.",
)
_MISSES_AND_REPEATS = Text(
    "Its splash misses the cell at offset {offset} from the target, and hits the one at {twice} twice.",
    "대상에서 {offset}만큼 떨어진 칸을 빠뜨리고, {twice}만큼 떨어진 칸은 두 번 공격합니다.",
)
for _at, _missed in enumerate(AROUND):
    _rest = [offset for offset in AROUND if offset != _missed]
    AREA.tweak(f"offset-{_at}-missed", _MISSES(offset=str(_missed)), LooseSplash, splash_offsets=_rest)
    for _twice in ((-_missed[0], _missed[1]), (_missed[0], -_missed[1])) if _missed in _DIAGONALS else ():
        _does = _MISSES_AND_REPEATS(offset=str(_missed), twice=str(_twice))
        AREA.tweak(f"offset-{_at}-as-{AROUND.index(_twice)}", _does, LooseSplash, splash_offsets=[*_rest, _twice])
AREA.tweak(
    "four-sides",
    Text("Its splash misses the diagonal cells.", "대각선 칸에는 추가 피해를 주지 않습니다."),
    LooseSplash,
    splash_offsets=[way for way in AROUND if way not in _DIAGONALS],
)
AREA.tweak(
    "four-diagonals",
    Text("Its splash only hits the diagonal cells.", "대각선 칸에만 추가 피해를 줍니다."),
    LooseSplash,
    splash_offsets=_DIAGONALS,
)
AREA.tweak(
    "above-and-below",
    Text("Its splash only hits the cells above and below the target.", "대상의 위아래 칸에만 추가 피해를 줍니다."),
    LooseSplash,
    splash_offsets=(UP, DOWN),
)
AREA.tweak("none", Text("Its bomb has no splash.", "포탄의 추가 피해가 없습니다."), LooseSplash, splash_offsets=())
_ONE_OFFSET = Text(
    "It uses one offset for both row and column, so the splash hits one diagonal again and again.",
    "행과 열에 같은 방향 값을 써서, 한 대각선에만 여러 번 피해를 줍니다.",
)
AREA.tweak("one-offset", _ONE_OFFSET, LooseSplash, splash_offsets=[(dr, dr) for dr, _ in AROUND])
AREA.tweak("one-offset-target-spared", _ONE_OFFSET, LooseSplash, splash_offsets=[(dr, dr) for dr, _ in AROUND if dr])


@AREA.variant("around-attacker", Text("Its splash falls around the attacker.", "추가 피해를 공격자 주위에 줍니다."))
class AroundAttacker(LooseSplash):
    def centre(self, attack: Attack) -> Cell:
        return attack.attacker


@AREA.variant(
    "row-as-column",
    Text(
        "It centres the splash on the target's row, used as its column too.",
        "추가 피해의 중심 좌표에 열 대신 대상의 행을 한 번 더 씁니다.",
    ),
)
class RowAsColumn(LooseSplash):
    def centre(self, attack: Attack) -> Cell:
        return attack.target[0], attack.target[0]


@AREA.variant(
    "lines-spared",
    Text(
        "Its splash spares every cell in the attacker's row or column.",
        "공격자와 행이나 열이 같은 칸을 모두 추가 피해에서 제외합니다.",
    ),
)
class LinesSpared(TurretRules):
    def is_spared(self, attack: Attack, cell: Cell, offset: Direction) -> bool:
        return cell[0] == attack.attacker[0] or cell[1] == attack.attacker[1]


@AREA.variant(
    "taken-from-target",
    Text(
        "It takes each neighbour's share of the splash from the target.",
        "주위 포탑이 입을 피해를 공격 대상에게 줍니다.",
    ),
)
class TakenFromTarget(TurretRules):
    def bomb_hits(self, attack: Attack) -> list[Hit]:
        return [(attack.target, damage) for _, damage in super().bomb_hits(attack)]


@AREA.variant(
    "all-taken-from-target",
    Text(
        "It takes the splash from the target, once for each cell around it.",
        "주위 8칸이 입을 피해를 모두 공격 대상에게 줍니다.",
    ),
)
class AllTakenFromTarget(TurretRules):
    def splashed(self, attack: Attack) -> list[Cell]:
        return [attack.target] * len(AROUND)


@AMOUNT.variant(
    "target-unhurt",
    Text("Its bomb does no damage to the target itself.", "포탄이 공격 대상에게는 피해를 주지 않습니다."),
)
class TargetShare(TurretRules):
    def target_share(self, power: int) -> int:
        return 0

    def bomb_hits(self, attack: Attack) -> list[Hit]:
        return [(attack.target, self.target_share(attack.power)), *super().bomb_hits(attack)[1:]]


AMOUNT.tweak(
    "target-twice",
    Text("Its bomb hits the target twice.", "포탄이 공격 대상에게 피해를 두 번 줍니다."),
    TargetShare,
    target_share=staticmethod(lambda power: 2 * power),
)
AMOUNT.tweak(
    "target-splashed",
    Text(
        "Its bomb hits the target, and then splashes it too.", "공격 대상에게 포탄의 피해와 추가 피해를 둘 다 줍니다."
    ),
    TargetShare,
    target_share=staticmethod(lambda power: power + power // 2),
)
AMOUNT.tweak(
    "target-half",
    Text("Its bomb does only half damage to the target.", "포탄이 공격 대상에게 절반의 피해만 줍니다."),
    TargetShare,
    target_share=staticmethod(lambda power: power // 2),
)


@AMOUNT.variant("full-splash", Text("Its splash does full damage.", "추가 피해가 절반이 아니라 공격력 그대로입니다."))
class SplashShare(TurretRules):
    def splash_share(self, power: int) -> int:
        return power

    def bomb_hits(self, attack: Attack) -> list[Hit]:
        hits = super().bomb_hits(attack)
        return [*hits[:1], *((cell, self.splash_share(attack.power)) for cell, _ in hits[1:])]


@AMOUNT.variant(
    "splash-before-gain",
    Text(
        "Its splash is half of the attacker's power before the gain.",
        "추가 피해를 오르기 전 공격력의 절반으로 계산합니다.",
    ),
)
class SplashBeforeGain(SplashShare):
    def splash_share(self, power: int) -> int:
        return (power - self.gain()) // 2


@AMOUNT.variant(
    "targets-power",
    Text(
        "Its bomb uses the target's power instead of the attacker's.",
        "포탄의 피해를 공격자가 아닌 대상의 공격력으로 계산합니다.",
    ),
)
class TargetsPower(TurretRules):
    def bomb_hits(self, attack: Attack) -> list[Hit]:
        return super().bomb_hits(attack._replace(power=self.board.power.get(attack.target, 0)))


@AMOUNT.variant(
    "laser-target-twice",
    Text(
        "Its laser hits the target, and then counts it as part of the path too.",
        "공격 대상에게 레이저의 피해와 경로의 피해를 둘 다 줍니다.",
    ),
    rule="laser",
)
class LaserTargetTwice(TurretRules):
    def laser_hits(self, attack: Attack) -> list[Hit]:
        return [*super().laser_hits(attack), (attack.target, attack.power // 2)]


@AMOUNT.variant(
    "full-path",
    Text("Its laser does full damage along the path.", "레이저 경로의 피해가 절반이 아니라 공격력 그대로입니다."),
    rule="laser",
)
class FullPath(TurretRules):
    def laser_hits(self, attack: Attack) -> list[Hit]:
        return [(cell, attack.power) for cell, _ in super().laser_hits(attack)]
