"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from gridjudge.problems.knights.mistakes import (
    cancelling,
    damage,
    deaths,
    grids,
    leftovers,
    moving,
    overlaps,
    pushing,
    walls,
)
from gridjudge.problems.knights.mistakes.bases import MISTAKES

__all__ = ["MISTAKES", "cancelling", "damage", "deaths", "grids", "leftovers", "moving", "overlaps", "pushing", "walls"]
