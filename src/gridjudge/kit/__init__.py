"""All that a problem needs, built in or in a separate package. docs/adding-a-problem.md walks through it."""

from gridjudge.core.answers import Printed, Returned
from gridjudge.core.cuts import lower, runs
from gridjudge.core.errors import NoAnswer
from gridjudge.core.game import Event, Game, State, Step
from gridjudge.core.grid import (
    AROUND,
    DIRECTION_NAMES,
    DIRECTIONS_BY_NAME,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Direction,
    Extent,
    as_lines,
    as_rows,
    shown,
    spot,
    transposed,
    unshown,
)
from gridjudge.core.kernel import Kernel
from gridjudge.core.limits import MAX_VALUE, outside
from gridjudge.core.mistakes import Catalogue, Mistake, Situation, Undefined
from gridjudge.core.problem import Problem
from gridjudge.core.reading import Numbers
from gridjudge.core.scene import Bar, Ground, Lattice, Mark, Outline, Piece, Role, Scene, Tile, Trail, View
from gridjudge.core.text import Text
from gridjudge.core.watch import Field, Form, Key, Values, Watch
from gridjudge.kit.arguments import Arguments, FunctionProblem
from gridjudge.kit.choices import Amount, Choice, Order, Ranking, greatest, least
from gridjudge.kit.input import Flaw, Input
from gridjudge.kit.mistakes import Mistakes
from gridjudge.kit.parts import Context, Part, Range, Value
from gridjudge.kit.problem import GridProblem
from gridjudge.kit.reshaping import Lost, Reshaping
from gridjudge.kit.simulation import Phase, Simulation
from gridjudge.kit.space import (
    SIDES,
    ahead,
    borders,
    bounced,
    clockwise,
    distances,
    every_cell,
    inside,
    manhattan,
    nearest,
    neighbours,
    opposite,
    ray,
    regions,
    turned,
)
from gridjudge.kit.state import Crowd, Headcount, Layer, Marks, Owners, PerPiece, Place, Places, Tally, Variable, Ways
from gridjudge.kit.tables import Board, Grid, Rows
from gridjudge.kit.values import Count, Id, Kind, Number, Ref, Side, Spot, Turns, Way
from gridjudge.kit.varying import mirrors
from gridjudge.kit.view import Stage, of_kind
from gridjudge.kit.watch import DeclaredWatch
from gridjudge.kit.words import Words

__all__ = [
    "AROUND",
    "DIRECTIONS_BY_NAME",
    "DIRECTION_NAMES",
    "DOWN",
    "LEFT",
    "MAX_VALUE",
    "RIGHT",
    "SIDES",
    "UP",
    "Amount",
    "Arguments",
    "Bar",
    "Board",
    "Catalogue",
    "Cell",
    "Choice",
    "Context",
    "Count",
    "Crowd",
    "DeclaredWatch",
    "Direction",
    "Event",
    "Extent",
    "Field",
    "Flaw",
    "Form",
    "FunctionProblem",
    "Game",
    "Grid",
    "GridProblem",
    "Ground",
    "Headcount",
    "Id",
    "Input",
    "Kernel",
    "Key",
    "Kind",
    "Lattice",
    "Layer",
    "Lost",
    "Mark",
    "Marks",
    "Mistake",
    "Mistakes",
    "NoAnswer",
    "Number",
    "Numbers",
    "Order",
    "Outline",
    "Owners",
    "Part",
    "PerPiece",
    "Phase",
    "Piece",
    "Place",
    "Places",
    "Printed",
    "Problem",
    "Range",
    "Ranking",
    "Ref",
    "Reshaping",
    "Returned",
    "Role",
    "Rows",
    "Scene",
    "Side",
    "Simulation",
    "Situation",
    "Spot",
    "Stage",
    "State",
    "Step",
    "Tally",
    "Text",
    "Tile",
    "Trail",
    "Turns",
    "Undefined",
    "Value",
    "Values",
    "Variable",
    "View",
    "Watch",
    "Way",
    "Ways",
    "Words",
    "ahead",
    "as_lines",
    "as_rows",
    "borders",
    "bounced",
    "clockwise",
    "distances",
    "every_cell",
    "greatest",
    "inside",
    "least",
    "lower",
    "manhattan",
    "mirrors",
    "nearest",
    "neighbours",
    "of_kind",
    "opposite",
    "outside",
    "ray",
    "regions",
    "runs",
    "shown",
    "spot",
    "transposed",
    "turned",
    "unshown",
]
