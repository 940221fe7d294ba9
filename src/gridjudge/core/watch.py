"""How a problem declares its state, so that it can be looked for among a solution's variables."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple

from gridjudge.core.game import Case, State, Step
from gridjudge.core.text import Text

Key = tuple[int, ...]
"""Whom a value is about, counted from 0: a cell's row and column, or a piece's index."""
Values = Mapping[Key, int | None]


class Field(NamedTuple):
    """One quantity that every solution must keep in some form.

    A `position` is counted from 1 in the state, and a program may count it from 0. A `vital` one falls to 0 or below
    when its subject is gone. A `redundant` one can be worked out from the others, so a solution need not keep it.
    """

    name: str
    position: bool = False
    vital: bool = False
    redundant: bool = False


class Watch(ABC, Generic[Case]):
    fields: Sequence[Field]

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
