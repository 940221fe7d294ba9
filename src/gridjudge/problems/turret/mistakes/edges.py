"""Mistakes at the board's edges, and in telling its two sizes apart."""

from collections.abc import Callable, Iterable

from gridjudge.core.grid import Cell
from gridjudge.core.mistakes import Mistake
from gridjudge.core.text import Text
from gridjudge.problems.turret.case import TurretCase
from gridjudge.problems.turret.mistakes.choosing import Scanning
from gridjudge.problems.turret.rules import Attack, Hit, TurretRules

EDGE_WRAP = Mistake(
    "edge-wrap-wrong",
    "board",
    Text(
        "Both the laser and the splash cross all four edges, and come out on the opposite side.",
        "레이저와 포탄의 추가 피해 모두 네 방향의 경계를 넘어 반대편으로 이어집니다.",
    ),
)
N_M_MIXUP = Mistake(
    "n-m-mixup",
    "board",
    Text(
        "The board has N rows and M columns, and the two may differ.", "격자는 N행 M열이고, N과 M은 다를 수 있습니다."
    ),
)
MISTAKES = (EDGE_WRAP, N_M_MIXUP)

Wrapping = Callable[[int, int, int, int], Cell]
"""From a row, a column, N and M to where a step lands. A place off the board holds no turret."""
_WEAPONS = {
    ("laser_step",): ("laser", Text("laser", "레이저")),
    ("splash_step",): ("splash", Text("splash", "포탄의 추가 피해")),
    ("laser_step", "splash_step"): ("both", Text("laser and splash", "레이저와 포탄의 추가 피해")),
}
_LASER, _SPLASH, _BOTH = _WEAPONS


def _add_wrapping(mistake: Mistake, name: str, does: Text, wrapping: Wrapping, *weapons: tuple[str, ...]) -> None:
    def step(rules: TurretRules, row: int, column: int) -> Cell:
        return wrapping(row, column, rules.case.rows, rules.case.columns)

    for methods in weapons or _WEAPONS:
        suffix, weapon = _WEAPONS[methods]
        mistake.tweak(f"{name}-{suffix}", does(weapon=weapon), TurretRules, **dict.fromkeys(methods, step))


_add_wrapping(
    EDGE_WRAP,
    "none",
    Text("Its {weapon} cannot cross an edge.", "{weapon:이/가} 경계를 넘어가지 않습니다."),
    lambda r, c, n, m: (r, c),
)
_add_wrapping(
    EDGE_WRAP,
    "rows-only",
    Text("Its {weapon} cannot cross the left and right edges.", "{weapon:이/가} 좌우 경계를 넘어가지 않습니다."),
    lambda r, c, n, m: (r % n, c),
    _SPLASH,
)
_add_wrapping(
    EDGE_WRAP,
    "columns-only",
    Text("Its {weapon} cannot cross the top and bottom edges.", "{weapon:이/가} 위아래 경계를 넘어가지 않습니다."),
    lambda r, c, n, m: (r, c % m),
    _SPLASH,
)
_add_wrapping(
    EDGE_WRAP,
    "far-edges-only",
    Text("Its {weapon} cannot cross the top and left edges.", "{weapon:이/가} 위쪽과 왼쪽 경계를 넘어가지 않습니다."),
    lambda r, c, n, m: (r if r < n else 0, c if c < m else 0),
)
_add_wrapping(
    EDGE_WRAP,
    "near-edges-only",
    Text(
        "Its {weapon} cannot cross the bottom and right edges.",
        "{weapon:이/가} 아래쪽과 오른쪽 경계를 넘어가지 않습니다.",
    ),
    lambda r, c, n, m: (r if r >= 0 else n - 1, c if c >= 0 else m - 1),
)
_add_wrapping(
    EDGE_WRAP,
    "one-axis",
    Text(
        "At a corner, its {weapon} wraps only one of row and column.",
        "모서리에서 {weapon:이/가} 행과 열 중 하나만 반대편으로 넘어갑니다.",
    ),
    lambda r, c, n, m: (r % n, c % m if 0 <= r < n else c),
    _SPLASH,
)
_add_wrapping(
    EDGE_WRAP,
    "onto-padding",
    Text(
        "It counts from 1 but wraps as if from 0, so its {weapon} cannot reach the last row and column.",
        "좌표를 1부터 세면서 나머지 연산은 0부터인 것처럼 해서, {weapon:이/가} 마지막 행과 열에 닿지 않습니다.",
    ),
    lambda r, c, n, m: ((r + 1) % n - 1, (c + 1) % m - 1),
)
_add_wrapping(
    EDGE_WRAP,
    "sticks",
    Text(
        "Its {weapon} sticks at the left and right edges.",
        "{weapon:이/가} 좌우 경계에서 넘어가지 않고 끝 열에 머뭅니다.",
    ),
    lambda r, c, n, m: (r % n, min(max(c, 0), m - 1)),
    _SPLASH,
)
_add_wrapping(
    EDGE_WRAP,
    "by-four",
    Text(
        "Its {weapon} wraps as if the board were always 4 by 4.", "{weapon:이/가} 격자가 항상 4x4인 것처럼 넘어갑니다."
    ),
    lambda r, c, n, m: (r % 4, c % 4),
    _LASER,
    _BOTH,
)
_add_wrapping(
    EDGE_WRAP,
    "by-eight",
    Text(
        "Its {weapon} wraps as if the board were always 8 by 8.", "{weapon:이/가} 격자가 항상 8x8인 것처럼 넘어갑니다."
    ),
    lambda r, c, n, m: (r % 8, c % 8),
    _SPLASH,
)
_add_wrapping(
    N_M_MIXUP,
    "columns-by-n",
    Text("For its {weapon}, columns wrap by N.", "{weapon}에서 열을 M이 아닌 N으로 나눈 나머지로 계산합니다."),
    lambda r, c, n, m: (r % n, c % n),
)
_add_wrapping(
    N_M_MIXUP,
    "rows-by-m",
    Text("For its {weapon}, rows wrap by M.", "{weapon}에서 행을 N이 아닌 M으로 나눈 나머지로 계산합니다."),
    lambda r, c, n, m: (r % m, c % m),
)
_add_wrapping(
    N_M_MIXUP,
    "swapped",
    Text(
        "For its {weapon}, rows wrap by M and columns by N.",
        "{weapon}에서 행은 M으로, 열은 N으로 나눈 나머지로 계산합니다.",
    ),
    lambda r, c, n, m: (r % m, c % n),
)


