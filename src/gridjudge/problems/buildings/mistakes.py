"""What solutions get wrong. Their sentences are in words.toml."""

from gridjudge.kit import Mistakes, Undefined
from gridjudge.problems.buildings.case import ATTACK, BuildingsCase, Skill
from gridjudge.problems.buildings.rules import BuildingsRules, Table

MISTAKES = Mistakes(BuildingsRules, BuildingsCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak


class OtherThreshold(BuildingsRules):
    least = 0

    def standing(self, durability: Table) -> int:
        return super().standing([[value + 1 - self.least for value in row] for row in durability])


tweak("threshold-wrong/0-stands", OtherThreshold)
tweak("threshold-wrong/1-falls", OtherThreshold, least=2)


@variant("counts-the-destroyed/all")
class CountsTheDestroyed(BuildingsRules):
    def standing(self, durability: Table) -> int:
        return self.case.rows * self.case.columns - super().standing(durability)


class OtherSigns(BuildingsRules):
    attack, heal = -1, 1

    def amount(self, skill: Skill) -> int:
        return skill.degree * (self.attack if skill.kind == ATTACK else self.heal)


tweak("type-wrong/swapped", OtherSigns, attack=1, heal=-1)
tweak("type-wrong/heal-attacks", OtherSigns, heal=-1)
tweak("type-wrong/heal-ignored", OtherSigns, heal=0)


class CellByCell(BuildingsRules):
    """For rules under which the order of the skills would matter."""

    def set_up(self) -> None:
        self.table = self.case.board.table

    def changed(self, value: int, amount: int, first: int) -> int:
        return value + amount

    def use(self, skill: Skill) -> None:
        for row in range(skill.first[0], skill.last[0] + 1):
            for column in range(skill.first[1], skill.last[1] + 1):
                first = self.case.board.at((row, column))
                self.table[row][column] = self.changed(self.table[row][column], self.amount(skill), first)

    def durability(self) -> Table:
        return [list(row) for row in self.table]


@variant("durability-bounded/stops-at-0")
class StopsAtZero(CellByCell):
    def changed(self, value: int, amount: int, first: int) -> int:
        return max(0, value + amount)


@variant("durability-bounded/stays-destroyed")
class StaysDestroyed(CellByCell):
    def changed(self, value: int, amount: int, first: int) -> int:
        return value + amount if value > 0 else value


@variant("durability-bounded/heal-capped")
class HealCapped(CellByCell):
    def changed(self, value: int, amount: int, first: int) -> int:
        return min(first, value + amount)


class EndsLeftOut(BuildingsRules):
    short = (1, 1)

    def use(self, skill: Skill) -> None:
        super().use(skill._replace(last=(skill.last[0] - self.short[0], skill.last[1] - self.short[1])))


tweak("end-left-out/both", EndsLeftOut)
tweak("end-left-out/row", EndsLeftOut, short=(1, 0))
tweak("end-left-out/column", EndsLeftOut, short=(0, 1))


@variant("axes-swapped/in-skills")
class AxesSwapped(BuildingsRules):
    def use(self, skill: Skill) -> None:
        if skill.last[0] >= self.case.columns or skill.last[1] >= self.case.rows:
            raise Undefined
        super().use(skill._replace(first=skill.first[::-1], last=skill.last[::-1]))


class CornerWrong(BuildingsRules):
    corner, factor = 3, 0

    def corners(self, skill: Skill) -> list[tuple[int, int, int]]:
        corners = enumerate(super().corners(skill))
        return [(row, column, sign * (self.factor if at == self.corner else 1)) for at, (row, column, sign) in corners]


for _at, _name in enumerate(("(r1, c2+1)", "(r2+1, c1)", "(r2+1, c2+1)"), 1):
    tweak(f"corner-wrong/missing/{_at}", CornerWrong, corner=_at, cell=_name)
    tweak(f"corner-wrong/sign/{_at}", CornerWrong, corner=_at, factor=-1, cell=_name)


@variant("marks-overwritten/assigned")
class MarksOverwritten(BuildingsRules):
    def use(self, skill: Skill) -> None:
        for row, column, sign in self.corners(skill):
            self.marks[row][column] = sign * self.amount(skill)


class SumsWrong(BuildingsRules):
    """The rows that are summed across, and the columns that are summed down."""

    across = down = slice(None)

    def summed_across(self, table: Table) -> Table:
        kept, summed = range(self.case.rows)[self.across], super().summed_across(table)
        return [summed[at] if at in kept else row for at, row in enumerate(table)]

    def summed_down(self, table: Table) -> Table:
        kept, summed = range(self.case.columns)[self.down], super().summed_down(table)
        return [[summed[r][c] if c in kept else value for c, value in enumerate(row)] for r, row in enumerate(table)]


tweak("sums-wrong/not-across", SumsWrong, across=slice(0))
tweak("sums-wrong/not-down", SumsWrong, down=slice(0))
tweak("sums-wrong/first-row", SumsWrong, across=slice(1, None))
tweak("sums-wrong/first-column", SumsWrong, down=slice(1, None))
tweak("sums-wrong/first-lines", SumsWrong, across=slice(1, None), down=slice(1, None))
tweak("sums-wrong/last-row", SumsWrong, across=slice(-1))
tweak("sums-wrong/last-column", SumsWrong, down=slice(-1))


@variant("sides-mixed-up/n-for-m")
class RowsForColumns(BuildingsRules):
    def standing(self, durability: Table) -> int:
        if self.case.rows > self.case.columns:
            raise Undefined
        return super().standing([row[: self.case.rows] for row in durability])
