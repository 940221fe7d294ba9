"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from gridjudge.kit import Cell, Mistakes
from gridjudge.problems.bread.case import BreadCase
from gridjudge.problems.bread.rules import BreadRules

MISTAKES = Mistakes(BreadRules, BreadCase.words)
variant = MISTAKES.variant


@variant("first-camp-met/search")
class FirstCampMet(BreadRules):
    def candidates(self, reached: dict[Cell, int]) -> list[Cell]:
        return [cell for cell in reached if cell in self.camps][:1]


@variant("store-closes-early/at-once")
class StoreClosesAtOnce(BreadRules):
    def walk(self, person: int) -> None:
        super().walk(person)
        self.close_stores()
