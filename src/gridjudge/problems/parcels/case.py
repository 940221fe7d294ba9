"""The input: `N M`, and each parcel's number, height, width and leftmost column, in the order of loading."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gridjudge.kit import (
    MAX_VALUE,
    Context,
    Count,
    Flaw,
    Input,
    Lost,
    Number,
    Range,
    Reshaping,
    Rows,
    Side,
    Value,
    Words,
    lower,
)

NUMBER = Number("k", 1, 100, accepts=(1, MAX_VALUE))


class Span(Value[range]):
    """The columns that a parcel takes, written as its width and its leftmost column."""

    width = 2

    def ranges(self, case: Context, contest: bool) -> Sequence[Range]:
        return [Range(label, 1, case.extent[1]) for label in "wc"]

    def decode(self, *columns: Sequence[int]) -> Iterable[range]:
        return (range(first - 1, first - 1 + width) for width, first in zip(*columns, strict=True))

    def numbers(self, value: range) -> Sequence[int]:
        return len(value), value.start + 1

    def reshaped(self, value: range, reshaping: Reshaping) -> range:
        kept = [new for new, old in enumerate(reshaping.columns) if old in value]
        if not kept:
            raise Lost
        return range(kept[0], kept[-1] + 1)

    def simpler(self, value: range, case: Context) -> Iterable[range]:
        for width in lower(len(value), 1):
            yield from (value[:width], value[-width:])
        yield from (range(start, start + len(value)) for start in lower(value.start, 0))


class Parcel(NamedTuple):
    number: int
    height: int
    columns: range


class ParcelsCase(Input):
    words = Words(__file__)

    side = Side("N", 2, 50)
    count = Count("M", 1, 100)
    parcels = Rows(count, Parcel, NUMBER, Number("h", 1, side), Span())

    def flaw(self) -> Flaw | None:
        piled, seen = [0] * self.side, set()
        for row, (number, height, columns) in enumerate(self.parcels):
            top = max(piled[columns.start : columns.stop]) + height
            faults = {"repeated": number in seen, "too-wide": columns.stop > self.side, "too-high": top > self.side}
            if fault := next(filter(faults.get, faults), None):
                return Flaw(self.words[f"flaws.{fault}"](parcel=number), ParcelsCase.parcels, row)
            piled[columns.start : columns.stop] = [top] * len(columns)
            seen.add(number)
        return None
