"""The input: `n m k`, and a board of tracks with a team on each."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple, Self

from gridjudge.kit import Cell, Count, Flaw, Grid, Input, Kind, Side, Text, Turns, Words, ahead, inside
from gridjudge.problems.tails.loops import Loop, beside, traced, with_margin

HEAD, MIDDLE, TAIL, TRACK = 1, 2, 3, 4
FEWEST_PEOPLE = 3
_ONE_TEAM = re.compile(f"{HEAD}{MIDDLE}*{TAIL}{TRACK}*")


class Team(NamedTuple):
    """The loop begins at the head, and goes on through the others."""

    loop: Loop
    size: int

    @property
    def people(self) -> Loop:
        return self.loop[: self.size]

    @property
    def fills_loop(self) -> bool:
        return self.size == len(self.loop)

    def advanced(self, steps: int) -> "Team":
        cut = -steps % len(self.loop)
        return Team(self.loop[cut:] + self.loop[:cut], self.size)

    def turned_round(self) -> "Team":
        return Team(self.loop[::-1], self.size).advanced(self.size)

    def shifted(self, down: int, right: int) -> "Team":
        return Team(tuple(ahead(cell, (down, right)) for cell in self.loop), self.size)


def codes(people: Sequence[Cell]) -> dict[Cell, int]:
    """How the input writes a team."""
    return dict.fromkeys(people, MIDDLE) | {people[-1]: TAIL, people[0]: HEAD}


class TailsCase(Input):
    words = Words(__file__)

    side = Side("n", 3, 20)
    count = Count("m", 1, 5)
    rounds = Turns("k", 1, 1000)
    board = Grid(Kind("cell", 0, TRACK))

    @classmethod
    def of(cls, side: int, rounds: int, teams: Sequence[Team]) -> Self:
        """The teams must `fit`."""
        table = [[0] * side for _ in range(side)]
        for team in teams:
            for (row, column), code in (dict.fromkeys(team.loop, TRACK) | codes(team.people)).items():
                table[row][column] = code
        return cls(count=len(teams), rounds=rounds, board=table)

    @cached_property
    def track(self) -> dict[Cell, int]:
        return self.board.filled()

    @cached_property
    def links(self) -> dict[Cell, list[Cell]]:
        """The cells of track beside each one."""
        return {cell: beside(cell, self.track) for cell in self.track}

    @cached_property
    def teams(self) -> list[Team]:
        """In the reading order of their heads."""
        seconds = {head: min(self.links[head], key=self.track.__getitem__) for head in self.board.where(HEAD)}
        loops = (traced(head, second, self.track) for head, second in seconds.items())
        return [Team(loop, sum(self.track[cell] != TRACK for cell in loop)) for loop in loops]

    @cached_property
    def owners(self) -> dict[Cell, int]:
        """The number of the team whose loop each cell of track is in."""
        return {cell: number for number, team in enumerate(self.teams, 1) for cell in team.loop}

    def flaw(self) -> Flaw | None:
        for cell, others in self.links.items():
            if len(others) != 2:
                return self._flaw_at(cell, "no-loop", count=len(others))
        for loop, _ in self.teams:
            if not _ONE_TEAM.fullmatch("".join(str(self.track[cell]) for cell in loop)):
                return self._flaw_at(loop[0], "broken-team")
        if unused := self.track.keys() - self.owners.keys():
            return self._flaw_at(min(unused), "no-head")
        if len(self.teams) != self.count:
            return Flaw(self.words["illegal.team-count"](count=self.count, found=len(self.teams)), TailsCase.count)
        return None

    def broken_guarantee(self) -> Text | None:
        heads = (team.loop[0] for team in self.teams if team.size < FEWEST_PEOPLE)
        return next((self.words["illegal.two-people"](cell=self.spot(head)) for head in heads), None)

    def _flaw_at(self, cell: Cell, cause: str, **facts: object) -> Flaw:
        return Flaw(self.words[f"illegal.{cause}"](cell=self.spot(cell), **facts), TailsCase.board, cell[0])


def fit(side: int, teams: Sequence[Team]) -> bool:
    """Whether each team has a legal size, and a loop that lies on the board and touches no other."""
    taken: set[Cell] = set()
    for loop, size in teams:
        is_clear = taken.isdisjoint(loop) and all(inside(cell, (side, side)) for cell in loop)
        if not (is_clear and FEWEST_PEOPLE <= size <= len(loop)):
            return False
        taken |= with_margin(loop)
    return True
