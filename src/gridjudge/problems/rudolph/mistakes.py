"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from collections.abc import Iterable

from gridjudge.kit import Mistakes
from gridjudge.problems.rudolph.case import RudolphCase
from gridjudge.problems.rudolph.rules import RudolphRules

MISTAKES = Mistakes(RudolphRules, RudolphCase.words)
variant = MISTAKES.variant


@variant("input-order/moves")
class MovesInInputOrder(RudolphRules):
    def moving_order(self) -> Iterable[int]:
        return (santa.number for santa in self.case.santas)
