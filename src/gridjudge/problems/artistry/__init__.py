"""Artistry."""

from collections.abc import Iterator
from random import Random

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting
from gridjudge.problems.artistry import generate, plainer
from gridjudge.problems.artistry.case import ArtistryCase
from gridjudge.problems.artistry.rules import ArtistryRules, group_counts
from gridjudge.problems.artistry.stage import ArtistryStage


class Artistry(GridProblem[ArtistryCase]):
    name = "artistry"
    aliases = ("artistry",)
    sitting = Sitting(SAMSUNG, 2022, 1)
    samples = (
        "5\n1 2 2 3 3\n2 2 2 3 3\n2 2 1 3 1\n2 2 1 1 1\n2 2 1 1 1\n",
        "5\n1 2 2 2 2\n1 1 1 3 3\n1 2 1 3 1\n1 1 1 1 1\n2 2 1 1 1\n",
    )
    sample_answers = ("1771", "2374")
    shape = Printed("number")
    judge_seconds = (("Python", 1), ("C++", 1))
    format = ArtistryCase
    rules = ArtistryRules
    stage = ArtistryStage

    def is_heavy(self, case: ArtistryCase) -> bool:
        """Accepted solutions try every pair of groups, which takes them too long on a large picture of many."""
        return case.side > generate.SMALL_SIDE and max(group_counts(case)) > generate.FEW_GROUPS

    def draft(self, random: Random, scale: float) -> ArtistryCase:
        while self.is_heavy(case := generate.draft(random, scale)):
            pass
        return case

    def edge_cases(self) -> list[ArtistryCase]:
        return generate.extremes()

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.artistry.mistakes import MISTAKES

        return MISTAKES

    def size(self, case: ArtistryCase) -> tuple[int, ...]:
        """What tracing by hand costs: the cells, the groups of all four pictures, and then the colours."""
        return case.side, sum(group_counts(case)), sum(case.picture.flat)

    def smaller(self, case: ArtistryCase) -> Iterator[ArtistryCase]:
        yield from plainer.smaller_pictures(case)
        yield from plainer.fewer_groups(case)
        yield from (case.replace(picture=lower) for lower in ArtistryCase.picture.simpler(case.picture, case))

    def nearby(self, case: ArtistryCase, random: Random) -> ArtistryCase:
        return generate.nearby(case, random)


PROBLEM = Artistry()
