"""Mistakes at the board's edges, and in telling its two sizes apart."""

from collections.abc import Callable, Sequence

from gridjudge.kit import Cell
from gridjudge.problems.turret.mistakes.bases import Scanning, phrase, tweak, variant
from gridjudge.problems.turret.rules import Attack, Hit, TurretRules

_STEPS = {"laser": ["laser_step"], "splash": ["splash_step"], "both": ["laser_step", "splash_step"]}


def wrapping(id: str, lands: Callable[[int, int, int, int], Cell], *weapons: str) -> None:
    """`lands` takes a row, a column, N and M. A place off the board holds no turret."""

    def step(rules: TurretRules, row: int, column: int) -> Cell:
        return lands(row, column, rules.case.rows, rules.case.columns)

    for weapon in weapons or _STEPS:
        tweak(f"{id}/{weapon}", TurretRules, rule=None, weapon=phrase(weapon), **dict.fromkeys(_STEPS[weapon], step))


wrapping("edge-wrap-wrong/none", lambda r, c, n, m: (r, c))
wrapping("edge-wrap-wrong/rows-only", lambda r, c, n, m: (r % n, c), "splash")
wrapping("edge-wrap-wrong/columns-only", lambda r, c, n, m: (r, c % m), "splash")
wrapping("edge-wrap-wrong/far-edges-only", lambda r, c, n, m: (r if r < n else 0, c if c < m else 0))
wrapping("edge-wrap-wrong/near-edges-only", lambda r, c, n, m: (r if r >= 0 else n - 1, c if c >= 0 else m - 1))
wrapping("edge-wrap-wrong/one-axis", lambda r, c, n, m: (r % n, c % m if 0 <= r < n else c), "splash")
wrapping("edge-wrap-wrong/onto-padding", lambda r, c, n, m: ((r + 1) % n - 1, (c + 1) % m - 1))
wrapping("edge-wrap-wrong/sticks", lambda r, c, n, m: (r % n, min(max(c, 0), m - 1)), "splash")
wrapping("edge-wrap-wrong/by-four", lambda r, c, n, m: (r % 4, c % 4), "laser", "both")
wrapping("edge-wrap-wrong/by-eight", lambda r, c, n, m: (r % 8, c % 8), "splash")
wrapping("n-m-mixup/columns-by-n", lambda r, c, n, m: (r % n, c % n))
wrapping("n-m-mixup/rows-by-m", lambda r, c, n, m: (r % m, c % m))
wrapping("n-m-mixup/swapped", lambda r, c, n, m: (r % m, c % n))
wrapping(
    "n-m-mixup/edges-swapped",
    lambda r, c, n, m: (m - 1 if r < 0 else r * (r < m), n - 1 if c < 0 else c * (c < n)),
    "both",
)


def short_scan(loop: str, axes: Sequence[int]) -> type[TurretRules]:
    """Rules in which one loop stops at the smaller of N and M, on the rows (0), the columns (1) or both."""

    def missed(game: TurretRules, *loops: str) -> set[Cell]:
        side = min(game.case.extent)
        return {cell for cell in game.power for axis in axes if cell[axis] >= side} if loop in loops else set()

    class ShortScan(Scanning):
        def set_up(self) -> None:
            super().set_up()
            for cell in missed(self, "input"):
                del self.power[cell]

        def candidates(self, role: str) -> list[Cell]:
            return sorted(set(super().candidates(role)) - missed(self, role, "choice"))

        def involved(self, attack: Attack, hits: list[Hit]) -> set[Cell]:
            return super().involved(attack, hits) | missed(self, "repair")

        def is_over(self) -> bool:
            return super().is_over() or len(self.power) - len(missed(self, "count")) == 1

        def answer(self) -> int:
            for cell in missed(self, "answer"):
                del self.power[cell]
            return super().answer()

    return ShortScan


for loop in ("input", "choice", "attacker", "target", "repair", "count", "answer"):
    variant(f"n-m-mixup/n-columns/{loop}", when=phrase(f"in-{loop}"))(short_scan(loop, [1]))
for loop in ("input", "repair", "answer"):
    variant(f"n-m-mixup/loops-swapped/{loop}", when=phrase(f"in-{loop}"))(short_scan(loop, [0, 1]))


@variant("n-m-mixup/n-columns-in-reset")
class MarksKeptBeyondN(TurretRules):
    never_cleared: frozenset[Cell] = frozenset()

    def involved(self, attack: Attack, hits: list[Hit]) -> set[Cell]:
        involved = super().involved(attack, hits) | self.never_cleared
        self.never_cleared = frozenset(cell for cell in involved if cell[1] >= self.case.rows)
        return involved


@variant("n-m-mixup/gain-2n")
class GainsTwiceN(TurretRules):
    def gain(self) -> int:
        return 2 * self.case.rows
