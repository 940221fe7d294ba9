"""What real solutions get wrong. Their sentences are in words.toml."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import pairwise, takewhile

from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Direction, Mistakes, ahead, ray
from gridjudge.problems.escape import edges
from gridjudge.problems.escape.case import Anomaly, EscapeCase
from gridjudge.problems.escape.cube import EAST, FACES, NORTH, ON_THE_RIGHT, OUTWARD, SOUTH, TOP, WEST, Point
from gridjudge.problems.escape.rules import NO_ESCAPE, EscapeRules, Search

MISTAKES = Mistakes(EscapeRules, EscapeCase.words)
variant, tweak, name = MISTAKES.variant, MISTAKES.tweak, EscapeCase.words.name
_UNDER = {EAST: "(a+M-1-k, b+M)", WEST: "(a+k, b-1)", SOUTH: "(a+M, b+k)", NORTH: "(a-1, b+M-1-k)"}


def _one_crossing(id: str, left: str, entered: str, *landings: edges.Landing) -> None:
    """Few inputs tell one wrong landing from another, so their sentence names only the crossing."""
    start, end = edges.right_way(left, entered)
    for landing in landings:
        detail = f"{left}-{entered}-{landing.__name__}".replace("_", "-")
        add = variant(f"{id}/{detail}", left=name(left), entered=name(entered), start=start, end=end)
        add(edges.misjoined({(left, entered)}, landing))


def _both_ways(crossings: Iterable[edges.Crossing]) -> set[edges.Crossing]:
    return {way for one in crossings for way in (one, (one[1], one[0]))}


for face, right in ON_THE_RIGHT.items():
    for crossing in ((TOP, face), (face, TOP)):
        _one_crossing("top-edge-wrong/one", *crossing, edges.nowhere, edges.mirrored)
    for crossing in ((face, right), (right, face)):
        _one_crossing("side-edge-wrong/one", *crossing, edges.nowhere, edges.mirrored, edges.opposite_face)
    variant(f"top-edge-wrong/both/{face}", face=name(face))(edges.misjoined(_both_ways([(TOP, face)]), edges.mirrored))
    flipped = edges.misjoined(_both_ways([(face, right)]), edges.upside_down)
    variant(f"side-edge-wrong/both/{face}-{right}", face=name(face), right=name(right))(flipped)
    for detail, column in (("mirrored", lambda right, last: last - right), ("nowhere", lambda right, last: last + 1)):
        add = variant(f"floor-edge-wrong/one/{face}-{detail}", face=name(face), under=_UNDER[face])
        add(edges.misaimed({face}, column))

_DOWN_REVERSED, _RIGHTWARDS = {(TOP, EAST), (TOP, NORTH)}, set(ON_THE_RIGHT.items())
_AROUND = _both_ways(_RIGHTWARDS)
variant("top-edge-wrong/unreversed/down")(edges.misjoined(_DOWN_REVERSED, edges.mirrored))
variant("top-edge-wrong/unreversed/both")(edges.misjoined(_both_ways(_DOWN_REVERSED), edges.mirrored))
variant("side-edge-wrong/none")(edges.misjoined(_AROUND, edges.nowhere))
variant("side-edge-wrong/rightwards")(edges.misjoined(_RIGHTWARDS, edges.nowhere))
variant("side-edge-wrong/leftwards")(edges.misjoined(_AROUND - _RIGHTWARDS, edges.nowhere))
variant("side-edge-wrong/exchanged")(edges.misjoined(_AROUND, edges.opposite_face))
variant("floor-edge-wrong/unreversed")(edges.misaimed({EAST, NORTH}, lambda right, last: last - right))
variant("floor-edge-wrong/reversed")(edges.misaimed(OUTWARD, lambda right, last: last - right))
variant("floor-edge-wrong/several/first")(edges.misaimed(OUTWARD, lambda right, last: 0))
variant("floor-edge-wrong/several/last")(edges.misaimed(OUTWARD, lambda right, last: last))


@variant("floor-edge-wrong/several/face-number")
class TakesTheFaceForTheColumn(EscapeRules):
    def above_gap(self) -> Point:
        face, (row, _) = super().above_gap()
        return face, (row, FACES.index(face))


@variant("gap-round-the-corner/next-side")
class DropsFromTheNextSide(EscapeRules):
    """Looks for the gap all round the floor cell under the machine, which two sides share at a corner."""

    @cached_property
    def descent(self) -> Search:
        goal = self.above_gap()
        goals = [goal, *(one for one in self.links.get(goal, ()) if one[0] != goal[0])]
        return min(map(self.crawl_to, goals), key=lambda found: (not found.route, len(found.route)))


variant("no-climbing/onto-top")(edges.misjoined({(face, TOP) for face in OUTWARD}, edges.nowhere))


@variant("no-climbing/at-all")
class NeverClimbs(EscapeRules):
    def next_to(self, point: Point) -> Iterable[Point]:
        face, (row, _) = point
        return [one for one in super().next_to(point) if face == TOP or (one[0] != TOP and one[1][0] >= row)]


class ReadsOtherFaces(EscapeRules):
    order: tuple[str, ...]

    def free_points(self) -> set[Point]:
        taken_for = dict(zip(FACES, (*self.order, TOP), strict=True))
        return {(taken_for[face], cell) for face, cell in super().free_points()}


for order in ((EAST, SOUTH, WEST, NORTH), (WEST, EAST, SOUTH, NORTH), (EAST, WEST, NORTH, SOUTH)):
    tweak(f"faces-mixed-up/{'-'.join(order)}", ReadsOtherFaces, order=order)


@variant("obstacle-ignored/on-edges")
class CrossesOntoObstacles(EscapeRules):
    def free_points(self) -> set[Point]:
        return set(self.links)

    def next_to(self, point: Point) -> Iterable[Point]:
        return [one for one in super().next_to(point) if one[0] != point[0] or one in self.case.free_points]


@variant("obstacle-ignored/on-cube")
class SeesNoObstacles(EscapeRules):
    def free_points(self) -> set[Point]:
        return set(self.links)


class SpreadsFarther(EscapeRules):
    """Goes on while it `passes`, and covers the empty cells on its way."""

    def passes(self, cell: Cell) -> bool:
        return cell in self.case.empty_floor

    def covers(self, cell: Cell) -> bool:
        return cell in self.case.empty_floor

    def line(self, anomaly: Anomaly) -> list[Cell]:
        return ray(anomaly.cell, anomaly.direction, self.case.extent)

    def track(self, anomaly: Anomaly) -> list[Cell]:
        return [anomaly.cell, *takewhile(self.passes, self.line(anomaly))]

    def is_covered(self, cell: Cell, turn: int) -> bool:
        return super().is_covered(cell, turn) and self.covers(cell)


@variant("spreads-onto-exit/jumps")
class JumpsTheExit(SpreadsFarther):
    def passes(self, cell: Cell) -> bool:
        return cell == self.case.exit or super().passes(cell)


@variant("spreads-onto-exit/covers")
class CoversTheExit(JumpsTheExit):
    def covers(self, cell: Cell) -> bool:
        return cell == self.case.exit or super().covers(cell)


@variant("spreads-past-obstacle/all")
class NeverStops(SpreadsFarther):
    def passes(self, cell: Cell) -> bool:
        return True


@variant("spreads-past-obstacle/not-the-exit")
class OnlyTheExitStops(SpreadsFarther):
    def passes(self, cell: Cell) -> bool:
        return cell != self.case.exit or super().passes(cell)


@variant("spreads-off-floor/wraps")
class WrapsRound(SpreadsFarther):
    """As an index below 0 does in Python."""

    def line(self, anomaly: Anomaly) -> list[Cell]:
        side = self.case.side
        cells = (ahead(anomaly.cell, anomaly.direction, cells_out) for cells_out in range(1, side))
        return [(row % side, column % side) for row, column in cells if max(row, column) < side]


class OtherCompass(EscapeRules):
    ways: tuple[Direction, ...]

    def anomalies(self) -> Iterable[Anomaly]:
        taken_for: Mapping[Direction, Direction] = dict(zip(OUTWARD.values(), self.ways, strict=True))
        return [one._replace(direction=taken_for[one.direction]) for one in super().anomalies()]


tweak("spread-direction-wrong/clockwise", OtherCompass, ways=(RIGHT, DOWN, LEFT, UP))
tweak("spread-direction-wrong/south-north", OtherCompass, ways=(RIGHT, LEFT, UP, DOWN))
tweak("spread-direction-wrong/east-west", OtherCompass, ways=(LEFT, RIGHT, DOWN, UP))
tweak("spread-direction-wrong/other/axes", OtherCompass, ways=(DOWN, UP, RIGHT, LEFT))
tweak("spread-direction-wrong/other/up-first", OtherCompass, ways=(UP, DOWN, LEFT, RIGHT))
tweak("spread-direction-wrong/other/north-first", OtherCompass, ways=(UP, RIGHT, DOWN, LEFT))


class Mistimed(EscapeRules):
    """Each spread comes so many `periods` and `turns` late."""

    periods = turns = 0

    def turn_of_spread(self, anomaly: Anomaly, cells_out: int) -> int:
        delay = self.periods * anomaly.period + self.turns if cells_out else 0
        return max(0, super().turn_of_spread(anomaly, cells_out) + delay)


tweak("spreads-early/at-turn-0/before", Mistimed, periods=-1)
tweak("spreads-early/at-turn-0/in-first", Mistimed, periods=-1, turns=1)
tweak("spreads-late/after-move", Mistimed, turns=1)
tweak("spreads-late/two-turns", Mistimed, turns=2)
tweak("spreads-late/a-period", Mistimed, periods=1)


@variant("spreads-early/every-turn")
class IgnoresThePeriod(EscapeRules):
    def anomalies(self) -> Iterable[Anomaly]:
        return [one._replace(period=1) for one in super().anomalies()]


@variant("spreads-early/at-once")
class CoversAllAtOnce(EscapeRules):
    def turn_of_spread(self, anomaly: Anomaly, cells_out: int) -> int:
        return 0


@variant("spreads-early/whole-line")
class CoversAllInOneSpread(EscapeRules):
    def turn_of_spread(self, anomaly: Anomaly, cells_out: int) -> int:
        return super().turn_of_spread(anomaly, min(1, cells_out))


@variant("spreads-early/behind")
class SearchesAFrozenFloor(EscapeRules):
    """Searches again and again, with all that is covered by the end of the last route as a wall."""

    def cross_floor(self, is_barred: Callable[[Cell, int], bool], by_turn: int = 0) -> Search:
        found = super().cross_floor(lambda cell, _: is_barred(cell, by_turn))
        end = len(self.descent.route) + len(found.route) - 1
        return self.cross_floor(is_barred, end) if found.route and end > by_turn else found


@variant("spreads-late/from-landing")
class ClockStartsOnTheFloor(EscapeRules):
    def turn_of_spread(self, anomaly: Anomaly, cells_out: int) -> int:
        return super().turn_of_spread(anomaly, cells_out) + (len(self.descent.route) if cells_out else 0)


class StopsSoon(EscapeRules):
    length: int

    def track(self, anomaly: Anomaly) -> list[Cell]:
        return super().track(anomaly)[: self.length]


tweak("stops-spreading/once", StopsSoon, length=2)
tweak("stops-spreading/never", StopsSoon, length=1)
tweak("anomalies-ignored/all", StopsSoon, length=0)


@variant("anomalies-ignored/first-cell")
class LeavesFirstCellOpen(EscapeRules):
    def is_covered(self, cell: Cell, turn: int) -> bool:
        return super().is_covered(cell, turn) and all(cell != one.cell for one in self.anomalies())


@variant("track-erased/moves")
class MovesInsteadOfSpreading(EscapeRules):
    @cached_property
    def _next_cells(self) -> dict[Cell, Cell]:
        return dict(pair for one in self.anomalies() for pair in pairwise(self.track(one)))

    def is_covered(self, cell: Cell, turn: int) -> bool:
        is_left = cell in self._next_cells and super().is_covered(self._next_cells[cell], turn)
        return super().is_covered(cell, turn) and not is_left


class GoesOnFromTheGap(EscapeRules):
    """Takes what a failed search of the cube returns for the turn of landing."""

    failure: int

    def landing_turn(self) -> int | None:
        return super().landing_turn() or self.failure


for failure in (-1, 0, 1):
    tweak(f"no-way-down-missed/{failure}", GoesOnFromTheGap, failure=failure)


class AddsAFailure(EscapeRules):
    """Adds what a failed search of the floor returns to the turns on the cube."""

    failure: int

    def answer(self) -> int:
        answer, landing = super().answer(), self.landing_turn()
        return landing + self.failure if answer == NO_ESCAPE and landing is not None else answer


for failure in (-2, -1, 0):
    tweak(f"cut-off-missed/{failure}", AddsAFailure, failure=failure)


@variant("no-minus-one/zero")
class PrintsZero(EscapeRules):
    def answer(self) -> int:
        return max(0, super().answer())


class Miscounts(EscapeRules):
    more: int

    def answer(self) -> int:
        answer = super().answer()
        return answer if answer == NO_ESCAPE else answer + self.more


class LandsOutOfTime(EscapeRules):
    more: int

    def landing_turn(self) -> int | None:
        landing = super().landing_turn()
        return landing and landing + self.more


for kind, more in (("fewer", -1), ("more", 1)):
    tweak(f"turns-miscounted/{kind}/in-all", Miscounts, more=more)
    tweak(f"turns-miscounted/{kind}/at-landing", LandsOutOfTime, more=more)
