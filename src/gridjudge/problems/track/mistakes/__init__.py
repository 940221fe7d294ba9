"""What people get wrong in track."""

from pathlib import Path

from gridjudge.core.mistakes import Catalogue
from gridjudge.core.text import Text
from gridjudge.problems.track.generate import mirrors
from gridjudge.problems.track.mistakes import roads, searches
from gridjudge.problems.track.mistakes.traps import prospect

CATALOGUE = Catalogue(
    rules={
        "moves": Text("moves", "이동"),
        "prices": Text("prices", "비용 계산"),
        "search": Text("cheapest road", "최소 비용 탐색"),
    },
    mistakes=[*searches.MISTAKES, *roads.MISTAKES],
    suite_file=Path(__file__).with_name("suite.json"),
    mirrors=mirrors,
    prospect=prospect,
)
