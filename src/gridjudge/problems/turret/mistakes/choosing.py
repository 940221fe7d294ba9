"""Mistakes in choosing the attacker and the target."""

from collections.abc import Iterable

from gridjudge.core.grid import Cell
from gridjudge.core.mistakes import Mistake
from gridjudge.core.text import Text
from gridjudge.problems.turret.rules import Attack, Hit, Pick, Rank, TurretRules

TARGET_AFTER_BOOST = Mistake(
    "target-after-boost",
    "target",
    Text(
        "The target is the strongest turret other than the attacker, however strong the attacker has become.",
        "공격 대상은 공격자를 제외한 가장 강한 포탑입니다. 공격자의 공격력이 올라도 마찬가지입니다.",
    ),
)
TIE_BREAK = Mistake(
    "tie-break-wrong",
    "ties",
    Text(
        "At equal power the weaker is the more recent attacker, then the greater row + column, then the greater column; the target reverses all three.",
        "공격력이 같으면 최근에 공격한 포탑, 행+열이 큰 포탑, 열이 큰 포탑 순으로 약합니다. 공격 대상은 세 기준 모두 반대입니다.",
    ),
)
ATTACK_TIME = Mistake(
    "attack-time-wrong",
    "ties",
    Text(
        "Each turret remembers the last turn in which it was the attacker, counted from 1, with 0 for never.",
        "포탑마다 마지막으로 공격자였던 턴을 기억해야 합니다. 턴은 1부터 세고, 공격한 적이 없으면 0입니다.",
    ),
)
SCAN_SLIP = Mistake(
    "selection-scan-slip",
    "attacker",
    Text(
        "Every live turret is a candidate, wherever it stands and however strong it is.",
        "위치나 공격력에 상관없이 살아 있는 모든 포탑을 후보로 비교해야 합니다.",
    ),
)
MISTAKES = (TARGET_AFTER_BOOST, TIE_BREAK, ATTACK_TIME, SCAN_SLIP)


class Scanning(TurretRules):
    """Choosing by a plain scan, with each part of it open to a slip."""

    def candidates(self, role: str) -> Iterable[Cell]:
        return sorted(self.board.power)

    def rank_as(self, role: str, cell: Cell) -> Rank:
        return self.rank(cell)

    def scan(self, role: str, cells: list[Cell]) -> Cell:
        return (min if role == "attacker" else max)(cells, key=lambda cell: self.rank_as(role, cell))

    def pick_attacker(self) -> Pick:
        return self.pick("attacker", list(self.candidates("attacker")))

    def pick_target(self, attacker: Cell) -> Pick:
        cells = [cell for cell in self.candidates("target") if cell != attacker]
        return self.pick("target", cells) if len(self.board.power) > 1 else Pick(attacker)

    def pick(self, role: str, cells: list[Cell]) -> Pick:
        return Pick(self.scan(role, cells) if cells else self.starting_cell())

    def starting_cell(self) -> Cell:
        """What a scan that finds nobody is left with."""
        return 0, 0


@TARGET_AFTER_BOOST.variant(
    "self-laser",
    Text(
        "It picks the target after the attacker has gained power, so the attacker can shoot itself.",
        "공격력을 올린 뒤에 대상을 골라서, 공격자가 자기 자신을 공격하기도 합니다.",
    ),
)
class SelfTarget(Scanning):
    def pick_target(self, attacker: Cell) -> Pick:
        self.board.change(attacker, self.gain())
        target = self.pick("target", list(self.candidates("target")))
        self.board.change(attacker, -self.gain())
        return target


@TARGET_AFTER_BOOST.variant(
    "self-bomb",
    Text(
        "It picks the target after the attacker has gained power, so the attacker can bomb itself.",
        "공격력을 올린 뒤에 대상을 골라서, 공격자가 자기 자신에게 포탄을 던지기도 합니다.",
    ),
)
class SelfBomb(SelfTarget):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        return None if attacker == target else super().laser_path(attacker, target)


@TARGET_AFTER_BOOST.variant(
    "self-bomb-unhurt",
    Text(
        "It picks the target after the attacker has gained power, so the attacker can bomb its own neighbours.",
        "공격력을 올린 뒤에 대상을 골라서, 공격자가 자기 주위에 포탄을 던지기도 합니다.",
    ),
)
class SelfBombUnhurt(SelfBomb):
    def bomb_hits(self, attack: Attack) -> list[Hit]:
        return super().bomb_hits(attack)[attack.attacker == attack.target :]


@TARGET_AFTER_BOOST.variant(
    "self-unhurt",
    Text(
        "It picks the target after the attacker has gained power, and so sometimes attacks nobody.",
        "공격력을 올린 뒤에 대상을 골라서, 아무도 공격하지 않는 턴이 생깁니다.",
    ),
)
class SelfUnhurt(SelfTarget):
    def laser_hits(self, attack: Attack) -> list[Hit]:
        return [] if attack.attacker == attack.target else super().laser_hits(attack)


