"""Friends 4 Block."""

from collections.abc import Iterator
from random import Random

from gridjudge.kit import KAKAO, FunctionProblem, Mistakes, Returned, Sitting
from gridjudge.problems.friends import generate
from gridjudge.problems.friends.case import FriendsCase
from gridjudge.problems.friends.rules import FriendsRules
from gridjudge.problems.friends.stage import FriendsStage


class Friends(FunctionProblem[FriendsCase]):
    name = "friends"
    aliases = ("17679", "[1차] 프렌즈4블록")
    sitting = Sitting(KAKAO, 2018)
    samples = (
        '4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"]',
        '6, 6, ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"]',
    )
    sample_answers = ("14", "15")
    shape = Returned(int)
    format = FriendsCase
    rules = FriendsRules
    stage = FriendsStage
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)

    def size(self, case: FriendsCase) -> tuple[int, ...]:
        return case.m * case.n, len(set(case.board.flat)), sum(case.board.flat)

    def smaller(self, case: FriendsCase) -> Iterator[FriendsCase]:
        yield from super().smaller(case)
        ranks = {letter: rank for rank, letter in enumerate(dict.fromkeys(case.board.flat))}
        yield case.replace(board=[[ranks[letter] for letter in row] for row in case.board.table])

    def lesson(self, random: Random, scale: float) -> FriendsCase:
        """The smallest boards are over in a round."""
        return self.generate(random, 0.1 + scale / 2)

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.friends.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Friends()
