"""Cases like a given one, which mining climbs through."""

from collections.abc import Iterator
from random import Random

from gridjudge.kit.reshaping import Reshaping, mirrorings
from gridjudge.kit.shrinking import Case, reshaped, without_rows
from gridjudge.kit.tables import Grid, Rows
from gridjudge.kit.values import Count, Side

_TABLE_WEIGHT = 6


def mirrors(case: Case) -> Iterator[Case]:
    return reshaped(case, mirrorings(case.extent))


def nearby(case: Case, random: Random) -> Case | None:
    parts = case.parts()
    (part,) = random.choices(parts, [_TABLE_WEIGHT if isinstance(part, Grid | Rows) else 1 for part in parts])
    if isinstance(part, Side):
        return _resized(case, part, random)
    if isinstance(part, Count) and any(rows.count is part for rows in case.parts(Rows)):
        return without_rows(case, part, [random.randint(0, max(0, part.of(case) - 1))])
    return case.replace(**{part.name: part.varied(part.of(case), case, random)})


def _resized(case: Case, side: Side, random: Random) -> Case | None:
    """The case with a line of its board doubled or taken out."""
    sides, copies = case.parts(Side), random.choice((0, 2, 2))

    def lines(length: int, changes: bool) -> list[int]:
        chosen = random.randrange(length) if changes else None
        return [line for line in range(length) for _ in range(copies if line == chosen else 1)]

    rows, columns = lines(case.extent[0], side is sides[0]), lines(case.extent[1], side is sides[-1])
    return next(reshaped(case, [Reshaping(rows, columns)]), None) if rows and columns else None
