"""What solutions get wrong. Their sentences are in words.toml."""

from collections.abc import Container, Iterable
from functools import cached_property
from itertools import takewhile
from typing import Any

from gridjudge.kit import DIRECTION_NAMES, DOWN, LEFT, RIGHT, SIDES, UP, Direction, Mistakes, inside
from gridjudge.problems.robot.case import START, Pose, RobotCase
from gridjudge.problems.robot.rules import Action, RobotRules, is_flat

MISTAKES = Mistakes(RobotRules, RobotCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak
_WORDS = RobotCase.words
_TURNS = [(way, pivot) for way in SIDES for pivot in (0, 1)]
"""Each of the eight: the side that the robot swings to, and which of its cells is the pivot."""


def _turn_of(pose: Pose, action: Action) -> tuple[Direction, int] | None:
    return (action.direction, pose.index(action.pivot)) if action.pivot else None


class GivesUp(RobotRules):
    """With no route, it is shown going along the right one for as far as its search came."""

    without_a_route: Any = None

    def actions(self, pose: Pose) -> Iterable[Action]:
        self.reached.add(pose)
        return super().actions(pose)

    @cached_property
    def route(self) -> list[Action]:
        self.reached: set[Pose] = set()
        route = self.search(START)
        return route or list(takewhile(lambda action: action.pose in self.reached, RobotRules(self.case).route))

    def answer(self) -> Any:
        has_arrived = self.route and self.is_at_the_goal(self.route[-1].pose)
        return super().answer() if has_arrived else self.without_a_route


def stranding(id: str, base: type[RobotRules], **constants: Any) -> None:
    """A fault that mostly leaves the robot with no route only shows in what the program then returns."""
    for value in (-1, 0, None):
        tweak(f"{id}/{value}", type(base.__name__, (GivesUp, base), {}), without_a_route=value, **constants)


class SweptCellIgnored(RobotRules):
    careless: Container[object] = _TURNS

    def is_allowed(self, pose: Pose, action: Action) -> bool:
        return super().is_allowed(
            pose, action._replace(swept=None) if _turn_of(pose, action) in self.careless else action
        )


class TurnsMissing(RobotRules):
    missing: Container[object] = ()

    def is_allowed(self, pose: Pose, action: Action) -> bool:
        return _turn_of(pose, action) not in self.missing and super().is_allowed(pose, action)


tweak("swept-cell-ignored/all", SweptCellIgnored)
for _lie, _ways in (("flat", (UP, DOWN)), ("upright", (LEFT, RIGHT))):
    tweak(f"swept-cell-ignored/{_lie}", SweptCellIgnored, careless=[turn for turn in _TURNS if turn[0] in _ways])
for _way, _pivot in _TURNS:
    _name = f"{DIRECTION_NAMES[_way]}-{_pivot}"
    tweak(f"swept-cell-ignored/one/{_name}", SweptCellIgnored, careless=[(_way, _pivot)], turn=_WORDS[f"turns.{_name}"])
    tweak(f"turn-missing/one/{_name}", TurnsMissing, missing=[(_way, _pivot)], turn=_WORDS[f"turns.{_name}"])
for _pivot in (0, 1):
    tweak(f"turn-missing/pivot-{_pivot}", TurnsMissing, missing=[turn for turn in _TURNS if turn[1] == _pivot])
tweak("turn-missing/backwards", TurnsMissing, missing=[turn for turn in _TURNS if turn[0] in (UP, LEFT)])
tweak("turn-missing/clockwise", TurnsMissing, missing=[(DOWN, 0), (UP, 1), (LEFT, 0), (RIGHT, 1)])
tweak("turn-missing/anticlockwise", TurnsMissing, missing=[(DOWN, 1), (UP, 0), (LEFT, 1), (RIGHT, 0)])


@variant("turns-onto-a-wall/landing-unchecked")
class LandingUnchecked(RobotRules):
    def is_allowed(self, pose: Pose, action: Action) -> bool:
        is_on_the_map = all(inside(cell, self.case.extent) for cell in action.pose)
        return is_on_the_map and action.swept in self.free if action.pivot else super().is_allowed(pose, action)


class MovesMissing(RobotRules):
    ways: Container[Direction] = ()

    def is_allowed(self, pose: Pose, action: Action) -> bool:
        return (bool(action.pivot) or action.direction not in self.ways) and super().is_allowed(pose, action)


stranding("move-missing/backwards", MovesMissing, ways=(UP, LEFT))
tweak("move-missing/up", MovesMissing, ways=(UP,))
tweak("move-missing/left", MovesMissing, ways=(LEFT,))


@variant("move-missing/across")
class OnlyMovesAlong(RobotRules):
    def is_allowed(self, pose: Pose, action: Action) -> bool:
        return not set(pose).isdisjoint(action.pose) and super().is_allowed(pose, action)


class OneCellChecked(RobotRules):
    checked = 0

    def is_allowed(self, pose: Pose, action: Action) -> bool:
        if action.pivot:
            return super().is_allowed(pose, action)
        return action.pose[self.checked] in self.free and inside(action.pose[1 - self.checked], self.case.extent)


tweak("moves-onto-a-wall/first", OneCellChecked)
tweak("moves-onto-a-wall/second", OneCellChecked, checked=1)


class MarksCells(RobotRules):
    """A pose counts as seen once all of its `marked` cells are, perhaps apart for each way that the robot lies."""

    marked = slice(None)
    by_lie = False

    def set_up(self) -> None:
        super().set_up()
        self.seen = self.marks_of(self.pose)

    def marks_of(self, pose: Pose) -> set[object]:
        return {(cell, self.by_lie and is_flat(pose)) for cell in pose[self.marked]}

    def is_new(self, pose: Pose, came_from: dict[Pose, tuple[Pose, Action] | None]) -> bool:
        fresh = self.marks_of(pose) - self.seen
        self.seen |= fresh
        return bool(fresh)


stranding("visited-by-cell/both-cells", MarksCells)
stranding("visited-by-cell/one-cell/first", MarksCells, marked=slice(1))
stranding("visited-by-cell/one-cell/second", MarksCells, marked=slice(1, None))
stranding("visited-by-cell-and-lie/both-cells", MarksCells, by_lie=True)


class OneWayToArrive(RobotRules):
    flat = True

    def is_at_the_goal(self, pose: Pose) -> bool:
        return is_flat(pose) == self.flat and super().is_at_the_goal(pose)


stranding("arrives-one-way/flat", OneWayToArrive)
stranding("arrives-one-way/upright", OneWayToArrive, flat=False)


@variant("time-off-by-one/less")
class OneSecondShort(RobotRules):
    """One too many is not listed, since most missing turns look like it."""

    def answer(self) -> int:
        return super().answer() - 1
