"""A problem whose solutions are functions: its input is their arguments, as the site prints them."""

import json
from collections.abc import Sequence
from itertools import chain
from typing import Any, ClassVar, Self, TypeVar

from gridjudge.core.answers import Returned
from gridjudge.core.errors import InputError
from gridjudge.core.grid import as_rows
from gridjudge.core.limits import outside, refuse_huge_board
from gridjudge.core.text import Text
from gridjudge.kit import texts
from gridjudge.kit.given import Given, is_flat, passed
from gridjudge.kit.input import Input
from gridjudge.kit.parts import Part, Value
from gridjudge.kit.pasted import pasted
from gridjudge.kit.problem import GridProblem
from gridjudge.kit.tables import Board, Grid, Letters
from gridjudge.kit.values import Side


class Arguments(Input):
    """Its `signature` lists the parts that are passed. The other parts are sizes, which follow from the tables.

    First come numbers, or a `Spot` for two of them. Then come `Rows` of numbers, which are a flat list if they are on
    `one_line`, a `Grid`, or `Letters`.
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
        return [argument for part in self.signature for argument in self._passed_for(part)]

    def write(self) -> str:
        return json.dumps(self.arguments(), separators=(self.comma, ":"))[1:-1] + "\n"

    def _passed_for(self, part: Part[Any]) -> Sequence[Any]:
        value = part.of(self)
        if isinstance(part, Letters):
            return [as_rows(part.spelt(value), part.stacked) if part.stacked else part.spelt(value)]
        numbers = part.numbers(value)
        if isinstance(part, Value):
            return numbers
        return [list(numbers) if is_flat(part) else as_rows(numbers, part.layout(self)[1])]

    @classmethod
    def _taken(cls, arguments: Sequence[Given]) -> Self:
        case, givens = cls(), dict(zip(cls.signature, arguments, strict=True))
        values: dict[str, Any] = {}
        for part, given in givens.items():
            values[part.name] = case._board(part, given) if isinstance(part, Grid) else case._records(part, given)
            case = cls(**values)
            if part in cls.parts(Side)[-1:]:
                refuse_huge_board(case.extent[0] * case.extent[1], given.line(0))
        if flaw := case._first_flaw():
            raise givens[flaw.part].error(flaw.cause, flaw.row)
        return case

    def _board(self, grid: Grid, given: Given) -> Board:
        ((_, low, high),) = grid.ranges(self, contest=False)
        board = given.board(range(low, high + 1))
        if misfit := self._misfit(grid, *board.extent):
            raise InputError(misfit, given.line(0))
        return board

    def _misfit(self, grid: Grid, rows: int, columns: int) -> Text | None:
        sides, facts = self.parts(Side), {"name": grid.name, "rows": rows, "columns": columns}
        if isinstance(grid, Letters) and grid.stacked:
            is_whole = columns == grid.stacked and not rows % grid.stacked
            return None if is_whole else texts.NOT_STACKED(name=grid.name, side=grid.stacked)
        if sides and sides[0] in self.signature and not grid.size and self.extent != (rows, columns):
            return texts.OTHER_SIZE(**facts, sides=[side.name for side in sides], stated="{}x{}".format(*self.extent))
        return texts.NOT_SQUARE(**facts) if (grid.size or len(sides) == 1) and rows != columns else None

    def _records(self, part: Part[Any], given: Given) -> Any:
        """The value of some rows, or of a lone number, which is one row of one."""
        ranges, rows = part.ranges(self, contest=False), list(given.number_rows())
        names = {one.label: self.words.name(one.label) for one in ranges}
        for at, row in enumerate(rows):
            if len(row) != len(ranges):
                raise given.error(texts.WRONG_WIDTH(found=len(row), needed=len(ranges), names=[*names.values()]), at)
            for number, (label, low, high) in zip(row, ranges, strict=True):
                if not low <= number <= high and (complaint := outside(names[label], number, low, high)):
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
