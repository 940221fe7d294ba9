"""A problem whose solutions are functions: its input is their arguments, as the site prints them."""

import json
from collections.abc import Sequence
from itertools import chain
from typing import Any, ClassVar, Self, TypeVar

from gridjudge.core.answers import Returned
from gridjudge.core.grid import as_rows
from gridjudge.core.limits import outside, refuse_huge_board
from gridjudge.kit import texts
from gridjudge.kit.given import Given, passed
from gridjudge.kit.input import Input
from gridjudge.kit.parts import Part, Value
from gridjudge.kit.pasted import pasted
from gridjudge.kit.problem import GridProblem
from gridjudge.kit.tables import Board, Grid
from gridjudge.kit.values import Side


class Arguments(Input):
    """Its `signature` lists the parts that are passed. The other parts are sizes, which follow from the tables.

    An argument is a number, `Rows` of numbers, or a `Grid` of digits.
    """

    signature: ClassVar[Sequence[Part[Any]]]
    comma = ", "

    @classmethod
    def read(cls, text: str, answer: Any = int) -> Self:
        """The text may end with an `answer` of this kind, as a row of the site's table of examples does."""
        return cls._taken(pasted(text, cls.signature, answer))

    @classmethod
    def from_value(cls, value: object) -> Self:
        """The case for the only argument, or for a list of them all. A table may be a NumPy array."""
        return cls._taken(passed(value, cls.signature))

    def arguments(self) -> list[Any]:
        return [
            part.of(self) if isinstance(part, Value) else as_rows(part.numbers(part.of(self)), part.layout(self)[1])
            for part in self.signature
        ]

    def write(self) -> str:
        return json.dumps(self.arguments(), separators=(self.comma, ":"))[1:-1] + "\n"

    @classmethod
    def _taken(cls, arguments: Sequence[Given]) -> Self:
        case, givens = cls(), dict(zip(cls.signature, arguments, strict=True))
        values: dict[str, Any] = {}
        for part, given in givens.items():
            values[part.name] = case._board(part, given) if isinstance(part, Grid) else case._records(part, given)
            case = cls(**values)
            if isinstance(part, Side):
                refuse_huge_board(case.extent[0] * case.extent[1], given.line(0))
        if flaw := case._first_flaw():
            raise givens[flaw.part].error(flaw.cause, flaw.row)
        return case

    def _board(self, grid: Grid, given: Given) -> Board:
        ((_, low, high),) = grid.ranges(self, contest=False)
        return given.board(range(low, high + 1))

    def _records(self, part: Part[Any], given: Given) -> Any:
        """The value of some rows, or of a lone number, which is one row of one."""
        ranges, rows = part.ranges(self, contest=False), list(given.number_rows())
        names = {one.label: self.words.name(one.label) for one in ranges}
        for at, row in enumerate(rows):
            if len(row) != len(ranges):
                raise given.error(texts.WRONG_WIDTH(found=len(row), needed=len(ranges), names=[*names.values()]), at)
            for number, (label, low, high) in zip(row, ranges, strict=True):
                if complaint := outside(names[label], number, low, high):
                    raise given.error(complaint, at)
        return part.from_numbers(list(chain.from_iterable(rows)), self)


Call = TypeVar("Call", bound=Arguments)


class FunctionProblem(GridProblem[Call]):
    """A subclass gives the `shape` of what is returned."""

    function = "solution"
    shape: Returned

    def read(self, text: str) -> Call:
        return self.playable(self.format.read(text, self.shape.kind))

    def from_value(self, value: object) -> Call:
        return self.playable(self.format.from_value(value))

    def arguments(self, case: Call) -> list[Any]:
        return case.arguments()
