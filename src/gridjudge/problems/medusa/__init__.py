"""Medusa and the Warriors."""

from collections.abc import Iterator
from itertools import islice

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting, lower
from gridjudge.problems.medusa import generate
from gridjudge.problems.medusa.case import MedusaCase
from gridjudge.problems.medusa.rules import MedusaRules
from gridjudge.problems.medusa.stage import MedusaStage


class Medusa(GridProblem[MedusaCase]):
    name = "medusa"
    aliases = ("medusa-and-warriors",)
    sitting = Sitting(SAMSUNG, 2024, 2)
    samples = (
        "4 4\n1 3 3 3\n3 1 0 3 1 0 2 2\n0 0 0 0\n0 0 0 0\n0 0 1 1\n1 0 0 0\n",
        "6 4\n3 1 1 2\n3 5 1 4 0 4 1 3\n0 0 0 0 1 0\n0 1 0 0 1 1\n1 1 0 0 0 0\n0 0 1 0 1 1\n0 0 0 0 0 0\n0 0 0 0 1 1\n",
    )
    sample_answers = ("4 2 2\n0 2 0\n1 1 1\n0 0 0\n0 0 0\n0", "3 2 0\n2 2 1\n0 2 0\n0 2 0\n0 2 0\n1 1 1\n0")
    shape = Printed("lines", per_step=True)
    judge_seconds = (("Python", 2), ("C++", 1))
    format = MedusaCase
    rules = MedusaRules
    stage = MedusaStage
    draft = staticmethod(generate.draft)

    def edge_cases(self) -> list[MedusaCase]:
        return [generate.fullest_board(), generate.long_walk()]

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.medusa.mistakes import MISTAKES

        return MISTAKES

    def is_heavy(self, case: MedusaCase) -> bool:
        return case.turns > generate.most_turns(case.side, case.count)

    def size(self, case: MedusaCase) -> tuple[int, ...]:
        return case.turns, *super().size(case)

    def shorter_games(self, case: MedusaCase) -> Iterator[MedusaCase]:
        """The park moved back along her road, and then the house moved on."""
        if case.turns == 1:
            return
        road = self.rules.road_ways.route(case.trip.house, case.steps_to_park)
        for turns in lower(case.turns, 1):
            yield case.replace(trip=case.trip._replace(park=road[turns - 1]))
        for turns in lower(case.turns, 1):
            game = self.rules(case)
            for _ in islice(game.play(), case.turns - turns):
                pass
            yield game.restarted(case)


PROBLEM = Medusa()
