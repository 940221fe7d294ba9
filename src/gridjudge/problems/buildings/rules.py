"""The rules. A skill only marks four corners, and running sums spread them, so the answer takes O(cells + skills)."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from operator import add

from gridjudge import kit
from gridjudge.problems.buildings.case import ATTACK, BuildingsCase, Skill

Table = list[list[int]]


class BuildingsRules(kit.Simulation[BuildingsCase]):
    def set_up(self) -> None:
        self.marks = [[0] * (self.case.columns + 1) for _ in range(self.case.rows + 1)]

    def amount(self, skill: Skill) -> int:
        return -skill.degree if skill.kind == ATTACK else skill.degree

    def corners(self, skill: Skill) -> list[tuple[int, int, int]]:
        """Where the change begins, and the three cells past its ends, each with its sign."""
        (top, left), (bottom, right) = skill.first, skill.last
        return [(top, left, 1), (top, right + 1, -1), (bottom + 1, left, -1), (bottom + 1, right + 1, 1)]

    def use(self, skill: Skill) -> None:
        amount, marks = self.amount(skill), self.marks
        for row, column, sign in self.corners(skill):
            marks[row][column] += sign * amount

    def summed_across(self, table: Table) -> Table:
        return [list(accumulate(row)) for row in table]

    def summed_down(self, table: Table) -> Table:
        return list(accumulate(table, lambda above, row: list(map(add, above, row))))

    def durability(self) -> Table:
        changes = self.summed_down(self.summed_across(self.marks))
        return [list(map(add, row, change)) for row, change in zip(self.case.board.table, changes, strict=False)]

    def standing(self, durability: Table) -> int:
        return len([value for row in durability for value in row if value > 0])

    def answer(self) -> int:
        return self.standing(self.durability())

    def play_out(self) -> int:
        for skill in self.case.skill:
            self.use(skill)
        return self.answer()

    def step(self) -> Iterator[kit.Phase]:
        self.use(self.case.skill[self.turn - 1])
        yield "skill"

    def events(self, notes: object) -> Iterable[kit.Event]:
        """Only a replay pays for looking at each cell."""
        skill = kind, (top, left), (bottom, right), degree = self.case.skill[self.turn - 1]
        after = [value for row in self.durability()[top : bottom + 1] for value in row[left : right + 1]]
        before = [value - self.amount(skill) for value in after]
        yield {
            "kind": "attack" if kind == ATTACK else "heal",
            "first": kit.shown(skill.first),
            "last": kit.shown(skill.last),
            "degree": degree,
            "to_last_row": bottom == self.case.rows - 1,
            "to_last_column": right == self.case.columns - 1,
        }
        if changed := sum((old > 0) != (new > 0) for old, new in zip(before, after, strict=True)):
            yield {"kind": "destroy" if kind == ATTACK else "restore", "count": changed, "at_zero": 0 in after}

    def state(self) -> kit.State:
        durability = self.durability()
        return {"durability": durability, "standing": self.standing(durability)}

    def review(self) -> None:
        if self.case.rows != self.case.columns:
            self.notice("not-square")
