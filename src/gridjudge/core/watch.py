"""How a problem declares its state, so that it can be looked for among a solution's variables."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple

from gridjudge.core.game import Case, State, Step
from gridjudge.core.text import Text

Key = tuple[int, ...]
"""Whom a value is about, counted from 0: a cell's row and column, or a piece's index."""
Values = Mapping[Key, int | None]


class Field(NamedTuple):
    """One quantity with a value for each subject.

    A `numbering` (a row, a piece's number) counts from 1 in the state, and a program may count it from 0. Where
    the true value is None, a program's may be anything, unless `when_gone` says that it must be 0 or below
    ('spent'), or unlike every value that is present ('unused').
    """

    name: str
    numbering: bool = False
    when_gone: Literal["anything", "spent", "unused"] = "anything"


Form = Sequence[Field]
"""Fields that together hold one aspect of the state."""


class Watch(ABC, Generic[Case]):
    aspects: Sequence[Sequence[Form]]
    """For each aspect of the state, the forms in which programs keep it."""

    @abstractmethod
    def lessons(self) -> Sequence[Case]:
        """About a dozen small cases, with distinct values, on which a program's layout is learnt."""

    @abstractmethod
    def length(self, case: Case) -> int:
        """How many steps the case asks for."""

    @abstractmethod
    def cut(self, case: Case, steps: int) -> Case:
        """The case with only its first steps. With none, it may be outside the contest limits."""

    @abstractmethod
    def values(self, state: State, field: str) -> Values:
        """The field's value for every subject, with None for a subject that is gone."""

    @abstractmethod
    def with_values(self, state: State, held: Mapping[str, Values]) -> State:
        """The state as a program holds it, given its values by field."""

    @abstractmethod
    def subject(self, field: str, key: Key) -> dict[str, Any]:
        """The subject as JSON."""

    @abstractmethod
    def describe(self, field: str, key: Key) -> Text:
        """The value in words, such as 'the power of (1,1)'."""

    def choice(self, before: State, step: Step, held: Mapping[str, Values]) -> Text | None:
        """What the program seems to have chosen in this step, where its values leave no doubt."""
        return None
