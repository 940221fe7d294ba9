"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from gridjudge.problems.knights.mistakes import damage, deaths, leftovers, moving, pushing, walls
from gridjudge.problems.knights.mistakes.bases import MISTAKES

__all__ = ["MISTAKES", "damage", "deaths", "leftovers", "moving", "pushing", "walls"]
