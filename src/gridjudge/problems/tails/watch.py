"""The forms in which solutions keep the teams, and the cases on which a solution's form is learnt."""

from collections.abc import Iterator, Mapping
from copy import copy
from functools import cache, cached_property
from itertools import count
from random import Random
from typing import Any, Literal, NamedTuple

from gridjudge.kit import DeclaredWatch, Field, Form, Key, Simulation, State, Text, Values, of_kind, shown, spot
from gridjudge.problems.tails import generate
from gridjudge.problems.tails.case import TRACK, TailsCase, codes
from gridjudge.problems.tails.loops import Loop
from gridjudge.problems.tails.rules import TailsRules

_WORDS = TailsCase.words
_LESSONS = 12
_AXES = ("row", "column")


class Roster(NamedTuple):
    """How a program lists each team's people, or keeps only the one at an `end`. Team 1 has the index `first`."""

    order: Literal["from_head", "from_tail", "from_first_head"]
    first: int = 0
    end: int | None = None

    def people(self, game: TailsRules) -> Iterator[tuple[Key, int, int]]:
        """Each key, with the team and the present index of the person that it stands for."""
        for team, people in game.teams.items():
            is_reversed = self.order == "from_tail" or (self.order == "from_first_head" and team in game.turned)
            indices, key = range(len(people))[:: -1 if is_reversed else 1], self.first + team - 1
            if self.end is None:
                yield from (((key, at), team, index) for at, index in enumerate(indices))
            else:
                yield (key,), team, indices[self.end]


# Teams are often numbered from 5, so that one board can hold their numbers and the track's 4. A program with a flag
# for each team's direction keeps the input's order for good.
_LISTS = {
    "person": Roster("from_head"),
    "person-1": Roster("from_head", 1),
    "person-5": Roster("from_head", 5),
    "rear": Roster("from_tail"),
    "first-person": Roster("from_first_head"),
    "first-person-1": Roster("from_first_head", 1),
}
_ROSTERS = _LISTS | {
    "head": Roster("from_head", end=0),
    "tail": Roster("from_head", end=-1),
    "first-head": Roster("from_first_head", end=0),
    "first-tail": Roster("from_first_head", end=-1),
}
_BOARDS = (Field("board", when_gone="unused"), Field("first-board", when_gone="unused"), Field("rank"))


def _places(*names: str) -> Form:
    return [Field(f"{name}_{axis}", numbering=True) for name in names for axis in _AXES]


class TailsWatch(DeclaredWatch[TailsCase]):
    @cached_property
    def aspects(self) -> list[list[Form]]:  # type: ignore[override]
        ends = _places("head", "tail"), _places("first-head", "first-tail")
        return [[*([board] for board in _BOARDS), *map(_places, _LISTS), *ends]]

    @cached_property
    def extras(self) -> list[list[Form]]:  # type: ignore[override]
        return [[[Field("total")], [Field("scores")]]]

    def lessons(self) -> list[TailsCase]:
        return _lessons()

    def counted_from(self, field: str) -> int:
        return TailsCase.base

    def values(self, state: Simulation[TailsCase], field: str) -> Values:
        assert isinstance(state, TailsRules)
        name, _, axis = field.partition("_")
        if axis:
            people, part = _ROSTERS[name].people(state), _AXES.index(axis)
            return {key: state.teams[team][at][part] + 1 for key, team, at in people}
        if field == "total":
            return {(): state.total}
        if field == "scores":
            return {(team - 1,): score for team, score in state.scores.items()}
        cells: dict[Key, int | None] = dict.fromkeys(state.case.track)
        for team, line in state.teams.items():
            line = line[::-1] if field == "first-board" and team in state.turned else line
            cells.update(zip(line, count(1)) if field == "rank" else codes(line).items())
        return cells

    def with_values(self, state: Simulation[TailsCase], held: Mapping[str, Values]) -> State:
        assert isinstance(state, TailsRules)
        game = copy(state)
        game.teams = _lines(state, held)
        game.scores = state.scores | {key[0] + 1: score or 0 for key, score in held.get("scores", {}).items()}
        game.total = (held["total"][()] or 0) if "total" in held else sum(game.scores.values())
        found = game.state()
        for field in ("board", "first-board") if game.teams == state.teams else ():
            right = self.values(state, field)
            for cell, code in held.get(field, {}).items():
                if code != right[cell]:
                    found["board"][cell[0]][cell[1]] = code or TRACK
        return found

    def subject(self, field: str, key: Key) -> dict[str, Any]:
        if roster := _ROSTERS.get(field.partition("_")[0]):
            team = key[0] - roster.first + 1
            if roster.end is None:
                return {"team": team, roster.order: key[1] + 1}
            return {"team": team, "end": field.partition("_")[0]}
        return {"cell": shown((key[0], key[1]))} if len(key) == 2 else {"team": key[0] + 1} if key else {}

    def describe(self, field: str, key: Key) -> Text:
        subject, (name, _, axis) = self.subject(field, key), field.partition("_")
        if not axis:
            return _WORDS[f"state.{field}"](**{"cell": spot(subject["cell"])} if "cell" in subject else subject)
        who = _WORDS[f"state.{_LISTS[name].order}"](place=key[1] + 1) if name in _LISTS else _WORDS[f"state.{name}"]
        return _WORDS[f"state.{axis}"](who=who, team=subject["team"])


def _lines(game: TailsRules, held: Mapping[str, Values]) -> dict[int, Loop]:
    """Where a program's lists put the people. Those that it has no place for stay where they should be."""
    lines = {team: list(map(list, people)) for team, people in game.teams.items()}
    for field, values in held.items():
        name, _, axis = field.partition("_")
        for key, team, at in _ROSTERS[name].people(game) if axis else ():
            if (value := values[key]) is not None and 1 <= value <= game.side:
                lines[team][at][_AXES.index(axis)] = int(value) - 1
    return {team: tuple((row, column) for row, column in line) for team, line in lines.items()}


@cache
def _lessons() -> list[TailsCase]:
    """Two have a full loop. Every other one shows up a program that numbers the teams in another order."""
    random, cases = Random(0), list[TailsCase]()
    while (at := len(cases)) < _LESSONS:
        side = random.randint(7, 8)
        case = TailsCase.of(side, (4, 5, 8, 3, 9)[at % 5], generate.teams(random, side, 2, 0 if at % 6 == 4 else 2))
        teams = case.teams
        if any(team.fills_loop for team in teams) != (at % 6 == 4) or max(team.size for team in teams) < 5:
            continue
        if at % 2 and not (len(teams) > 1 and min(teams[0].loop) > min(teams[1].loop)):
            continue
        game = TailsRules(case)
        game.review()
        if (
            game.noticed.isdisjoint(("tail-first", "one-gap"))
            and sum(bool(of_kind(step, "hit")) for step in game.steps()) > 1
        ):
            cases.append(case)
    return cases
