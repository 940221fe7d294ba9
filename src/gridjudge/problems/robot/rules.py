"""The rules: a breadth-first search over the robot's poses. The steps are those of the route found."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from gridjudge import kit
from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Direction
from gridjudge.problems.robot.case import FREE, START, Pose, RobotCase


class Action(NamedTuple):
    """A move, or with a `pivot`, a turn that swings the other cell to that side, through the `swept` cell."""

    pose: Pose
    direction: Direction
    pivot: Cell | None = None
    swept: Cell | None = None


def is_flat(pose: Pose) -> bool:
    return pose[0][0] == pose[1][0]


def all_actions(pose: Pose) -> Iterator[Action]:
    first, second = pose
    for way in (RIGHT, DOWN, LEFT, UP):
        one, other = (first[0] + way[0], first[1] + way[1]), (second[0] + way[0], second[1] + way[1])
        yield Action((one, other), way)
        if one != second and other != first:
            is_forwards = way in (RIGHT, DOWN)
            yield Action((first, one) if is_forwards else (one, first), way, first, other)
            yield Action((second, other) if is_forwards else (other, second), way, second, one)


class RobotRules(kit.Simulation[RobotCase]):
    def set_up(self) -> None:
        self.free, self.pose = set(self.case.board.where(FREE)), START

    def is_allowed(self, pose: Pose, action: Action) -> bool:
        free, (first, second) = self.free, action.pose
        return first in free and second in free and (action.swept is None or action.swept in free)

    def actions(self, pose: Pose) -> Iterable[Action]:
        return [action for action in all_actions(pose) if self.is_allowed(pose, action)]

    def is_at_the_goal(self, pose: Pose) -> bool:
        return pose[1] == self.case.goal

    def is_new(self, pose: Pose, came_from: dict[Pose, tuple[Pose, Action] | None]) -> bool:
        return pose not in came_from

    def search(self, start: Pose) -> list[Action] | None:
        came_from: dict[Pose, tuple[Pose, Action] | None] = {start: None}
        queue = [start]
        for pose in queue:
            if self.is_at_the_goal(pose):
                route = []
                while before := came_from[pose]:
                    pose, action = before
                    route.append(action)
                return route[::-1]
            for action in self.actions(pose):
                if self.is_new(action.pose, came_from):
                    came_from[action.pose] = pose, action
                    queue.append(action.pose)
        return None

    @cached_property
    def route(self) -> list[Action]:
        route = self.search(START)
        return self.refuse("no-route") if route is None else route

    def keep_close_to(self, other: kit.Game[RobotCase]) -> None:
        assert isinstance(other, RobotRules)
        pose = START
        for at, action in enumerate(other.route):
            if [action] != self.route[at : at + 1]:
                rest = self.search(action.pose) if action in self.actions(pose) else None
                if rest is None or at + 1 + len(rest) > len(self.route):
                    return
                self.route = other.route[: at + 1] + rest
            pose = action.pose

    def answer(self) -> int:
        return len(self.route)

    def play_out(self) -> int:
        """The answer needs no walk along the route."""
        return self.answer()

    def is_over(self) -> bool:
        return self.turn == len(self.route)

    def step(self) -> Iterator[kit.Phase]:
        before, (self.pose, way, pivot, swept) = self.pose, self.route[self.turn - 1]
        lie = "flat" if is_flat(before) else "upright"
        if pivot:
            end = self.pose[self.pose[0] == pivot]
            name = f"{lie}-{kit.DIRECTION_NAMES[way]}-{'first' if pivot == before[0] else 'second'}"
            self.note("turn", pivot=pivot, swept=swept, end=end, direction=way, which=name)
        else:
            self.note("move", cells=list(self.pose), direction=way, across=set(before).isdisjoint(self.pose), lie=lie)
        if self.is_at_the_goal(self.pose):
            self.note("arrive", seconds=self.turn, lie="flat" if is_flat(self.pose) else "upright")
        yield "act"

    def state(self) -> kit.State:
        return {"cells": list(map(kit.shown, self.pose)), "seconds": self.turn}
