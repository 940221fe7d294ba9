"""Race Track Construction. Parts that `solve` does not need are imported when they are asked for."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from gridjudge.core.answers import Returned
from gridjudge.core.kernel import Kernel
from gridjudge.core.problem import Problem
from gridjudge.problems.track import case, generate, reading, shrink, texts
from gridjudge.problems.track.case import TrackCase
from gridjudge.problems.track.rules import TrackRules

if TYPE_CHECKING:
    from gridjudge.core.game import Game
    from gridjudge.core.mistakes import Catalogue
    from gridjudge.core.scene import View
    from gridjudge.core.text import Text


class Track(Problem[TrackCase]):
    name = "track"
    title = texts.TITLE
    statement = texts.STATEMENT
    aliases = ("67259",)
    function = "solution"
    shape = Returned(int)
    samples = (
        "[[0,0,0],[0,0,0],[0,0,0]]",
        "[[0,0,0,0,0,0,0,1],[0,0,0,0,0,0,0,0],[0,0,0,0,0,1,0,0],[0,0,0,0,1,0,0,0],"
        "[0,0,0,1,0,0,0,1],[0,0,1,0,0,0,1,0],[0,1,0,0,0,1,0,0],[1,0,0,0,0,0,0,0]]",
        "[[0,0,1,0],[0,0,0,0],[0,1,0,1],[1,0,0,0]]",
        "[[0,0,0,0,0,0],[0,1,1,1,1,0],[0,0,1,0,0,0],[1,0,0,1,0,1],[0,1,0,0,0,1],[0,0,0,0,0,0]]",
    )
    sample_answers = ("900", "3800", "2100", "3200")
    rules = TrackRules
    example = Path(__file__).with_name("example.py")

    read = staticmethod(reading.read)
    from_value = staticmethod(reading.from_value)
    write = staticmethod(case.write)
    broken_limit = staticmethod(case.broken_limit)
    edge_cases = staticmethod(generate.edge_cases)
    slow_cases = staticmethod(generate.slow_cases)
    generate = staticmethod(generate.generate)
    smaller = staticmethod(shrink.smaller)
    size = staticmethod(shrink.size)

    def arguments(self, case: TrackCase) -> list[object]:
        return [case.board]

    def summary(self, case: TrackCase) -> Text:
        return texts.SUMMARY(rows=case.rows, columns=case.columns, walls=sum(case.walls))

    def kernel(self) -> Kernel[TrackCase]:
        return Kernel(f"{__name__}.kernel", lambda case: 4e-6 * len(case.walls))

    def view(self, game: Game[TrackCase]) -> View:
        from gridjudge.problems.track.view import TrackView

        assert isinstance(game, TrackRules)
        return TrackView(game)

    def catalogue(self) -> Catalogue[TrackCase]:
        from gridjudge.problems.track.mistakes import CATALOGUE

        return CATALOGUE


PROBLEM = Track()
