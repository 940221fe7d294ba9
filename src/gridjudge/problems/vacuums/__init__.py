"""AI Robot Vacuums."""

from itertools import islice

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting
from gridjudge.problems.vacuums import generate
from gridjudge.problems.vacuums.case import VacuumsCase
from gridjudge.problems.vacuums.rules import VacuumsRules
from gridjudge.problems.vacuums.stage import VacuumsStage

_SEARCHES = ("target", "stuck")


class Vacuums(GridProblem[VacuumsCase]):
    name = "vacuums"
    aliases = ("ai-robot",)
    sitting = Sitting(SAMSUNG, 2025, 2)
    samples = (
        "6 3 1\n-1 0 0 0 -1 0\n0 8 8 0 -1 0\n13 10 -1 -1 -1 12\n11 -1 0 0 0 25\n-1 0 0 10 0 0\n-1 0 0 10 23 18\n"
        "4 4\n2 1\n6 2\n",
        "7 5 3\n0 0 0 0 0 38 56\n13 0 24 0 0 -1 0\n0 0 0 0 70 0 0\n32 0 0 58 -1 0 0\n23 50 0 0 0 0 0\n"
        "39 0 0 0 7 0 0\n-1 -1 0 0 0 0 0\n3 3\n1 4\n5 5\n1 3\n3 7\n",
    )
    sample_answers = ("123", "401\n396\n397")
    shape = Printed("lines", per_step=True)
    judge_seconds = (("Python", 1.5), ("C++", 0.5))
    format = VacuumsCase
    rules = VacuumsRules
    stage = VacuumsStage
    draft = staticmethod(generate.draft)

    def edge_cases(self) -> list[VacuumsCase]:
        return [generate.longest_game(), generate.longest_trip()]

    def is_heavy(self, case: VacuumsCase) -> bool:
        """A solution may search the whole room for each vacuum that is not on dust."""
        allowed = generate.MOST_SEARCHING // case.side**2
        if case.count * case.turns <= allowed:
            return False
        searches = (event for events in self.rules(case).play() for event in events if event["kind"] in _SEARCHES)
        return next(islice(searches, allowed, None), None) is not None

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.vacuums.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Vacuums()
