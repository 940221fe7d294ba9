"""The input: `N T`, N rows of N letters, and N rows of N faiths."""

import re
from typing import Self

from gridjudge.core.reading import ANSWER_WORD, tidy
from gridjudge.kit import MAX_VALUE, Grid, Input, Number, Numbers, Side, Turns, Words
from gridjudge.problems.milk.letters import Letters

ITEMS = "TCM"
_SIZES = re.compile(r"\s*\S+\s*\S*")
_ANSWER = re.compile(rf"(?im)^[ #*\[(<]*{ANSWER_WORD}")


class MilkCase(Input):
    words = Words(__file__)

    side = Side("N", 1, 50)
    days = Turns("T", 1, 30)
    letters = Letters(ITEMS, words)
    faiths = Grid(Number("faith", 1, 100, accepts=(1, MAX_VALUE)))

    @classmethod
    def read(cls, text: str) -> Self:
        text = _ANSWER.split(tidy(text))[0]  # a month's answer is longer than the tail in which `tidy` looks for one
        end = sizes.end() if (sizes := _SIZES.match(text)) else 0
        numbers = Numbers(text[:end])
        side, _ = (numbers.take(*part.ranges(cls(), contest=False)[0]) for part in (cls.side, cls.days))
        return super().read(cls.letters.as_numbers(text, end, side))

    def write(self) -> str:
        sizes, *rows = super().write().split("\n")
        return "\n".join([sizes, *MilkCase.letters.lines(self.letters), *rows[self.side :]])
