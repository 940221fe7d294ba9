"""Mining, scoring and verifying a problem, built in or not. docs/authoring.md describes them."""

from gridjudge.authoring.mining import mine
from gridjudge.authoring.scoring import score
from gridjudge.authoring.verifying import verify

__all__ = ["mine", "score", "verify"]
