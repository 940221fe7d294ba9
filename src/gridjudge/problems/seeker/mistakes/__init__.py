"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from gridjudge.problems.seeker.mistakes import catching, running, walking
from gridjudge.problems.seeker.mistakes.known import MISTAKES

__all__ = ["MISTAKES", "catching", "running", "walking"]
