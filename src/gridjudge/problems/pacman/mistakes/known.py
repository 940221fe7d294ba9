"""The catalogue that the other modules here add their variants to."""

from gridjudge.kit import Mistakes
from gridjudge.problems.pacman.case import PacmanCase
from gridjudge.problems.pacman.rules import PacmanRules

MISTAKES = Mistakes(PacmanRules, PacmanCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak
