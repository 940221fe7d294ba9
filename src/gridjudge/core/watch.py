"""How a problem declares its state, so that it can be looked for among a solution's variables."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple

from gridjudge.core.game import Case, Game, State, Step
from gridjudge.core.text import Text

Key = tuple[int, ...]
"""Whom a value is about, counted from 0: a cell's row and column, a piece's index, or nothing for a lone value."""
Values = Mapping[Key, int | None]
Snapshot = Any
"""The state at one moment, in whatever form the problem's `values` reads. By default it is the game's JSON state."""


class Field(NamedTuple):
    """One quantity with a value for each subject.

    A `numbering` (a row, a piece's number) counts from 1 in the state, and a program may count it from 0. Where
    the true value is None, a program's may be anything, unless `when_gone` says that it must be 0 or below
    ('spent'), or unlike every value that is present ('unused'). A `flag` is 1 or 0, and a program may keep it by
    any values that it likes, or as a collection of the subjects that have it. A `headcount` is how many stand on
    a cell, which a program may also keep as a list on each cell, or as one list of them all. A program's board may
    have up to `sky` more rows above the first, beside its usual padding. Things of `kinds` lie piled up in columns:
    each of those values counts as in use, and a program may count the rows from the bottom. A `lettered` value is
    a character's code, and is told as that character. A field that `varies` is kept in ways that look alike for a
    while, so a variable is only taken for it if it seldom differs, and that does harm.
    """

    name: str
    numbering: bool = False
    when_gone: Literal["anything", "spent", "unused"] = "anything"
    flag: bool = False
    headcount: bool = False
    sky: int = 0
    kinds: frozenset[int] = frozenset()
    lettered: bool = False
    varies: bool = False


Form = Sequence[Field]
"""Fields that together hold one aspect of the state."""


class Phase(NamedTuple):
    """A part of a step. `piece` is the key of the piece that acts in it, and `when` reads 'when Santa 2 moves'."""

    name: str
    piece: Key | None
    when: Text


class Moment(NamedTuple):
    """The true state after a phase. The last moment of a step is its end, and step 0 is the start."""

    step: int
    phase: Phase | None
    state: Snapshot


class Watchable(ABC, Generic[Case]):
    """All that the watcher asks of a problem."""

    aspects: Sequence[Sequence[Form]]
    """For each aspect of the state, the forms in which programs keep it."""
    extras: Sequence[Sequence[Form]] = ()
    """Aspects that a program can do without, such as a running total."""
    settles_the_answer = True
    """Whether the answer follows from the aspects alone. If not, a program that keeps them right may still go wrong."""

    @abstractmethod
    def lessons(self) -> Sequence[Case]:
        """About a dozen small cases, with distinct values, on which a program's layout is learnt."""

    def moments(self, game: Game[Case]) -> Iterator[Moment]:
        """Play a new game. Without phases, there is one moment for the start and one for each step."""
        return (Moment(step.step, None, step.state) for step in game.steps(0))

    @abstractmethod
    def values(self, state: Snapshot, field: str) -> Values:
        """The field's value for every subject, with None for a subject that is gone."""

    def shown(self, state: Snapshot) -> State:
        """The state as JSON."""
        return dict(state)

    @abstractmethod
    def with_values(self, state: Snapshot, held: Mapping[str, Values]) -> State:
        """The state as a program holds it, given its values by field."""

    @abstractmethod
    def subject(self, field: str, key: Key) -> dict[str, Any]:
        """The subject as JSON."""

    @abstractmethod
    def describe(self, field: str, key: Key) -> Text:
        """The value in words, such as 'the power of (1,1)'."""

    def counted_from(self, field: str) -> int:
        """Where the statement starts this numbering, and so where sentences do."""
        return 1

    def choice(self, before: State, step: Step, held: Mapping[str, Values]) -> Text | None:
        """What the program seems to have chosen in this step, where its values leave no doubt."""
        return None


class Watch(Watchable[Case]):
    """A state that is declared by hand, for rules that are a plain `Game`."""

    def length(self, case: Case) -> int:
        """How many steps the case asks for. The watcher does not need it."""
        raise NotImplementedError

    def cut(self, case: Case, steps: int) -> Case:
        """The case with only its first steps. The watcher does not need it."""
        raise NotImplementedError