_add_wrapping(
    N_M_MIXUP,
    "edges-swapped",
    Text(
        "For its {weapon}, it tests rows against M and columns against N.",
        "{weapon}에서 행의 경계는 M으로, 열의 경계는 N으로 확인합니다.",
    ),
    lambda r, c, n, m: (m - 1 if r < 0 else r * (r < m), n - 1 if c < 0 else c * (c < n)),
    _BOTH,
)


def _short_scan(part: str, axes: tuple[int, ...]) -> type[TurretRules]:
    """Rules in which one loop stops at the smaller of N and M, on the rows (0), the columns (1) or both."""

    class ShortScan(Scanning):
        def __init__(self, case: TurretCase) -> None:
            super().__init__(case)
            for cell in self.missed("input"):
                self.board.destroy(cell)

        def missed(self, scan: str) -> set[Cell]:
            side = min(self.case.rows, self.case.columns)
            return (
                {cell for cell in self.board.power if any(cell[axis] >= side for axis in axes)}
                if scan == part
                else set()
            )

        def candidates(self, role: str) -> Iterable[Cell]:
            missed = self.missed(role) | self.missed("choice")
            return [cell for cell in super().candidates(role) if cell not in missed]

        def involved(self, attack: Attack, hits: list[Hit]) -> set[Cell]:
            return super().involved(attack, hits) | self.missed("repair")

        def is_over(self) -> bool:
            return super().is_over() or (part == "count" and len(self.board.power) - len(self.missed(part)) == 1)

        def answer(self) -> int:
            for cell in self.missed("answer"):
                self.board.destroy(cell)
            return super().answer()

    return ShortScan


_PARTS = {
    "input": Text("reading the board", "격자를 읽을 때"),
    "choice": Text("choosing turrets", "포탑을 고를 때"),
    "attacker": Text("choosing the attacker", "공격자를 고를 때"),
    "target": Text("choosing the target", "공격 대상을 고를 때"),
    "repair": Text("repairing", "포탑을 정비할 때"),
    "count": Text("counting the live turrets", "남은 포탑을 셀 때"),
    "answer": Text("finding the final maximum", "마지막에 최댓값을 찾을 때"),
}
for _part, _when in _PARTS.items():
    N_M_MIXUP.variant(
        f"n-columns-in-{_part}",
        Text("In {when}, it covers only N columns.", "{when} 열을 N개까지만 봅니다.")(when=_when),
    )(_short_scan(_part, (1,)))
    if _part in ("input", "repair", "answer"):
        N_M_MIXUP.variant(
            f"swapped-in-{_part}", Text("In {when}, it swaps N and M.", "{when} N과 M을 서로 바꿔 씁니다.")(when=_when)
        )(_short_scan(_part, (0, 1)))


@N_M_MIXUP.variant(
    "n-columns-in-reset",
    Text(
        "It clears its marks in only N columns, so a turret beyond them that once took part is never repaired again.",
        "표시를 N열까지만 지워서, 그 너머에서 한 번 공격에 관여한 포탑은 다시는 정비되지 않습니다.",
    ),
)
class MarksKeptBeyondN(TurretRules):
    never_cleared: frozenset[Cell] = frozenset()

    def involved(self, attack: Attack, hits: list[Hit]) -> set[Cell]:
        involved = super().involved(attack, hits) | self.never_cleared
        self.never_cleared = frozenset(cell for cell in involved if cell[1] >= self.case.rows)
        return involved


@N_M_MIXUP.variant("gain-2n", Text("Its attacker gains N + N.", "공격자의 공격력이 N + N만큼 오릅니다."))
class GainsTwiceN(TurretRules):
    def gain(self) -> int:
        return 2 * self.case.rows