@TARGET_AFTER_BOOST.variant(
    "game-ends",
    Text(
        "It ends the game when the attacker's gain makes it the strongest turret.",
        "공격력이 오른 공격자가 가장 강한 포탑이 되면 게임을 끝냅니다.",
    ),
)
class EndsOnSelfTarget(SelfTarget):
    def aim(self, attacker: Cell, target: Cell) -> Attack:
        if attacker == target:
            self.case = self.case._replace(turns=0)
        return super().aim(attacker, target)

    def laser_hits(self, attack: Attack) -> list[Hit]:
        return super().laser_hits(attack) if self.case.turns else []

    def repair(self, involved: set[Cell]) -> list[Cell]:
        return super().repair(involved) if self.case.turns else []


def _reranked(roles: tuple[str, ...], keys: tuple[int, ...]) -> type[Scanning]:
    """`keys` lists the tie-breaks in use: 1 recency, 2 row + column, 3 column. Negative reverses one, 0 skips it."""

    class Reranked(Scanning):
        def rank_as(self, role: str, cell: Cell) -> Rank:
            rank = super().rank_as(role, cell)
            if role not in roles:
                return rank
            ties = [rank[key] if key > 0 else -rank[-key] if key else 0 for key in keys]
            return rank[0], *ties

    return Reranked


_ROLES = {
    ("attacker",): Text("the attacker", "공격자를"),
    ("target",): Text("the target", "공격 대상을"),
    ("attacker", "target"): Text("the attacker and the target", "공격자와 공격 대상을"),
}
_RERANKINGS = (
    (
        TIE_BREAK,
        "recency-reversed",
        (-1, 2, 3),
        Text(
            "In choosing {who}, it compares the time of the last attack the wrong way round.",
            "{who} 고를 때 마지막 공격 시점을 거꾸로 비교합니다.",
        ),
    ),
    (
        TIE_BREAK,
        "sum-reversed",
        (1, -2, 3),
        Text(
            "In choosing {who}, it compares row + column the wrong way round.",
            "{who} 고를 때 행+열을 거꾸로 비교합니다.",
        ),
    ),
    (
        TIE_BREAK,
        "column-reversed",
        (1, 2, -3),
        Text(
            "In choosing {who}, its last tie-break follows the row, or the column the wrong way round.",
            "{who} 고를 때 마지막 기준으로 행을 쓰거나 열을 거꾸로 비교합니다.",
        ),
    ),
    (
        TIE_BREAK,
        "places-reversed",
        (1, -2, -3),
        Text(
            "In choosing {who}, it compares both row + column and the column the wrong way round.",
            "{who} 고를 때 행+열과 열을 모두 거꾸로 비교합니다.",
        ),
    ),
    (
        TIE_BREAK,
        "sum-skipped",
        (1, 3, 2),
        Text(
            "In choosing {who}, it compares the column before row + column.",
            "{who} 고를 때 행+열보다 열을 먼저 비교합니다.",
        ),
    ),
    (
        ATTACK_TIME,
        "unused",
        (0, 2, 3),
        Text(
            "In choosing {who}, it takes no account of who attacked when.",
            "{who} 고를 때 마지막 공격 시점을 반영하지 않습니다.",
        ),
    ),
)
for _mistake, _name, _keys, _does in _RERANKINGS:
    for _roles, _who in _ROLES.items():
        _mistake.variant(f"{_name}-for-{'-and-'.join(_roles)}", _does(who=_who))(_reranked(_roles, _keys))


class AllKeysAtOnce(Scanning):
    first_joint_key = 1

    def scan(self, role: str, cells: list[Cell]) -> Cell:
        sign, joint, best = 1 if role == "attacker" else -1, self.first_joint_key, cells[0]
        for cell in cells[1:]:
            mine, theirs = ([sign * key for key in self.rank_as(role, one)] for one in (cell, best))
            no_worse = all(a <= b for a, b in zip(mine[joint:], theirs[joint:], strict=True))
            if mine[:joint] < theirs[:joint] or (mine[:joint] == theirs[:joint] and no_worse):
                best = cell
        return best


_JOINTLY = Text(
    "It wants a turret to win several tie-breaks at once, instead of trying them in order.",
    "동점 기준을 차례로 따지지 않고, 여러 기준을 동시에 만족해야만 후보를 바꿉니다.",
)
TIE_BREAK.tweak("all-keys-at-once", _JOINTLY, AllKeysAtOnce)
TIE_BREAK.tweak("place-keys-at-once", _JOINTLY, AllKeysAtOnce, first_joint_key=2)


@ATTACK_TIME.variant(
    "from-zero",
    Text(
        "It counts turns from 0, so the first attacker looks as if it had never attacked.",
        "턴을 0부터 세어서, 첫 공격자가 한 번도 공격하지 않은 포탑과 구별되지 않습니다.",
    ),
)
class TurnsFromZero(TurretRules):
    def record_attack(self, attack: Attack, hits: list[Hit]) -> None:
        self.board.stamp(attack.attacker, self.turn - 1)


