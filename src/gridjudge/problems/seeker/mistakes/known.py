"""The catalogue that the other modules here add their variants to."""

from gridjudge.kit import Mistakes
from gridjudge.problems.seeker.case import SeekerCase
from gridjudge.problems.seeker.rules import SeekerRules

MISTAKES = Mistakes(SeekerRules, SeekerCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak
