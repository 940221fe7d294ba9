"""Smaller turret cases: fewer turns, then fewer turrets, a smaller board, smaller powers."""

from collections.abc import Iterator

from gridjudge.core.cuts import lower, runs
from gridjudge.core.grid import without_column, without_row
from gridjudge.problems.turret.case import TurretCase
from gridjudge.problems.turret.rules import TurretRules


def size(case: TurretCase) -> tuple[int, ...]:
    return case.turns, case.live, len(case.powers), sum(case.powers)


def smaller(case: TurretCase) -> Iterator[TurretCase]:
    yield from (case._replace(turns=turns) for turns in lower(case.turns, 1))
    yield from _later_starts(case)
    live = [at for at, power in enumerate(case.powers) if power]
    for run in runs(live):
        yield case._replace(powers=tuple(0 if at in run else power for at, power in enumerate(case.powers)))
    yield from _smaller_boards(case)
    yield from _smaller_powers(case, live)


def _later_starts(case: TurretCase) -> Iterator[TurretCase]:
    """The same game taken up later, with the board of that moment as the input."""
    for left in lower(case.turns, 1):
        game = TurretRules(case._replace(turns=case.turns - left))
        game.play_out()
        yield TurretCase.of(game.state()["power"], left)


def _smaller_boards(case: TurretCase) -> Iterator[TurretCase]:
    board = case.board
    yield from (TurretCase.of(without_row(board, row), case.turns) for row in range(case.rows))
    yield from (TurretCase.of(without_column(board, column), case.turns) for column in range(case.columns))
    if case.rows == case.columns:  # a program may only take square boards
        for at in range(case.rows):
            yield TurretCase.of(without_column(without_row(board, at), at), case.turns)


def _smaller_powers(case: TurretCase, live: list[int]) -> Iterator[TurretCase]:
    distinct = sorted({case.powers[at] for at in live})
    ranks = {0: 0} | {power: rank for rank, power in enumerate(distinct, 1)}
    yield case._replace(powers=tuple(ranks[power] for power in case.powers))
    for divisor in (100, 10, 2):
        yield case._replace(powers=tuple(-(-power // divisor) for power in case.powers))
    # Lowering every power from some value up keeps the ties and the gaps among them.
    for floor, power in zip([0, *distinct], distinct, strict=False):
        for less in lower(power, floor + 1):
            yield case._replace(powers=tuple(p - (power - less) if p >= power else p for p in case.powers))
    for at in live:
        for less in lower(case.powers[at], 1):
            yield case._replace(powers=(*case.powers[:at], less, *case.powers[at + 1 :]))