@ATTACK_TIME.variant(
    "target-stamped", Text("It records the target too as having attacked.", "공격 대상까지 공격한 것으로 기록합니다.")
)
class TargetStamped(TurretRules):
    victims: int | None = 1

    def record_attack(self, attack: Attack, hits: list[Hit]) -> None:
        super().record_attack(attack, hits)
        for cell, _ in hits[: self.victims]:
            self.board.stamp(cell, self.board.attacked_at[attack.attacker])


ATTACK_TIME.tweak(
    "victims-stamped",
    Text(
        "It records every turret that was hit as having attacked.",
        "피해를 입은 포탑까지 모두 공격한 것으로 기록합니다.",
    ),
    TargetStamped,
    victims=None,
)


@ATTACK_TIME.variant(
    "counted",
    Text(
        "It compares how often turrets have attacked, not how recently.",
        "마지막 공격 시점이 아니라 공격 횟수를 비교합니다.",
    ),
)
class AttacksCounted(TurretRules):
    def record_attack(self, attack: Attack, hits: list[Hit]) -> None:
        self.board.stamp(attack.attacker, self.board.attacked_at.get(attack.attacker, 0) + 1)


@ATTACK_TIME.variant(
    "flag-only",
    Text(
        "It only remembers whether a turret has attacked, not when.",
        "공격한 적이 있는지만 기억하고 언제였는지는 기억하지 않습니다.",
    ),
)
class FiredFlag(TurretRules):
    def record_attack(self, attack: Attack, hits: list[Hit]) -> None:
        self.board.stamp(attack.attacker, 1)


@ATTACK_TIME.variant(
    "last-only", Text("It only remembers the attacker of the turn before.", "바로 앞 턴의 공격자만 기억합니다.")
)
class LastAttackerOnly(TurretRules):
    def record_attack(self, attack: Attack, hits: list[Hit]) -> None:
        for cell in self.board.attacked_at:
            self.board.stamp(cell, 0)
        super().record_attack(attack, hits)


@ATTACK_TIME.variant(
    "fired-preferred",
    Text(
        "In a tie for the target, it prefers a turret that has attacked to one that never has.",
        "공격 대상이 동점일 때, 공격한 적 없는 포탑보다 공격한 적 있는 포탑을 먼저 고릅니다.",
    ),
)
class FiredPreferred(Scanning):
    def rank_as(self, role: str, cell: Cell) -> Rank:
        power, recency, *place = super().rank_as(role, cell)
        return power, recency if recency or role == "attacker" else -self.turn, *place


class SmallStart(Scanning):
    ceiling = 0

    def candidates(self, role: str) -> Iterable[Cell]:
        return [cell for cell in super().candidates(role) if role == "target" or self.board.power[cell] < self.ceiling]


for _ceiling in (1001, 5000, 5002):
    SCAN_SLIP.tweak(
        f"minimum-from-{_ceiling}",
        Text(
            "Its search for the weakest starts from about {start}, so stronger turrets are never chosen.",
            "최솟값의 초깃값이 {start} 정도라서, 그보다 강한 포탑은 공격자가 되지 못합니다.",
        )(start=_ceiling // 10 * 10),
        SmallStart,
        ceiling=_ceiling,
    )


@SCAN_SLIP.variant("minimum-from-5002-at-minus-one", SCAN_SLIP.variants[-1].does)
class SmallStartAtMinusOne(SmallStart):
    ceiling = 5002

    def starting_cell(self) -> Cell:
        return self.case.rows - 1, self.case.columns - 1


@SCAN_SLIP.variant(
    "corner-missed",
    Text("Its scan never reaches the bottom-right cell.", "포탑을 고를 때 오른쪽 아래 칸을 보지 않습니다."),
)
class CornerMissed(Scanning):
    roles: tuple[str, ...] = ("attacker", "target")

    def candidates(self, role: str) -> Iterable[Cell]:
        corner = (self.case.rows - 1, self.case.columns - 1)
        return [cell for cell in super().candidates(role) if cell != corner or role not in self.roles]


SCAN_SLIP.tweak(
    "corner-missed-for-attacker",
    Text(
        "Its scan for the attacker never reaches the bottom-right cell.",
        "공격자를 고를 때 오른쪽 아래 칸을 보지 않습니다.",
    ),
    CornerMissed,
    roles=("attacker",),
)


@SCAN_SLIP.variant(
    "stale-best",
    Text(
        "When it finds a better turret, it keeps the attack time of the earlier best.",
        "더 나은 후보를 찾아도, 비교에 쓰는 공격 시점은 이전 후보의 것으로 남겨 둡니다.",
    ),
    rule="ties",
)
class StaleBest(Scanning):
    def scan(self, role: str, cells: list[Cell]) -> Cell:
        best, held = cells[0], self.rank_as(role, cells[0])
        for cell in cells[1:]:
            rank = self.rank_as(role, cell)
            if (rank < held) == (role == "attacker"):
                best, held = cell, (rank[0], held[1] if rank[0] != held[0] else rank[1], *rank[2:])
        return best
