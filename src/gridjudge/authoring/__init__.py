"""Mining, scoring and verifying a problem, built in or not. docs/authoring.md describes them."""

from gridjudge.authoring.mining import mine
from gridjudge.authoring.scoring import score

__all__ = ["mine", "score"]
