"""Smaller cases. Less sea is simpler, and whatever a new reef cuts off becomes reef too."""

from collections.abc import Iterator

from gridjudge.kit import Cell, lower, runs
from gridjudge.problems.whale.case import WhaleCase
from gridjudge.problems.whale.rules import WhaleRules


def size(case: WhaleCase) -> tuple[int, ...]:
    return len(case.sea), case.side


def smaller(case: WhaleCase) -> Iterator[WhaleCase]:
    game = WhaleRules(case)
    poses = [(game.whale, game.heading) for _ in game.play()]
    order = game.log
    yield from _cropped(case)
    for kept in lower(len(order), 1):
        yield WhaleCase.of(case.side, case.start, case.heading, set(order[:kept]))
    for kept in lower(len(order), 1):
        yield WhaleCase.of(case.side, *poses[-kept], set(order[-kept:]))
    for run in runs(order[1:]):
        yield WhaleCase.of(case.side, case.start, case.heading, case.sea - set(run))
    yield from _without_a_line(case)


def _cropped(case: WhaleCase) -> Iterator[WhaleCase]:
    """On smaller boards that hold all the sea, which lies against the top left and then the bottom right."""
    rows, columns = zip(*case.sea, strict=True)
    for side in lower(case.side, max(max(rows) - min(rows), max(columns) - min(columns)) + 1):
        for top, left in ((min(rows), min(columns)), (max(rows) + 1 - side, max(columns) + 1 - side)):
            water = {(row - top, column - left) for row, column in case.sea}
            yield WhaleCase.of(side, (case.start[0] - top, case.start[1] - left), case.heading, water)


def _without_a_line(case: WhaleCase) -> Iterator[WhaleCase]:
    """A row or a column is taken out and the rest closes up, which shortens channels without cutting them."""
    for axis in (0, 1):
        for line in sorted({cell[axis] for cell in case.sea} - {case.start[axis]}):
            water = {_closed_up(cell, axis, line) for cell in case.sea if cell[axis] != line}
            yield WhaleCase.of(case.side, _closed_up(case.start, axis, line), case.heading, water)


def _closed_up(cell: Cell, axis: int, line: int) -> Cell:
    shift = cell[axis] > line
    return (cell[0], cell[1] - shift) if axis else (cell[0] - shift, cell[1])
