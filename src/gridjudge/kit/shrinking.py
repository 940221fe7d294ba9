"""Smaller cases for any `Input`: fewer steps, fewer rows, less on the board, a smaller board, smaller numbers."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import product
from typing import Any, TypeVar

from gridjudge.core.cuts import lower, runs
from gridjudge.kit.input import Input
from gridjudge.kit.reshaping import Lost, Reshaping
from gridjudge.kit.tables import Grid, Rows
from gridjudge.kit.values import Count, Id, Number, Ref, Side, Turns

Case = TypeVar("Case", bound=Input)
_FEW_LINES = 7


def size(case: Input) -> tuple[int, ...]:
    records = sum(len(rows.of(case)) for rows in case.parts(Rows))
    filled = sum(len(flat) - flat.count(0) for flat in (grid.of(case).flat for grid in case.parts(Grid)))
    total = sum(sum(map(abs, part.numbers(part.of(case)))) for part in case.parts())
    return case.steps or 0, records, filled, case.extent[0] * case.extent[1], total


def fewer_steps(case: Case) -> Iterator[Case]:
    return (case.cut(steps) for steps in lower(case.steps or 0, 1))


def plainer(case: Case) -> Iterator[Case]:
    yield from _fewer_rows(case)
    yield from _emptier(case, ground=False)
    yield from reshaped(case, _smaller_boards(case))
    yield from _emptier(case, ground=True)
    for part in case.parts():
        yield from (case.replace(**{part.name: value}) for value in part.simpler(part.of(case), case))


def without_rows(case: Case, count: Count, gone: Collection[int]) -> Case:
    """The case without these rows, counted from 0, and without those that refer to them. The rest are renumbered."""
    kept = [number for row, number in enumerate(_numbers_of_rows(case, count)) if row not in gone]
    changes = {}
    for rows in case.parts(Rows):
        records = [list(one) for at, one in enumerate(rows.of(case)) if rows.count is not count or at not in gone]
        for at, column in enumerate(rows.columns):
            if isinstance(column, Ref) and column.count is count:
                records = _renumbered(records, at, kept)
        changes[rows.name] = records
    return case.replace(**changes)


def reshaped(case: Case, reshapings: Iterable[Reshaping]) -> Iterator[Case]:
    """The case on each of these boards that has room for it."""
    for reshaping in reshapings:
        with suppress(Lost):
            yield _clamped(case.reshaped(reshaping))


def _numbers_of_rows(case: Input, count: Count) -> Iterable[int]:
    for rows in case.parts(Rows):
        for at, column in enumerate(rows.columns):
            if isinstance(column, Id) and column.count is count:
                return [record[at] for record in rows.of(case)]
    return range(1, count.of(case) + 1)


def _renumbered(records: list[list[Any]], at: int, kept: Iterable[int]) -> list[list[Any]]:
    numbers = {old: new for new, old in enumerate(sorted(kept), 1)}
    return [[*one[:at], numbers[one[at]], *one[at + 1 :]] for one in records if one[at] in numbers]


def _fewer_rows(case: Case) -> Iterator[Case]:
    counts = dict.fromkeys(rows.count for rows in case.parts(Rows))
    for count in sorted(counts, key=lambda count: not isinstance(count, Turns)):
        everything = range(count.of(case))
        if not isinstance(count, Turns):
            yield from (without_rows(case, count, everything[kept:]) for kept in lower(len(everything), count.least))
        yield from (without_rows(case, count, run) for run in runs(everything))


def _emptier(case: Case, ground: bool) -> Iterator[Case]:
    for grid in case.parts(Grid):
        if grid.ground == ground:
            yield from (case.replace(**{grid.name: board}) for board in grid.emptier(grid.of(case)))


def _clamped(case: Case) -> Case:
    """The case with no number above its limit, since a limit may have fallen with the board's size."""
    highs = {one.name: (one.of(case), one.ranges(case, contest=True)[0].high) for one in case.parts(Number)}
    lowered = {name: high for name, (value, high) in highs.items() if value > high}
    return case.replace(**lowered) if lowered else case


def _smaller_boards(case: Input) -> Iterator[Reshaping]:
    sides = case.parts(Side)
    if not sides:
        return
    rows, columns = case.extent
    for cut in sorted({side.of(case) - less for side in sides for less in lower(side.of(case), side.least)})[:0:-1]:
        if cut < min(rows, columns):
            for top, left in product({0, cut // 2, cut}, repeat=2):
                yield Reshaping(range(top, top + rows - cut), range(left, left + columns - cut))
    if len(sides) == 2:
        yield from (Reshaping(kept, range(columns)) for kept in _one_line_less(rows))
        yield from (Reshaping(range(rows), kept) for kept in _one_line_less(columns))
    if rows == columns > sides[0].least:  # a program may only take square boards
        lines = _one_line_less(rows)
        pairs = product(lines, lines) if len(sides) == 1 else zip(lines, lines, strict=True)
        yield from (Reshaping(*pair) for pair in pairs)


def _one_line_less(length: int) -> list[list[int]]:
    cuts = range(length) if length <= _FEW_LINES else (0, length - 1, 1, length - 2, length // 2, length // 3)
    return [[line for line in range(length) if line != cut] for cut in cuts if length > 1]
