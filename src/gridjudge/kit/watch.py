"""What to look for in a solution, derived from a simulation's declared state and its words.toml."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import cached_property
from random import Random
from typing import Any

from gridjudge.core.game import Game, State
from gridjudge.core.grid import shown
from gridjudge.core.text import Text
from gridjudge.core.watch import Form, Key, Moment, Phase, Values, Watchable
from gridjudge.kit import sought
from gridjudge.kit.lessons import lessons_for
from gridjudge.kit.simulation import Case, Simulation
from gridjudge.kit.sought import Held, Sought
from gridjudge.kit.state import Crowd, Headcount, Heaps, Layer, Marks, PerPiece, Pile, Place, Places, Tally, Variable


class DeclaredWatch(Watchable[Case]):
    """Its snapshots are copies of the game. A subclass may add `choice`, or bring its own `lessons`."""

    piece = "piece"
    """What a piece is called in JSON."""

    def __init__(self, rules: type[Simulation[Case]], generate: Callable[[Random, float], Case]) -> None:
        self._rules, self._generate = rules, generate
        self.settles_the_answer = rules.settles_the_answer
        self._watched = [variable for variable in rules.variables().values() if variable.watched]

    @cached_property
    def aspects(self) -> list[list[Form]]:  # type: ignore[override]
        return self._aspects([one for one in self._watched if not isinstance(one, Tally)])

    @cached_property
    def extras(self) -> list[list[Form]]:  # type: ignore[override]
        return self._aspects([one for one in self._watched if isinstance(one, Tally)])

    def lessons(self) -> Sequence[Case]:
        return lessons_for(self._rules, self._generate)

    def moments(self, game: Game[Case]) -> Iterator[Moment]:
        assert isinstance(game, Simulation)
        yield Moment(0, None, _snapshot(game))
        for step, name, piece in game.moments():
            words, entry = game.case.words, f"phases.{name}"
            key = None if piece is None else (piece - 1,)
            yield Moment(step, Phase(name, key, words[entry](piece=piece)) if entry in words else None, _snapshot(game))

    def values(self, state: Simulation[Case], field: str) -> Values:
        one = self._by_field[field]
        values = one.values(state, field)
        return dict.fromkeys(values) if one.name in state.let_go() else values

    def shown(self, state: Simulation[Case]) -> State:
        return state.state()

    def with_values(self, state: Simulation[Case], held: Held) -> State:
        game = copy(state)
        for one in self._sought.values():
            if its_own := {field: values for field, values in held.items() if self._by_field[field] is one}:
                setattr(game, one.name, one.as_held(state, its_own))
        return game.state()

    def subject(self, field: str, key: Key) -> dict[str, Any]:
        if isinstance(one := self._by_field[field], sought.SoughtKinds):
            return {"mark": list(one.mark(field, key))}
        return {"cell": shown((key[0], key[1]))} if len(key) == 2 else {self.piece: key[0] + 1} if key else {}

    def describe(self, field: str, key: Key) -> Text:
        return self._by_field[field].describe(field, key)

    def counted_from(self, field: str) -> int:
        return self.lessons()[0].base if field in self._by_field[field].axes else 1

    def _aspects(self, variables: Sequence[Variable[Any]]) -> list[list[Form]]:
        aspects: dict[str, list[Form]] = {}
        for variable in variables:
            aspects.setdefault((variable.instead_of or variable).name, []).extend(self._sought[variable.name].forms)
        return list(aspects.values())

    @cached_property
    def _by_field(self) -> dict[str, Sought[Any]]:
        return {field.name: one for one in self._sought.values() for form in one.forms for field in form}

    @cached_property
    def _sought(self) -> dict[str, Sought[Any]]:
        return {variable.name: self._seek(variable) for variable in self._watched}

    def _seek(self, variable: Variable[Any]) -> Sought[Any]:
        case = self.lessons()[0]
        match variable:
            case Tally():
                return sought.SoughtTally(variable, case)
            case Headcount():
                return sought.SoughtHeadcount(variable, case)
            case Heaps():
                return sought.SoughtHeaps(variable, case)
            case Pile():
                return sought.SoughtPile(variable, case)
            case Layer():
                return sought.SoughtLayer(variable, case)
            case PerPiece():
                return sought.SoughtPerPiece(variable, case)
            case Place():
                return sought.SoughtPlace(variable, case)
            case Places():
                is_first = variable is next(one for one in self._watched if isinstance(one, Places))
                prefix = "" if is_first else f"{variable.name}_"
                if isinstance(variable, Crowd):
                    return sought.SoughtCrowd(variable, case, prefix)
                return sought.SoughtPlaces(variable, case, prefix)
            case Marks() if kinds := self._kinds(variable):
                return sought.SoughtKinds(variable, case, kinds)
            case Marks():
                return sought.SoughtCells(variable, case)
        raise TypeError(f"'{variable.name}' is of no kind that can be watched: declare it with watched=False")

    def _kinds(self, marks: Marks[Any]) -> set[int]:
        states = (moment.state for case in self.lessons() for moment in self.moments(self._rules(case)))
        return {mark[2] for state in states for mark in marks.of(state) if len(mark) > 2}


def _snapshot(game: Simulation[Case]) -> Simulation[Case]:
    snapshot = copy(game)
    for name, variable in game.variables().items():
        setattr(snapshot, name, copy(variable.of(game)))
    return snapshot
