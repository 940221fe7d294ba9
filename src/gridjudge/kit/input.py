"""A case that states its format and limits once, and is read, written and validated from them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self, TypeVar, overload

from gridjudge.core.grid import Cell, Extent, as_lines, as_rows, spot
from gridjudge.core.limits import refuse_huge_board
from gridjudge.core.reading import Numbers
from gridjudge.core.text import Text
from gridjudge.kit import texts
from gridjudge.kit.declared import declarations
from gridjudge.kit.parts import Part, Value
from gridjudge.kit.reshaping import Reshaping
from gridjudge.kit.tables import Board, Grid, Rows
from gridjudge.kit.values import Id, Side, Spot, Turns
from gridjudge.kit.words import Words

P = TypeVar("P")


class Flaw(NamedTuple):
    """Why an input cannot be played, and the part and row of it, from 0, that are to blame."""

    cause: Text
    part: Part[Any]
    row: int = 0


class Input:
    """A subclass declares its parts in the order of the input. A case is never changed: `replace` gives another."""

    words: ClassVar[Words]
    base: ClassVar[int] = 1
    """The number of the first row and column in the statement, and so in sentences and pictures. JSON counts from 1."""

    def __init__(self, **values: Any) -> None:
        """A grid may be given as a list of rows, and rows as tuples. The sizes that follow from them are set."""
        held = [getattr(type(self), name).held(value) for name, value in values.items()]
        for entries in sorted(held, key=len):  # rows have the last word on their count
            vars(self).update(entries)
        apart = [grid.name for grid in self.parts(Grid) if grid.size]
        for board in [value for name, value in vars(self).items() if isinstance(value, Board) and name not in apart]:
            vars(self).update(zip((side.name for side in self.parts(Side)), board.extent, strict=False))

    def flaw(self) -> Flaw | None:
        """Override this to refuse an input that cannot be played at all."""
        return None

    def broken_guarantee(self) -> Text | None:
        """Override this for what the contest promises beyond its limits. `solve` and `replay` do without it."""
        return None

    @property
    def extent(self) -> Extent:
        """Override this for a board of a fixed size."""
        sides = self.parts(Side)
        return sides[0].of(self), sides[-1].of(self)

    @property
    def steps(self) -> int | None:
        """How many steps the input asks for, if it says."""
        return next((turns.of(self) for turns in self.parts(Turns)), None)

    @classmethod
    def spot(cls, cell: Cell) -> str:
        """A cell as it stands in a sentence."""
        return spot([cell[0] + cls.base, cell[1] + cls.base])

    @overload
    @classmethod
    def parts(cls) -> list[Part[Any]]: ...
    @overload
    @classmethod
    def parts(cls, kind: type[P]) -> list[P]: ...
    @classmethod
    def parts(cls, kind: type = Part) -> list[Any]:
        return list(declarations(cls, kind).values())

    @classmethod
    def read(cls, text: str) -> Self:
        case, numbers = cls(), Numbers(text)
        heading = cls._first_line()
        for value in heading:
            ranges = value.ranges(case, contest=False)
            case._set(value, [numbers.take(cls.words.name(label), low, high) for label, low, high in ranges])
            if value in cls.parts(Side)[-1:]:
                refuse_huge_board(case.extent[0] * case.extent[1], numbers.line_of(0))
        case.read_rest(numbers, cls.parts()[len(heading) :])
        return case

    def read_rest(self, numbers: Numbers, parts: Sequence[Part[Any]]) -> None:
        """Take these parts and end the input. A wrong size is reported before the values that it would shift."""
        excerpts = {part: numbers.table(self.words.name(part.name), *part.layout(self)) for part in parts}
        numbers.finish()
        for part, excerpt in excerpts.items():
            ranges = part.ranges(self, contest=False)
            for at, (label, low, high) in enumerate(ranges):
                excerpt.within(self.words.name(label), low, high, at, len(ranges))
            self._set(part, excerpt.values)
        if flaw := self._first_flaw():
            row = flaw.row if flaw.part.layout(self)[0] > 1 else 0
            raise excerpts[flaw.part].error(flaw.cause, row) if flaw.part in excerpts else numbers.error(flaw.cause, 0)

    def write(self) -> str:
        heading = self._first_line()
        lines = [[number for value in heading for number in value.numbers(value.of(self))]] if heading else []
        for part in self.parts()[len(heading) :]:
            lines += as_rows(part.numbers(part.of(self)), part.layout(self)[1] or 1)
        return as_lines(lines)

    def broken_limit(self) -> Text | None:
        """The first limit or guarantee that the case breaks, of those that show without playing it."""
        for part in self.parts():
            if broken := part.broken_limit(self, contest=True):
                return broken
        flaw = self._first_flaw()
        return flaw.cause if flaw else self.broken_guarantee()

    def replace(self, **changes: Any) -> Self:
        return type(self)(**{part.name: part.of(self) for part in self.parts()} | changes)

    def cut(self, steps: int, skipped: int = 0) -> Self:
        """The case with only so many steps, after leaving out some first ones."""
        (turns,) = self.parts(Turns)
        kept = {
            rows.name: list(rows.of(self))[skipped : skipped + steps]
            for rows in self.parts(Rows)
            if rows.count is turns
        }
        return self.replace(**kept, **{turns.name: steps})

    def reshaped(self, reshaping: Reshaping) -> Self:
        """The case on a cut, stretched or mirrored board. Raises Lost if something falls off."""
        values = {part.name: part.reshaped(part.of(self), reshaping) for part in self.parts()}
        for side, old, new in zip(self.parts(Side), self.extent, reshaping.extent, strict=False):
            values[side.name] += new - old
        return type(self)(**values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.written == other.written

    def __hash__(self) -> int:
        return hash(self.written)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.write()!r})"

    @cached_property
    def written(self) -> str:
        """A check asks for a case's text at every turn."""
        return self.write()

    @classmethod
    def _first_line(cls) -> list[Value[Any]]:
        values: list[Value[Any]] = []
        for part in cls.parts():
            if not isinstance(part, Value) or part.own_line:
                break
            values.append(part)
        return values

    def _set(self, part: Part[Any], numbers: Sequence[int]) -> None:
        vars(self)[part.name] = part.from_numbers(numbers, self)

    def _first_flaw(self) -> Flaw | None:
        seen = set()
        for part, row, column, value in self._unique_values():
            key = value if isinstance(column, Spot) else (column, value)
            if key in seen:
                is_cell = isinstance(column, Spot)
                cause = texts.SHARED_CELL(cell=self.spot(value)) if is_cell else texts.REPEATED_NUMBER(number=value)
                return Flaw(cause, part, row)
            seen.add(key)
        return self.flaw()

    def _unique_values(self) -> Iterator[tuple[Part[Any], int, Value[Any], Any]]:
        """Each value that may occur only once, with its part, row and column."""
        for part in self.parts():
            columns = part.columns if isinstance(part, Rows) else [part]
            for at, column in enumerate(columns):
                if isinstance(column, Id) or (isinstance(column, Spot) and column.apart):
                    records = part.of(self) if isinstance(part, Rows) else [[part.of(self)]]
                    yield from ((part, row, column, record[at]) for row, record in enumerate(records))
