"""The forms in which solutions keep the teams, and the cases on which a solution's form is learnt."""

from collections.abc import Mapping
from copy import copy
from functools import cache, cached_property
from itertools import count
from random import Random
from typing import Any, NamedTuple

from gridjudge.core.watch import Field, Form, Key
from gridjudge.kit import DeclaredWatch, Simulation, State, Text, Values, of_kind, shown, spot
from gridjudge.problems.tails import generate
from gridjudge.problems.tails.case import TRACK, TailsCase, codes
from gridjudge.problems.tails.rules import TailsRules

_WORDS = TailsCase.words
_LESSONS = 12
_AXES = ("row", "column")


class Roster(NamedTuple):
    """A list of cells for each team. The first team has the index `first`."""

    first: int
    from_tail: bool = False

    def key(self, team: int, rank: int, size: int) -> Key:
        return self.first + team - 1, size - rank if self.from_tail else rank - 1


# Teams are often numbered from 5, so that the same board can hold their numbers and the track's 4.
_ROSTERS = {"person": Roster(0), "member": Roster(1), "marked": Roster(5), "rear": Roster(0, from_tail=True)}
_ENDS = {"head": 0, "tail": -1}


def _places(*names: str) -> Form:
    return [Field(f"{name}_{axis}", numbering=True) for name in names for axis in _AXES]


class TailsWatch(DeclaredWatch[TailsCase]):
    @cached_property
    def aspects(self) -> list[list[Form]]:  # type: ignore[override]
        return [[[Field("board", when_gone="unused")], [Field("rank")], *map(_places, _ROSTERS), _places(*_ENDS)]]

    @cached_property
    def extras(self) -> list[list[Form]]:  # type: ignore[override]
        return [[[Field("total")], [Field("scores")]]]

    def counted_from(self, field: str) -> int:
        return TailsCase.base

    def lessons(self) -> list[TailsCase]:
        return _lessons()

    def values(self, state: Simulation[TailsCase], field: str) -> Values:
        assert isinstance(state, TailsRules)
        if field == "total":
            return {(): state.total}
        if field == "scores":
            return {(team - 1,): score for team, score in state.scores.items()}
        if field in ("board", "rank"):
            cells: dict[Key, int | None] = dict.fromkeys(state.case.track)
            for people in state.teams.values():
                cells.update(codes(people).items() if field == "board" else zip(people, count(1)))
            return cells
        name, axis = field.split("_")
        return {key: state.teams[team][at][_AXES.index(axis)] + 1 for key, (team, at) in _people(state, name).items()}

    def with_values(self, state: Simulation[TailsCase], held: Mapping[str, Values]) -> State:
        assert isinstance(state, TailsRules)
        game, lines = copy(state), {team: list(map(list, people)) for team, people in state.teams.items()}
        for field in (field for field in held if "_" in field):
            name, axis = field.split("_")
            for key, (team, at) in _people(state, name).items():
                if (value := held[field][key]) is not None:
                    lines[team][at][_AXES.index(axis)] = int(value) - 1
        game.teams = {team: tuple((row, column) for row, column in line) for team, line in lines.items()}
        if "total" in held:
            game.total = held["total"][()] or 0
        game.scores = state.scores | {key[0] + 1: score or 0 for key, score in held.get("scores", {}).items()}
        found = game.state()
        if "board" in held and game.teams == state.teams:
            for row, column in state.case.track:
                found["board"][row][column] = held["board"][row, column] or TRACK
        return found

    def subject(self, field: str, key: Key) -> dict[str, Any]:
        name = field.partition("_")[0]
        if name in _ROSTERS:
            first, from_tail = _ROSTERS[name]
            return {"team": key[0] - first + 1, "from_tail" if from_tail else "from_head": key[1] + 1}
        if name in _ENDS:
            return {"team": key[0] + 1, f"from_{name}": 1}
        return {"cell": shown((key[0], key[1]))} if len(key) == 2 else {"team": key[0] + 1} if key else {}

    def describe(self, field: str, key: Key) -> Text:
        subject, (name, _, axis) = self.subject(field, key), field.partition("_")
        if "cell" in subject:
            return _WORDS[f"state.{field}"](cell=spot(subject["cell"]))
        if not axis:
            return _WORDS[f"state.{field}"](**subject)
        who = name if name in _ENDS else "from_tail" if "from_tail" in subject else "from_head"
        return _WORDS[f"state.{axis}"](who=_WORDS[f"state.{who}"](**subject))


def _people(game: TailsRules, name: str) -> dict[Key, tuple[int, int]]:
    """Whom each key of this form stands for: a team, and an index among its people."""
    if name in _ENDS:
        return {(team - 1,): (team, _ENDS[name]) for team in game.teams}
    sizes = {team: len(people) for team, people in game.teams.items()}
    return {_ROSTERS[name].key(team, at + 1, size): (team, at) for team, size in sizes.items() for at in range(size)}


@cache
def _lessons() -> list[TailsCase]:
    """Every third has a full loop. Every other one shows up a program that numbers the teams in another order."""
    random, cases = Random(0), list[TailsCase]()
    while (at := len(cases)) < _LESSONS:
        side = random.randint(6, 7)
        case = TailsCase.of(side, (4, 5, 8, 3, 9)[at % 5], generate.teams(random, side, 2))
        teams = case.teams
        if any(team.fills_loop for team in teams) != (at % 3 == 2) or max(team.size for team in teams) < 5:
            continue
        if at % 2 and not (len(teams) > 1 and min(teams[0].loop) > min(teams[1].loop)):
            continue
        game = TailsRules(case)
        game.review()
        if "tail-first" not in game.noticed and sum(bool(of_kind(step, "hit")) for step in game.steps()) > 1:
            cases.append(case)
    return cases
