"""Smaller knights cases: fewer orders, then fewer knights, a smaller board, less on it."""

from collections.abc import Container, Iterator
from itertools import chain

from gridjudge.core.cuts import lower, runs
from gridjudge.core.grid import without_column, without_row
from gridjudge.problems.knights.case import EMPTY, TRAP, WALL, Box, KnightsCase, misplaced_knight
from gridjudge.problems.knights.rules import KnightsRules


def size(case: KnightsCase) -> tuple[int, ...]:
    area = sum(box.height * box.width for box in case.boxes)
    return len(case.ordered), len(case.boxes), case.side, area, sum(case.terrain), sum(case.healths)


def smaller(case: KnightsCase) -> Iterator[KnightsCase]:
    candidates = chain(
        _fewer_orders(case),
        (_without_knights(case, run) for run in runs(range(len(case.boxes)))),
        _smaller_boards(case),
        _smaller_knights(case),
        _plainer_terrain(case),
        _less_health(case),
    )
    return (candidate for candidate in candidates if not misplaced_knight(candidate))


def _fewer_orders(case: KnightsCase) -> Iterator[KnightsCase]:
    orders = case.orders
    yield from (case.with_orders(orders[:count]) for count in lower(len(orders), 1))
    yield from (_later_start(case, len(orders) - left) for left in lower(len(orders), 1))
    for run in runs(range(len(orders))):
        yield case.with_orders([order for at, order in enumerate(orders) if at not in run])


def _later_start(case: KnightsCase, played: int) -> KnightsCase:
    """The same game taken up later, with the positions of that moment as the input."""
    game = KnightsRules(case.with_orders(case.orders[:played]))
    game.play_out()
    later = case._replace(boxes=tuple(game.roster.boxes), healths=tuple(game.roster.health))
    dead = {knight for knight, alive in enumerate(game.roster.alive) if not alive}
    return _without_knights(later.with_orders(case.orders[played:]), dead)


def _without_knights(case: KnightsCase, gone: Container[int]) -> KnightsCase:
    kept = [knight for knight in range(len(case.boxes)) if knight not in gone]
    fewer = case._replace(boxes=tuple(case.boxes[at] for at in kept), healths=tuple(case.healths[at] for at in kept))
    return fewer.with_orders([(kept.index(who), way) for who, way in case.orders if who not in gone])


def _smaller_boards(case: KnightsCase) -> Iterator[KnightsCase]:
    board = case.board
    top, left = min(box.row for box in case.boxes), min(box.column for box in case.boxes)
    for side in lower(case.side, 3):
        for margin in (1, 2, 0):
            row, column = (max(0, min(at - margin, case.side - side)) for at in (top, left))
            window = [line[column : column + side] for line in board[row : row + side]]
            yield KnightsCase.of(window, [box.moved((-row, -column)) for box in case.boxes], case.healths, case.orders)
    lines = range(case.side) if case.side <= 7 else (0, 1, case.side // 2, case.side - 2, case.side - 1)
    for row in lines:
        for column in lines:
            boxes = [_cut(box, row, column) for box in case.boxes]
            if all(box.height and box.width for box in boxes):
                yield KnightsCase.of(without_column(without_row(board, row), column), boxes, case.healths, case.orders)


def _cut(box: Box, row: int, column: int) -> Box:
    """The box once that row and column are taken out of the board."""
    return Box(
        box.row - (row < box.row),
        box.column - (column < box.column),
        box.height - (box.row <= row < box.row + box.height),
        box.width - (box.column <= column < box.column + box.width),
    )


def _smaller_knights(case: KnightsCase) -> Iterator[KnightsCase]:
    for at, (r, c, h, w) in enumerate(case.boxes):
        for box in (Box(r, c, h - 1, w), Box(r + 1, c, h - 1, w), Box(r, c, h, w - 1), Box(r, c + 1, h, w - 1)):
            if box.height and box.width:
                yield case._replace(boxes=(*case.boxes[:at], box, *case.boxes[at + 1 :]))


def _plainer_terrain(case: KnightsCase) -> Iterator[KnightsCase]:
    for kind in (WALL, TRAP):
        for run in runs([at for at, ground in enumerate(case.terrain) if ground == kind]):
            cleared = set(run)
            yield case._replace(terrain=bytes(EMPTY if at in cleared else g for at, g in enumerate(case.terrain)))


def _less_health(case: KnightsCase) -> Iterator[KnightsCase]:
    for at, health in enumerate(case.healths):
        for less in lower(health, 1):
            yield case._replace(healths=(*case.healths[:at], less, *case.healths[at + 1 :]))
