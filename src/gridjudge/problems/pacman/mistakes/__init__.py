"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from gridjudge.problems.pacman.mistakes import eating, monsters
from gridjudge.problems.pacman.mistakes.known import MISTAKES

__all__ = ["MISTAKES", "eating", "monsters"]
