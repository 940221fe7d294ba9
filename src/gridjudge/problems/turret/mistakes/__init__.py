"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from gridjudge.problems.turret.mistakes import bomb, choosing, edges, laser, upkeep
from gridjudge.problems.turret.mistakes.bases import MISTAKES

__all__ = ["MISTAKES", "bomb", "choosing", "edges", "laser", "upkeep"]
