"""What solutions get wrong. Their sentences are in words.toml."""

from collections.abc import Iterable

from gridjudge.kit import Mistakes
from gridjudge.problems.beams.case import BEAM, BeamsCase, Member
from gridjudge.problems.beams.rules import BeamsRules

WORDS = BeamsCase.words
MISTAKES = Mistakes(BeamsRules, WORDS)
variant, tweak = MISTAKES.variant, MISTAKES.tweak


class Mistaken(BeamsRules):
    """As most programs do, it rechecks every piece, and never asks whether the piece of a command stands."""

    def set_up(self) -> None:
        super().set_up()
        self.listed: list[Member] = []

    def check_guarantee(self, piece: Member, action: int) -> None:
        pass

    def to_recheck(self, gone: Member) -> Iterable[Member]:
        return self.listed

    def put(self, piece: Member) -> None:
        self.listed += [piece] * (piece not in self.pieces)
        super().put(piece)

    def take(self, piece: Member) -> None:
        self.listed = [other for other in self.listed if other != piece]
        super().take(piece)


@variant("beam-between-beams/either")
class EitherBeam(Mistaken):
    def supports(self, x: int, y: int, kind: int) -> dict[str, bool]:
        either = kind == BEAM and (self.stands(x - 1, y, BEAM) or self.stands(x + 1, y, BEAM))
        return super().supports(x, y, kind) | {"either": either}
