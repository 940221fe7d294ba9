"""The route as a picture: the floor on the left, and beside it the cube, unfolded around its top."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product

from gridjudge import kit
from gridjudge.kit import Cell, Event, Ground, Mark, Outline, Piece, Scene, Step, Text, Tile, Trail, ahead, unshown
from gridjudge.problems.escape import cube
from gridjudge.problems.escape.case import CUBE, EMPTY, EXIT, OBSTACLE, EscapeCase
from gridjudge.problems.escape.cube import FLOOR, TOP, Point
from gridjudge.problems.escape.rules import EscapeRules, Search

_VOID = Tile(ground="void")
_GROUNDS: dict[int, Ground] = {OBSTACLE: "wall", CUBE: "shade", EXIT: "goal"}


class EscapeStage(kit.Stage[EscapeCase]):
    """It draws its own game's route and anomalies, so that a mistaken game shows the mistake."""

    def __init__(self, game: kit.Simulation[EscapeCase]) -> None:
        super().__init__(game)
        assert isinstance(game, EscapeRules)
        self._game = game

    def tell(self, step: Step) -> list[Text]:
        barred = [self.spot(event["cell"]) for event in kit.of_kind(step, "barred")]
        told = [self.sentence(event) for event in step.events if event["kind"] != "barred"]
        if barred:
            told.insert(len(kit.of_kind(step, "spread", "halt")), self.words["barred"](cells=barred))
        return told

    def sentence(self, event: Event, key: str | None = None, **more: object) -> Text:
        if event["kind"] == "round":
            more["face"] = self.words.name(event["edge"].partition("-")[2])
        return super().sentence(event, f"stuck-on-{event['where']}" if event["kind"] == "stuck" else key, **more)

    def worded(self, name: str, fact: object) -> object:
        if name in ("face", "side", "cause"):
            return self.words.name(str(fact))
        return super().worded(name, fact)

    def draw(self, step: Step) -> Scene:
        side, route = self.case.side, self._game.route[: step.step + 1]
        is_stuck = bool(kit.of_kind(step, "stuck"))
        reached = self._last_search().came_from if is_stuck else {}
        covered = set(map(unshown, step.state["covered"]))
        grounds: dict[Cell, Ground] = {self._places[point]: "lit" for point in reached}
        grounds |= dict.fromkeys(covered, "hazard")
        tiles = self._tiles | {place: self._tiles[place]._replace(ground=ground) for place, ground in grounds.items()}
        tiles[self._gap_by_the_cube] = tiles[self.case.gap]
        rows, columns = (range(max(lines) + 1) for lines in zip(*tiles, strict=True))
        down, across = ([str(line) * (line < side) for line in lines] for lines in (rows, columns))
        return Scene(
            [[tiles.get((row, column), _VOID) for column in columns] for row in rows],
            [Piece(self._places[route[-1]], 1, 1, "T", role="blocked" if is_stuck else "actor")],
            marks=[Mark(cell, "target") for cell in sorted(covered)],
            trails=list(self._trails(route)),
            tally=self.tally(step),
            outlines=list(self.outlines(step)),
            rulers=(down, across),
        )

    def outlines(self, step: Step) -> Iterator[Outline]:
        size = self.case.size
        for face in cube.FACES:
            corner = min(self._places[face, cell] for cell in product((0, size - 1), (0, size - 1)))
            yield Outline(corner, size, size, tag=face[0].upper() * (face != TOP))

    def tally(self, step: Step) -> Text:
        if kit.of_kind(step, "stuck", "escape"):
            return self.words["ending"](answer=self._game.answer())
        return self.words["tally"](face=self.words.name(step.state["face"]), cell=self.spot(step.state["cell"]))

    def _trails(self, route: list[Point]) -> Iterator[Trail]:
        on_cube = [self._places[point] for point in route if point[0] != FLOOR]
        on_floor = [cell for face, cell in route if face == FLOOR]
        if on_floor and self._game.descent.route:
            on_cube.append(self._gap_by_the_cube)
        return (Trail(cells, "road", wraps=False) for cells in (on_cube, on_floor) if cells)

    def _last_search(self) -> Search:
        """The one that failed, and so went everywhere that it could."""
        game = self._game
        return game.descent if game.landing_turn() is None else game.crossing

    def _tile(self, point: Point) -> Tile:
        face, cell = point
        held = self.case.floor.at(cell) if face == FLOOR else self.case.faces[point]
        if face == FLOOR and held == EMPTY and (turn := self._game.covered_at.get(cell)) is not None:
            note = self.words["covered-at"](cell=self.case.spot(cell), turn=turn)
            return Tile(str(turn) if turn < 100 else "99+", note=note)
        note = self.words["tally"](face=self.words.name(face), cell=self.case.spot(cell))
        return Tile("G" * (point == (FLOOR, self.case.gap)), _GROUNDS.get(held, "plain"), note=note)

    @cached_property
    def _tiles(self) -> dict[Cell, Tile]:
        return {place: self._tile(point) for point, place in self._places.items()}

    @cached_property
    def _places(self) -> dict[Point, Cell]:
        """Where each point is drawn. A gap to the north or the west needs a line of its own."""
        side, face = self.case.side, self.case.above_gap[0]
        shift = int(face == cube.NORTH), side + 1 + (face == cube.WEST)
        on_cube = {point: ahead(cell, shift) for point, cell in cube.unfolded(self.case.size).items()}
        return on_cube | {(FLOOR, cell): cell for cell in kit.every_cell(self.case.extent)}

    @property
    def _gap_by_the_cube(self) -> Cell:
        """The gap is drawn a second time, at the foot of its face."""
        return ahead(self._places[self.case.above_gap], cube.OUTWARD[self.case.above_gap[0]])
