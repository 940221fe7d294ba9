"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from gridjudge import kit
from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Direction, Variable, ahead, shown
from gridjudge.problems.tails.case import TRACK, TailsCase, Team, codes
from gridjudge.problems.tails.loops import Loop, traced

BALL_WAYS = (RIGHT, UP, LEFT, DOWN)


class Throw(NamedTuple):
    """`lane` is the row or the column, from 0."""

    way: Direction
    lane: int

    def cells(self, side: int) -> list[Cell]:
        along = range(side)[:: sum(self.way)]
        return [(at, self.lane) for at in along] if self.way[0] else [(self.lane, at) for at in along]


class Lines(Variable[dict[int, Loop]]):
    """The cells of each team's people, from head to tail."""

    def as_json(self, value: dict[int, Loop], case: kit.Input) -> Any:
        return [list(map(shown, people)) for people in value.values()]


class TailsRules(kit.Simulation[TailsCase]):
    teams = Lines()
    scores = kit.PerPiece(TailsCase.count)
    total = kit.Tally()

    def set_up(self) -> None:
        self.side, self.owners = self.case.side, self.case.owners
        self.teams = {number: self.lined_up(team) for number, team in enumerate(self.case.teams, 1)}
        self.scores = dict.fromkeys(self.teams, 0)
        self.total = 0
        self.turned: frozenset[int] = frozenset()

    def step(self) -> Iterator[kit.Phase]:
        self.move_teams()
        yield "move"
        yield from self.play_ball()

    def answer(self) -> int:
        return self.total

    def state(self) -> kit.State:
        board = dict.fromkeys(self.case.track, TRACK)
        for people in self.teams.values():
            board |= codes(people)
        return super().state() | {"board": kit.Layer().as_json(board, self.case)}

    def lined_up(self, team: Team) -> Loop:
        return team.people

    def move_teams(self) -> None:
        for team in self.teams:
            self.move(team)

    def move(self, team: int) -> None:
        people = self.teams[team]
        cell = self.next_cell(people)
        self.teams[team] = (cell, *people[:-1])
        self.note("move", team=team, start=people[0], cell=cell, full=cell == people[-1])

    def next_cell(self, people: Loop) -> Cell:
        one, other = self.case.links[people[0]]
        return other if one == people[1] else one

    def play_ball(self) -> Iterator[kit.Phase]:
        struck = self.struck(self.flight())
        for cell in struck:
            self.score(self.owners[cell], cell)
        yield "ball"
        for cell in struck:
            self.reverse(self.owners[cell])
        yield "reverse"

    def place_in_cycle(self) -> int:
        return (self.turn - 1) % (4 * self.side)

    def throw(self, quarter: int, offset: int) -> Throw:
        return Throw(BALL_WAYS[quarter], offset if quarter < 2 else self.side - 1 - offset)

    def flight(self) -> Sequence[Cell]:
        throw = self.throw(*divmod(self.place_in_cycle(), self.side))
        cells = throw.cells(self.side)
        self.note("throw", direction=throw.way, start=cells[0], end=cells[-1], again=self.turn > 4 * self.side)
        return cells

    def people_on(self, cells: Sequence[Cell]) -> list[Cell]:
        return [cell for cell in cells if cell in self.owners and cell in self.teams[self.owners[cell]]]

    def struck(self, flight: Sequence[Cell]) -> list[Cell]:
        """Whom the ball hits: one person, or nobody."""
        people = self.people_on(flight)
        if not people:
            self.note("miss")
        elif behind := people[1:]:
            self.note("shelter", cells=behind, other_team=len({self.owners[cell] for cell in people}) > 1)
        return people[:1]

    def rank(self, team: int, cell: Cell) -> int:
        return self.teams[team].index(cell) + 1

    def points(self, rank: int) -> int:
        return rank * rank

    def score(self, team: int, cell: Cell) -> None:
        points = self.points(rank := self.rank(team, cell))
        who = "head" if rank == 1 else "tail" if rank == len(self.teams[team]) else "middle"
        self.note("hit", team=team, cell=cell, rank=rank, who=who, points=points, again=self.scores[team] > 0)
        self.scores[team] += points
        self.total += points

    def reverse(self, team: int) -> None:
        self.teams[team] = self.teams[team][::-1]
        self.turned ^= {team}
        self.note("reverse", team=team, cell=self.teams[team][0])

    def review(self) -> None:
        for team in self.case.teams:
            if team.fills_loop:
                self.notice("full-loop")
            if team.size == len(team.loop) - 1:
                self.notice("one-gap")
            if team.size >= len(team.loop) - 1:
                self.notice("tight-loop")
            if team.people[-1] == min(team.loop) and team.people[-2] == ahead(team.people[-1], DOWN):
                self.notice("tail-first")
        if len({team.loop[0][0] for team in self.case.teams}) < self.case.count:
            self.notice("heads-in-a-row")
        if self.case.count > 1:
            self.notice("several-teams")
        for quarters, situation in enumerate(("from-right", "from-top", "second-cycle"), 2):
            if self.case.rounds > quarters * self.side:
                self.notice(situation)

    def standing(self) -> list[Team]:
        """The teams as an input would give them now."""
        return [Team(traced(people[0], people[1], self.case.track), len(people)) for people in self.teams.values()]
