"""All that a separate package needs to add a problem. docs/adding-a-problem.md walks through it."""

from gridjudge.core.game import Event, Game, State
from gridjudge.core.grid import as_lines, as_rows
from gridjudge.core.kernel import Kernel
from gridjudge.core.limits import outside
from gridjudge.core.mistakes import Catalogue, Mistake, Situation, Undefined
from gridjudge.core.problem import Problem
from gridjudge.core.reading import Numbers
from gridjudge.core.scene import Mark, Piece, Scene, Tile, Trail, View
from gridjudge.core.text import Text
from gridjudge.core.watch import Field, Watch

__all__ = [
    "Catalogue",
    "Event",
    "Field",
    "Game",
    "Kernel",
    "Mark",
    "Mistake",
    "Numbers",
    "Piece",
    "Problem",
    "Scene",
    "Situation",
    "State",
    "Text",
    "Tile",
    "Trail",
    "Undefined",
    "View",
    "Watch",
    "as_lines",
    "as_rows",
    "outside",
]
