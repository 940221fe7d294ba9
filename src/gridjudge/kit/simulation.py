"""Rules that are played a step at a time, in phases, and note what happens."""

from abc import abstractmethod
from collections.abc import Container, Iterable, Iterator
from typing import Any, NamedTuple, NoReturn, TypeVar

from gridjudge.core.errors import Illegal
from gridjudge.core.game import Event, Game, State
from gridjudge.core.grid import DIRECTION_NAMES, Cell, shown
from gridjudge.kit.choices import Choice
from gridjudge.kit.declared import declarations
from gridjudge.kit.input import Input
from gridjudge.kit.state import Variable

Case = TypeVar("Case", bound=Input)
Phase = str | tuple[str, int]
"""A key of `[phases]` in words.toml, perhaps with the number of the piece whose phase it is."""
Note = tuple[str, dict[str, Any]]


class PhaseEnd(NamedTuple):
    """The end of a phase."""

    step: int
    phase: str
    piece: int | None


class Simulation(Game[Case]):
    """A subclass declares its state and its rankings, and has a method for each rule that a mistake may replace."""

    settles_the_answer = True
    """Whether the answer follows from what is watched. If not, no report says that a solution's state is right."""

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.turn = 0
        self.noticed: set[str] = set()
        self._last_turn = case.steps
        self._notes: list[Note] = []
        self.set_up()

    @abstractmethod
    def set_up(self) -> None:
        """Give each declared variable its first value."""

    @abstractmethod
    def step(self) -> Iterator[Phase]:
        """Play step number `turn`, and yield each phase's name when it is done."""

    def is_over(self) -> bool:
        """Whether play has ended, though the input may ask for more steps."""
        return False

    def review(self) -> None:
        """Override this to `notice` what only the end of play shows."""

    def restarted(self, rest: Case) -> Case | None:
        """Override this to put the present state into `rest`, the steps still to come, so that shrinking can skip."""
        return None

    def covered(self, piece: int, place: Cell) -> Iterable[Cell]:
        """Override this for pieces that take more than one cell."""
        return (place,)

    def unasked(self, name: str) -> Iterable[Cell]:
        """Override this for cells of a layer where a solution may hold anything, such as its own mark for a wall."""
        return ()

    def let_go(self) -> Container[str]:
        """Override this to name the variables that no longer bear on the answer, so that a solution may drop them."""
        return ()

    def note(self, kind: str, **facts: Any) -> None:
        """Record an event. A pair of numbers is a cell from 0, unless it is the fact `direction`.

        A `Choice` adds the facts `decided_by` and `runner_up`. Facts are read later, so they must not change.
        """
        self._notes.append((kind, facts))

    def notice(self, situation: str) -> None:
        """Record that a situation of `[situations]` in words.toml has come about."""
        self.noticed.add(situation)

    def refuse(self, cause: str, **facts: Any) -> NoReturn:
        """Give up on an input that breaks a guarantee, for a cause under `[illegal]` in words.toml."""
        raise Illegal(self.case.words[f"illegal.{cause}"](turn=self.turn, **facts))

    def events(self, notes: list[Note]) -> Iterable[Event]:
        """A step's notes as JSON. Only a replay pays for this, so rules in a hurry may work out more here."""
        return (as_event(kind, facts) for kind, facts in notes)

    def play(self) -> Iterator[Iterable[Event]]:
        while self.turn != self._last_turn and not self.is_over():
            self.turn += 1
            notes = self._notes = []
            for _ in self.step():
                pass
            yield self.events(notes)

    def moments(self) -> Iterator[PhaseEnd]:
        """Play, and pause after each phase."""
        while self.turn != self._last_turn and not self.is_over():
            self.turn += 1
            self._notes = []
            for phase in self.step():
                yield PhaseEnd(self.turn, phase, None) if isinstance(phase, str) else PhaseEnd(self.turn, *phase)

    def state(self) -> State:
        return {name: one.as_json(one.of(self), self.case) for name, one in self.variables().items()}

    @classmethod
    def variables(cls) -> dict[str, Variable[Any]]:
        return declarations(cls, Variable)  # type: ignore[type-abstract]


def as_event(kind: str, facts: dict[str, Any]) -> Event:
    event: Event = {"kind": kind}
    for name, fact in facts.items():
        if isinstance(fact, Choice):
            event |= {"decided_by": fact.decided_by, "runner_up": _as_json(fact.runner_up)}
        else:
            event[name] = DIRECTION_NAMES[fact] if name == "direction" else _as_json(fact)
    return event


def _as_json(fact: Any) -> Any:
    if type(fact) is tuple and len(fact) == 2:
        return shown(fact)
    if isinstance(fact, list | tuple | set):
        return [_as_json(item) for item in (sorted(fact) if isinstance(fact, set) else fact)]
    return int(fact) if isinstance(fact, int) and not isinstance(fact, bool) else fact
